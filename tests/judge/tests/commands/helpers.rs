//! Ways to call the judge.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin;
use assert_cmd::Command;
use regex_lite::Regex;
use tempfile::TempDir;

use crate::mock;

/// The problems that have every optional part.
pub const PROBLEMS: [&str; 5] = ["castle", "castle-ioi", "logo", "pool", "pool-juicer"];
/// A valid castle.
pub const CASTLE: &str = "3 2\n7 15 15\n13 11 14\n";
/// The start of a program on Linux.
pub const COMPILED: &[u8] = b"\x7fELF\x02\x01\x01\0";

/// The judge's crate in a workspace that has no crates and no fixtures. A judge that runs in a
/// [`Folder`] is told that Cargo started it from here, so it sees no problem that a user has added.
static BARE_WORKSPACE: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bare-workspace");
    for folder in ["common/src", "tests/fixtures"] {
        fs::create_dir_all(root.join(folder)).unwrap();
    }
    root.join("tests/judge")
});

pub fn is_installed(tool: &str) -> bool {
    let tool = if tool == "python3" { judge::language::python() } else { tool };
    process::Command::new(tool).arg("--version").output().is_ok_and(|run| run.status.success())
}

/// Runs the judge in this workspace.
pub fn judge(arguments: &[&str]) -> Command {
    let mut command = Command::new(cargo_bin("judge"));
    command.args(arguments).env_remove("RUST_BACKTRACE");
    command
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

pub fn stderr(run: &Assert) -> String {
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

/// The judge's stderr, less what it says of this machine's own limit on the stack.
pub fn without_stack_cap(stderr: &str) -> String {
    Regex::new(r" The stack is capped at .*?`\.").unwrap().replace(stderr, "").into()
}

/// The rest of the line that holds `words`.
#[track_caller]
pub fn after<'a>(text: &'a str, words: &str) -> &'a str {
    let rest = text.split_once(words).unwrap_or_else(|| panic!("no {words:?} in\n{text}")).1;
    rest.lines().next().unwrap()
}

pub fn generated(problem: &str, size: &str) -> String {
    stdout(&Folder::empty().judge(&["gen", problem, "--shape", "random", "--size", size]).success())
}

pub fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A C program, from the body of its `main`.
pub fn c_program(body: &str) -> String {
    let headers =
        ["stdio", "stdlib", "string", "time"].map(|name| format!("#include <{name}.h>\n"));
    format!("{}int main(int argc, char **argv) {{ {body} }}\n", headers.concat())
}

pub fn eventually(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

/// A user's folder, with a space and Korean in its name.
pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Folder {
        Folder(TempDir::with_prefix("내 풀이 ").unwrap())
    }

    /// Holds one valid castle, which is said to have the answer "1", "2".
    pub fn with_case() -> Folder {
        let folder = Folder::empty();
        folder.write("it's $one.in", CASTLE).write("it's $one.out", "1\n2\n");
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Folder {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// A shell script that can be run. A file that this process had open could not be run while
    /// other tests start programs, so a child copies it.
    pub fn script(&self, name: &str, text: &str) -> &Folder {
        self.write(&format!("{name}.text"), format!("#!/bin/sh\n{text}\n"));
        let mut install = Command::new("install");
        install.args([&format!("{name}.text"), name]).current_dir(self.path()).assert().success();
        self
    }

    /// A `PATH` whose `java` starts with these options. No setting of the shell's reaches Java, so
    /// this stands for a system with other defaults.
    pub fn path_with_java(&self, options: &str) -> String {
        let path = env::var("PATH").unwrap();
        let java = format!("PATH={} exec java {options} \"$@\"", judge::shell::quote(&path));
        format!("{}/bin:{path}", self.script("bin/java", &java).path().display())
    }

    /// Copies the judge here, where it has no checkout. A child copies it, as it does a script.
    pub fn install_judge(&self) -> PathBuf {
        let judge = cargo_bin("judge");
        let mut copy = Command::new(env::current_exe().unwrap());
        copy.args([mock::SWITCH, &format!("copy:{}", judge.display())]);
        copy.current_dir(self.path()).assert().success();
        self.path().join(judge.file_name().unwrap())
    }

    /// Runs a command that the judge printed, with the judge for `cargo judge`.
    pub fn paste(&self, command: &str) -> Assert {
        let mut shell = Command::new("sh");
        shell.args(["-c", &command.replace("cargo judge", "\"$JUDGE\"")]);
        shell.env("CARGO_MANIFEST_DIR", &*BARE_WORKSPACE);
        shell.env("JUDGE", cargo_bin("judge")).current_dir(self.path()).assert()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Runs the judge here. An argument `MOCK` stands for the mock solution, with its script after.
    pub fn command(&self, arguments: &[&str]) -> process::Command {
        let mut command = process::Command::new(cargo_bin("judge"));
        for &argument in arguments {
            match argument {
                "MOCK" => command.arg("--").arg(env::current_exe().unwrap()).arg(mock::SWITCH),
                _ => command.arg(argument),
            };
        }
        command.current_dir(self.path()).env_remove("RUST_BACKTRACE");
        command.env("CARGO_MANIFEST_DIR", &*BARE_WORKSPACE);
        command
    }

    pub fn judge(&self, arguments: &[&str]) -> Assert {
        Command::from_std(self.command(arguments)).assert()
    }

    /// Judges a solution as castle, on this folder's cases.
    pub fn test(&self, arguments: &[&str]) -> Assert {
        Command::from_std(self.test_command(arguments)).assert()
    }

    /// The same, for a test that must first change its environment.
    pub fn test_command(&self, arguments: &[&str]) -> process::Command {
        self.command(&[&["test", "castle", "--cases", "."], arguments].concat())
    }
}

/// Judges a solution on the case whose answer is "1", "2".
pub fn test(arguments: &[&str]) -> Assert {
    Folder::with_case().test(arguments)
}

/// The same for a source.
pub fn source(file_name: &str, text: impl AsRef<[u8]>, arguments: &[&str]) -> Assert {
    let folder = Folder::with_case();
    let path = format!("./{file_name}");
    let run = folder.write(file_name, text).test(&[&[&*path], arguments].concat());
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        3,
        "files were left beside the source"
    );
    run
}
