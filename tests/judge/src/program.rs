//! A program that is ready to run: a source built as a judge would, or a command as given.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{ensure, Result};
use indicatif::{ProgressBar, ProgressFinish};
use itertools::Itertools;
use tempfile::tempdir_in;

use crate::run::{catch_interrupts, launch, End, Invocation, Limits, Run};
use crate::{Site, Staged, Toolchain};

const BUILD_LIMITS: Limits = Limits::generous(120);
const NO_GCC: &str = "\nhint: bits/stdc++.h is GCC's own header, and on a Mac g++ is clang. \
    Include the standard headers, or name GCC with a flag such as --compiler g++-14.";

pub struct Program {
    pub invocation: Invocation,
    /// The source that it was built from, if any.
    pub staged: Option<Staged>,
    /// The class that is run, if the source is Java.
    pub java_class: Option<String>,
}

impl Program {
    pub fn given(words: Vec<OsString>) -> Program {
        let invocation = Invocation { words, ..Invocation::default() };
        Program { invocation, staged: None, java_class: None }
    }

    /// Fails with a [`CompileError`] if the compiler refuses the source.
    pub fn build(source: &Path, toolchain: &Toolchain, site: Site) -> Result<Program> {
        catch_interrupts();
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        spinner.set_message(format!("Building {source:?}"));
        spinner.enable_steady_tick(Duration::from_millis(100));
        let staged = Staged::new(source, toolchain, site)?;
        compile(&staged.build)?;
        let (invocation, is_java) = (staged.run.clone(), staged.language.is_java());
        let mut program = Program { invocation, staged: Some(staged), java_class: None };
        if is_java {
            let run = program.run(&["localjudge.FindMain".into()], b"", BUILD_LIMITS)?;
            ensure!(run.end == End::Success, "cannot run \"java\": it {}\n{}", run.end, run.stderr);
            program.java_class = Some(String::from_utf8(run.stdout)?);
        }
        Ok(program)
    }

    /// A source runs in a new folder each time, so runs at the same time share no scratch file.
    pub fn run(&self, arguments: &[OsString], input: &[u8], limits: Limits) -> Result<Run> {
        let mut invocation = self.invocation.clone();
        invocation.words.extend(self.java_class.iter().map(Into::into).chain(arguments.to_vec()));
        let own = self.staged.as_ref().map(|staged| tempdir_in(&staged.folder)).transpose()?;
        invocation.folder = own.as_ref().map(|folder| folder.path().into());
        invocation.temporary_folder = invocation.folder.clone();
        launch(invocation, input, limits)
    }
}

fn compile(build: &Invocation) -> Result<()> {
    let Run { end, stdout, stderr, .. } = launch(build.clone(), b"", BUILD_LIMITS)?;
    if end == End::Success {
        return Ok(());
    }
    // A stub, which only tells the user to install the compiler, cannot give a version either.
    let compiler = &build.words[0];
    let is_javac = Path::new(compiler).with_extension("").ends_with("javac");
    let flag = if is_javac { "-version" } else { "--version" };
    let version = Invocation { words: vec![compiler.clone(), flag.into()], ..build.clone() };
    let is_stub = stdout.is_empty() && launch(version, b"", BUILD_LIMITS)?.end != End::Success;
    ensure!(!is_stub, "cannot run {compiler:?}, which fails even with {flag}:\n{stderr}");

    let command = build.words.iter().map(|word| word.to_string_lossy()).join(" ");
    let lacks_header = ["bits/stdc++.h' file not found", "bits/stdc++.h: No such file"];
    let hint = if lacks_header.iter().any(|words| stderr.contains(words)) { NO_GCC } else { "" };
    let stdout = String::from_utf8_lossy(&stdout);
    Err(CompileError(format!("{stdout}{stderr}`{command}` {end}{hint}")).into())
}

/// What the compiler said.
#[derive(Debug, derive_more::Display, derive_more::Error)]
pub struct CompileError(#[error(ignore)] String);
