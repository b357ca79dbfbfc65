//! Each fixture is a test, named `PROBLEM/FIXTURE`.
//!
//! A crate that lists this file as a test gets its own binaries' fixtures, through Cargo's build.
//! The judge lists it too, and gets those of every other crate, through a bare rustc.
#![allow(clippy::incompatible_msrv)]

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, fs};

use assert_cmd::assert::OutputAssertExt;
use assert_cmd::cargo::cargo_bin;
use judge::cases::{self, Case};
use judge::language::Staged;
use judge::problem::Problem;
use judge::report::side_by_side;
use judge::site::Site;
use judge::{problems, workspace};
use libtest_mimic::{Arguments, Failed, Trial};
use predicates::prelude::*;

const PACKAGE: &str = env!("CARGO_PKG_NAME");
/// Only its last part is used, since the checkout may have moved since the build.
const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

pub fn main() -> ExitCode {
    let trials = problems::all().into_iter().flat_map(trials).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trials(problem: &'static Problem) -> Vec<Trial> {
    let name = problem.name;
    match workspace::submission(name) {
        Ok(ours) if is_this_crate(&ours.package) => {
            fixtures(name, move || Command::new(cargo_bin(name)))
        }
        Ok(ours) if PACKAGE == "judge" && !lists_this_test(&ours.package) => {
            let built = OnceLock::new();
            fixtures(name, move || built.get_or_init(|| build(problem, &ours.source)).run.command())
        }
        Err(_) if PACKAGE == "judge" => {
            vec![Trial::test(name, || Err("no crate".into()))
                .with_kind("no crate")
                .with_ignored_flag(true)]
        }
        _ => Vec::new(),
    }
}

fn is_this_crate(package: &Path) -> bool {
    package.file_name() == Path::new(FOLDER).file_name() && lists_this_test(package)
}

fn lists_this_test(package: &Path) -> bool {
    fs::read_to_string(package.join("Cargo.toml")).is_ok_and(|it| it.contains("tests/fixtures.rs"))
}

fn build(problem: &Problem, source: &Path) -> Staged {
    let staged = Staged::new(source, &[], problem.site).unwrap();
    staged.build.command().assert().success();
    staged
}

fn fixtures(problem: &str, binary: impl Fn() -> Command + Send + Sync + 'static) -> Vec<Trial> {
    let binary = Arc::new(binary);
    let inputs = match cases::inputs(&workspace::fixtures().unwrap().join(problem)) {
        Ok(inputs) => inputs,
        Err(error) => return vec![Trial::test(problem, move || Err(error.into()))],
    };
    let trial = |input: PathBuf| {
        let binary = Arc::clone(&binary);
        Trial::test(format!("{problem}/{}", cases::name(&input)), move || passes(binary(), &input))
    };
    inputs.into_iter().map(trial).collect()
}

/// Outputs are compared line by line, as on Luogu. The timeout only turns a hang into a failure.
fn passes(binary: Command, input: &Path) -> Result<(), Failed> {
    let case = Case::read(input).map_err(|error| format!("{error:#}"))?;
    let mut binary = assert_cmd::Command::from_std(binary);
    let run = binary.timeout(Duration::from_secs(60)).write_stdin(case.input).assert();
    let report = side_by_side(case.answer.as_bytes(), &run.get_output().stdout).join("\n");
    let answer = Site::Luogu.comparable(case.answer.as_bytes());
    let is_the_answer = predicate::function(|output| Site::Luogu.comparable(output) == answer);
    let run = run.append_context("outputs", report).try_code(0)?.try_stderr("")?;
    Ok(run.try_stdout(is_the_answer).map(drop)?)
}
