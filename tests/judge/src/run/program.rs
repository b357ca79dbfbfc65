//! A solution that is ready to run: a source built as a judge would, or a command as given.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{bail, Result};
use tempfile::TempDir;

use super::{launch, End, Job, Limits, Run, MIB};
use crate::files;

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 2048 * MIB };

pub struct Program {
    command: Vec<OsString>,
    /// Where it was built, and where it runs.
    folder: Option<TempDir>,
}

pub enum Build {
    Ready(Program),
    /// What the compiler said.
    Failed(String),
}

impl Program {
    pub fn given(command: Vec<OsString>) -> Program {
        Program { command, folder: None }
    }

    /// Builds a copy of the source alone in a temporary folder, with any extra `flags`.
    pub fn build(source: &Path, flags: &[&str]) -> Result<Build> {
        let extension: &str = source.extension().and_then(OsStr::to_str).unwrap_or_default();
        let (build, run): (&str, &str) = match extension {
            "rs" => ("rustc --edition 2021 -O -o Main Main.rs", "./Main"),
            "cpp" => ("g++ -std=gnu++17 -O2 -DONLINE_JUDGE -o Main Main.cpp", "./Main"),
            "c" => ("gcc -std=gnu11 -O2 -DONLINE_JUDGE -o Main Main.c -lm", "./Main"),
            "py" => ("python3 -m py_compile Main.py", "python3 Main.py"),
            _ => bail!("{source:?} is not a .rs, .cpp, .c or .py file; to run a command, put it after `--`"),
        };
        let text: Vec<u8> = files::read(source)?;
        let folder: TempDir = tempfile::tempdir()?;
        fs::write(folder.path().join("Main").with_extension(extension), text)?;

        let command: Vec<OsString> =
            build.split(' ').chain(flags.iter().copied()).map(OsString::from).collect();
        let compiler: Program = Program { command, folder: Some(folder) };
        let result: Run = compiler.run(b"", BUILD_LIMITS)?;
        Ok(match result.end {
            End::Success => Build::Ready(Program {
                command: run.split(' ').map(OsString::from).collect(),
                ..compiler
            }),
            end => {
                Build::Failed(format!("{}`{build}` {end}", String::from_utf8_lossy(&result.stderr)))
            }
        })
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_under(&[], input, limits)
    }

    /// Runs it as the last arguments of a `tool`.
    pub fn run_under(&self, tool: &[&str], input: &[u8], limits: Limits) -> Result<Run> {
        let command: Vec<OsString> =
            tool.iter().map(OsString::from).chain(self.command.clone()).collect();
        let folder: Option<OsString> =
            self.folder.as_ref().map(|folder: &TempDir| folder.path().into());
        launch(&Job { command, folder, limits }, input)
    }
}
