//! Feeds each of this crate's binaries its fixtures. Each is a test, named `PROBLEM/FIXTURE`.
#![allow(clippy::incompatible_msrv)]

use std::error::Error;
use std::path::Path;
use std::process::{self, ExitCode};
use std::sync::Arc;
use std::time::Duration;

use assert_cmd::{cargo::cargo_bin, Command};
use judge::report::side_by_side;
use judge::run::{give_stack, supervisor};
use judge::text::Detail;
use judge::{cases, helper, problems, workspace, Case, Settings, Task};
use libtest_mimic::{Arguments, Failed, Trial};
use predicates::prelude::*;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    supervisor::serve_if_asked(); // for a problem's checker
    let this_crate = Path::new(env!("CARGO_MANIFEST_DIR")).file_name().unwrap();
    let is_ours = |name| {
        workspace::submission(name).is_ok_and(|submission| submission.package.ends_with(this_crate))
    };
    let mut trials = Vec::new();
    for problem in problems::all()?.into_iter().filter(|problem| is_ours(problem.name)) {
        let task = Arc::new(Task::new(problem, &[], Settings::default())?);
        for stored in cases::find(&[workspace::fixtures().unwrap().join(problem.name)])? {
            let name = format!("{}/{}", problem.name, stored.name);
            let task = Arc::clone(&task);
            trials.push(Trial::test(name, move || passes(&task, &stored.read().unwrap())));
        }
    }
    assert!(!trials.is_empty(), "tests/fixtures has no folder for {this_crate:?}");
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

/// The timeout only turns a hang into a failure. The stack is as large as the judge ever gives.
fn passes(task: &Task, case: &Case) -> Result<(), Failed> {
    let mut binary = process::Command::new(cargo_bin(task.problem.name));
    give_stack(&mut binary, helper::LIMITS.memory)?;
    let mut binary = Command::from_std(binary);
    let run = binary.timeout(Duration::from_secs(60)).write_stdin(&*case.input).assert();
    let outputs = side_by_side(case.answer.as_bytes(), &run.get_output().stdout, Detail::FULL);
    let is_right = predicate::function(|output: &[u8]| match &task.checker {
        Some(checker) => checker.objection(case, output).unwrap().is_none(),
        None => lines(output) == lines(case.answer.as_bytes()),
    });
    run.append_context("outputs", outputs).code(0).stderr("").stdout(is_right);
    Ok(())
}

/// White space at the end of a line, or of the whole, does not count.
fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect()
}
