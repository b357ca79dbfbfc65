//! Checks a program's run on one fixture, and says in the first line what is wrong.

use std::process::Output;

use assert_cmd::assert::OutputAssertExt;
use judge::cases::Case;
use judge::checker::Checker;
use judge::report::{failed_fixture, WRONG_ANSWER};
use judge::site::Site;
use predicates::prelude::*;

const STDERR_RULE: &str = "The answer is right, but stderr must be empty: Baekjoon's help page \
    calls output there a runtime error.";

/// With no `checker`, the output passes if `is_right` says so.
pub fn check(
    case: &Case,
    (output, bad_end): (Output, Option<String>),
    site: Site,
    checker: Option<&Checker>,
    is_right: impl Fn(&[u8]) -> bool,
) -> Result<(), String> {
    let stderr = String::from_utf8_lossy(&output.stderr);
    let rule = checker.is_none().then_some(site);
    let failure = |cause: &str| failed_fixture(cause, case, rule, &output.stdout, &stderr);

    if let Some(cause) = bad_end {
        return Err(failure(&cause));
    }
    let ending = format!("The program ended with {}.", output.status);
    let mut run = output.clone().assert().try_success().map_err(|_| failure(&ending))?;
    if let Some(checker) = checker {
        let objection = checker.objection(case, &output.stdout);
        if let Some(reason) = objection.map_err(|error| format!("{error:#}"))? {
            return Err(failure(&format!("{WRONG_ANSWER} {reason}")));
        }
    } else {
        let checked = run.try_stdout(predicate::function(is_right));
        run = checked.map_err(|_| failure(&how_it_differs(site, &case.answer, &output.stdout)))?;
    }
    run.try_stderr(predicate::str::is_empty()).map_err(|_| failure(STDERR_RULE))?;
    Ok(())
}

fn how_it_differs(site: Site, answer: &str, output: &[u8]) -> String {
    match site.cause(output, answer) {
        Some(cause) => format!("{WRONG_ANSWER} {cause}"),
        None => WRONG_ANSWER.into(),
    }
}
