//! The commands, as a user runs them. The problems' names come from the folders of fixtures.

#[cfg(target_os = "linux")]
mod bench;
#[cfg(target_os = "linux")]
mod containment;
mod inputs;
#[cfg(target_os = "linux")]
mod verdicts;
#[cfg(target_os = "linux")]
mod wrong_solutions;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use itertools::Itertools;

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

fn judge(arguments: &[&str]) -> Command {
    let mut command = Command::new(JUDGE);
    command.args(arguments).env_remove("RUST_BACKTRACE");
    command
}

fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The entries of a folder under `tests`, or of any absolute one.
fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted().collect()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap().to_str().unwrap().to_owned()
}

fn problems() -> Vec<String> {
    entries("fixtures").iter().filter(|path| path.is_dir()).map(|path| name(path)).collect()
}

/// For checks that do not depend on the problem.
fn any_problem() -> String {
    problems().remove(0)
}

fn generated(problem: &str, size: &str) -> String {
    stdout(&judge(&["gen", problem, "--shape", "random", "--size", size]).assert().success())
}
