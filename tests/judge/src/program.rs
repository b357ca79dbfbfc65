//! A solution that is ready to run: a source built as a judge would, or a command as given.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{ensure, Result};
use itertools::Itertools;

use crate::language::Staged;
use crate::run::{catch_interrupts, launch, End, Invocation, Limits, Run, MIB};
use crate::site::Site;

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 2048 * MIB, output: 1 << 20 };
const NO_GCC: &str =
    "\nhint: bits/stdc++.h is GCC's own header, and on a Mac g++ is clang. Include \
    the standard headers, or give --build-flags \"-I DIR\" for a folder that has bits/stdc++.h.";

pub struct Program {
    invocation: Invocation,
    /// The source that it was built from, if any.
    pub staged: Option<Staged>,
}

impl Program {
    pub fn given(words: Vec<OsString>) -> Program {
        Program {
            invocation: Invocation { words, folder: None, temporary_folder: None },
            staged: None,
        }
    }

    /// Fails with a [`CompileError`] if the compiler refuses the source.
    pub fn build(source: &Path, flags: &[String], site: Site) -> Result<Program> {
        catch_interrupts();
        let staged = Staged::new(source, flags, site)?;
        let Run { end, stderr, .. } = launch(staged.build.clone(), b"", BUILD_LIMITS)?;
        let command = staged.build.words.iter().map(|word| word.to_string_lossy()).join(" ");
        let lacks_header = ["bits/stdc++.h' file not found", "bits/stdc++.h: No such file"];
        let hint = if lacks_header.iter().any(|it| stderr.contains(it)) { NO_GCC } else { "" };
        ensure!(end == End::Success, CompileError(format!("{stderr}`{command}` {end}{hint}")));
        Ok(Program { invocation: staged.run.clone(), staged: Some(staged) })
    }

    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_under(&[], input, limits)
    }

    /// Runs it as the last arguments of a `tool`.
    pub fn run_under(&self, tool: &[&str], input: &[u8], limits: Limits) -> Result<Run> {
        let mut invocation = self.invocation.clone();
        invocation.words.splice(..0, tool.iter().map(OsString::from));
        launch(invocation, input, limits)
    }
}

/// What the compiler said.
#[derive(Debug)]
pub struct CompileError(String);

impl std::error::Error for CompileError {}

impl fmt::Display for CompileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
