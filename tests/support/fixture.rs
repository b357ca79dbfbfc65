//! Feeds a program one fixture, and says in the first line what is wrong.

use std::path::Path;
use std::process;
use std::time::Duration;

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use judge::cases::Case;
use judge::checker::Checker;
use judge::helper;
use judge::report::{failed_fixture, WRONG_ANSWER};
use judge::run::give_stack;
use judge::verdict::spacing_as_cause;
use predicates::prelude::*;

/// It only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);
const STDERR_RULE: &str = "The answer is right, but stderr must be empty: Baekjoon's help page \
    calls output there a runtime error.";

/// With no `checker`, the output passes if `is_right` says so.
pub fn passes(
    program: &Path,
    case: &Case,
    checker: Option<&Checker>,
    is_right: impl Fn(&[u8]) -> bool,
) -> Result<(), String> {
    let run = feed(program, case);
    let output = run.get_output().clone();
    let stderr = String::from_utf8_lossy(&output.stderr);
    let failure = |cause: &str| failed_fixture(cause, case, &output.stdout, &stderr);

    let mut run = run.try_success().map_err(|_| failure(&how_it_ended(output.status)))?;
    if let Some(checker) = checker {
        let objection = checker.objection(case, &output.stdout);
        if let Some(reason) = objection.map_err(|error| format!("{error:#}"))? {
            return Err(failure(&format!("{WRONG_ANSWER} {reason}")));
        }
    } else {
        let checked = run.try_stdout(predicate::function(is_right));
        run = checked.map_err(|_| failure(&how_it_differs(&case.answer, &output.stdout)))?;
    }
    run.try_stderr(predicate::str::is_empty()).map_err(|_| failure(STDERR_RULE))?;
    Ok(())
}

/// The stack is as large as the judge ever gives.
pub fn feed(program: &Path, case: &Case) -> Assert {
    let mut command = process::Command::new(program);
    give_stack(&mut command, helper::LIMITS.memory).unwrap();
    Command::from_std(command).timeout(PATIENCE).write_stdin(&*case.input).assert()
}

fn how_it_ended(status: process::ExitStatus) -> String {
    let ending = format!("The program ended with {status}.");
    match status.code() {
        Some(_) => ending,
        None => format!("{ending} It crashed, or was stopped after {PATIENCE:?}."),
    }
}

fn how_it_differs(answer: &str, output: &[u8]) -> String {
    match spacing_as_cause(output, answer) {
        Some(cause) => format!("{WRONG_ANSWER} {cause}"),
        None => WRONG_ANSWER.into(),
    }
}
