//! A program that is ready to run: a source built as a judge would, or a command as given.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{ensure, Result};
use indicatif::{ProgressBar, ProgressFinish};
use itertools::Itertools;
use tempfile::tempdir_in;

use crate::language::{Staged, Toolchain};
use crate::run::{catch_interrupts, launch, End, Invocation, Limits, Run};
use crate::site::Site;

const BUILD_LIMITS: Limits = Limits::generous(120);
/// What clang says, and what GCC says.
const NO_HEADER: [&str; 2] = ["bits/stdc++.h' file not found", "bits/stdc++.h: No such file"];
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
        let is_java = staged.language.is_java();
        let invocation = staged.run.clone();
        let mut program = Program { invocation, staged: Some(staged), java_class: None };
        if is_java {
            program.java_class = Some(program.find_java_class(source)?);
        }
        Ok(program)
    }

    fn find_java_class(&self, source: &Path) -> Result<String> {
        let file_name = source.file_stem().unwrap_or_default();
        let run = self.run(&["localjudge.FindMain".into(), file_name.into()], b"", BUILD_LIMITS)?;
        ensure!(run.end == End::Success, "cannot run \"java\": it {}\n{}", run.end, run.stderr);
        Ok(String::from_utf8(run.stdout)?)
    }

    /// A source runs in a new folder each time, so runs at the same time share no scratch file.
    pub fn run(&self, arguments: &[OsString], input: &[u8], limits: Limits) -> Result<Run> {
        let mut invocation = self.invocation.clone();
        invocation.words.extend(self.java_class.as_ref().map(OsString::from));
        invocation.words.extend_from_slice(arguments);
        let Some(staged) = &self.staged else { return launch(invocation, input, limits) };
        let own_folder = tempdir_in(&staged.folder)?;
        invocation.folder = Some(own_folder.path().into());
        invocation.temporary_folder = Some(own_folder.path().into());
        launch(invocation, input, limits)
    }
}

fn compile(build: &Invocation) -> Result<()> {
    let Run { end, stdout, stderr, .. } = launch(build.clone(), b"", BUILD_LIMITS)?;
    if end == End::Success {
        return Ok(());
    }
    if stdout.is_empty() {
        check_not_a_stub(build, &stderr)?;
    }
    let stdout = String::from_utf8_lossy(&stdout);
    let command = build.words.iter().map(|word| word.to_string_lossy()).join(" ");
    let hint = if NO_HEADER.iter().any(|words| stderr.contains(words)) { NO_GCC } else { "" };
    Err(CompileError(format!("{stdout}{stderr}`{command}` {end}{hint}")).into())
}

/// A stub, which only tells the user to install the compiler, cannot give a version either.
fn check_not_a_stub(build: &Invocation, stderr: &str) -> Result<()> {
    let compiler = &build.words[0];
    let is_javac = Path::new(compiler).with_extension("").ends_with("javac");
    let flag = if is_javac { "-version" } else { "--version" };
    let version = Invocation { words: vec![compiler.clone(), flag.into()], ..build.clone() };
    let end = launch(version, b"", BUILD_LIMITS)?.end;
    ensure!(
        end == End::Success,
        "cannot run {compiler:?}, which fails even with {flag}:\n{stderr}"
    );
    Ok(())
}

/// What the compiler said.
#[derive(Debug, derive_more::Display, derive_more::Error)]
pub struct CompileError(#[error(ignore)] String);
