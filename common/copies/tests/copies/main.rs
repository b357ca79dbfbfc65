//! `cargo copies`, as a user runs it.

mod edits;
mod listing;
mod macros;
mod marks;
mod originals;

use std::ffi::OsStr;
use std::time::Duration;
use std::{env, fs};

use assert_cmd::Command;
use tempfile::TempDir;

/// Earlier releases wrote no checksum.
const EARLY_NOTICE: &str = "// Written by `cargo copies`: edit the original, not this.\n";

fn copies() -> Command {
    command(env!("CARGO_BIN_EXE_copies"))
}

/// The timeout only turns a hang into a failure.
fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.timeout(Duration::from_secs(120));
    command
}

/// Builds a `main.rs` in edition 2021, with the compiler in `SUBMISSION_RUSTC` if that is set.
#[track_caller]
fn built_alone(folder: &TempDir, source: &str) -> Command {
    let mut rustc = command(env::var_os("SUBMISSION_RUSTC").unwrap_or("rustc".into()));
    rustc.current_dir(folder).args(["--edition", "2021", source]);
    // Only a compiler whose version is known must give no warning.
    if env::var_os("SUBMISSION_RUSTC").is_some() {
        rustc.arg("-Dwarnings");
    }
    rustc.assert().success();
    command(folder.path().join("main"))
}

fn workspace(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let original = "/// One.\n///\n/// ```\n/// doctest();\n/// ```\npub fn one() {}\n\
        \n#[cfg(test)]\nmod tests;\n";
    for (name, text) in files.iter().chain(&[("common/src/tiny.rs", original)]) {
        write(&folder, name, text);
    }
    folder
}

fn write(folder: &TempDir, name: &str, text: &str) {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn marks(original: &str) -> String {
    format!("// BEGIN COPY {original}\n// END COPY {original}\n")
}
