//! The fixtures of each crate whose manifest does not list `tests/fixtures.rs`. Cargo builds a
//! binary only for its own crate's tests, so the judge builds these with a bare rustc.

#[path = "../../support/trials.rs"]
mod trials;

use std::fs;
use std::process::ExitCode;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin;
use assert_cmd::Command;
use judge::{problems, workspace};
use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> ExitCode {
    let names = problems::all().unwrap().into_iter().map(|problem| problem.name);
    let trials = names.filter(|name| lists_no_test(name)).flat_map(trials).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// A folder of fixtures with no crate is only for judging other people's files.
fn lists_no_test(name: &str) -> bool {
    let Ok(submission) = workspace::submission(name) else { return false };
    let manifest = fs::read_to_string(submission.package.join("Cargo.toml")).unwrap_or_default();
    !manifest.contains("tests/fixtures.rs")
}

/// One test for all the cases and one for each file that none uses.
fn trials(name: &'static str) -> Vec<Trial> {
    let mut trials = vec![Trial::test(format!("{name}/fixtures"), move || is_accepted(name))];
    // If the cases cannot be found, the first test fails and says why.
    trials.extend(trials::cases_and_unused(name).map_or(Vec::new(), |(_, unused)| unused));
    trials
}

/// The limits only turn a hang into a failure.
fn is_accepted(name: &str) -> Result<(), Failed> {
    let mut judge = Command::new(cargo_bin("judge"));
    judge.args(["test", name, "--time-limit", "60", "--memory-limit", "16384", "--cases"]);
    judge.arg(workspace::fixtures().unwrap().join(name));
    let run = judge.timeout(Duration::from_secs(600)).output()?;
    if run.status.success() {
        return Ok(());
    }
    let report = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
    Err(format!("The judge does not accept {name} on its fixtures.\n{report}").into())
}
