//! The fixtures of each crate that does not list `tests/fixtures.rs`, or is no member of the workspace.
//! Cargo builds a binary only for its own crate's tests, so the judge builds these with a bare rustc.
//!
//! Each file in `tests/fixtures` that belongs to no problem is a test here too.

#[path = "../../support/trials.rs"]
mod trials;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin;
use assert_cmd::Command;
use judge::{cases, files, problems, settings, workspace};
use libtest_mimic::{Arguments, Failed, Trial};

const ADVICE: &str = "Move it to the folder that is named as its binary, or park it in a hidden \
    one. Give a folder that is meant to have no crate a problem.toml, even an empty one.";

fn main() -> ExitCode {
    let tested = workspace::members_that_test_fixtures().unwrap();
    let names = problems::all().unwrap().into_iter().map(|problem| problem.name);
    let trials = names.filter(|name| has_crate_outside(name, &tested)).flat_map(trials);
    libtest_mimic::run(&Arguments::from_args(), trials.chain(strays()).collect()).exit_code()
}

fn has_crate_outside(problem: &str, packages: &[PathBuf]) -> bool {
    workspace::submission(problem)
        .is_ok_and(|submission| !packages.contains(&submission.package.canonicalize().unwrap()))
}

/// One for each file that is loose, or in a folder that no problem claims.
fn strays() -> Vec<Trial> {
    let fixtures = workspace::fixtures().unwrap();
    let mut claimed = files::entries(&fixtures).unwrap();
    claimed.retain(|path| is_claimed(path));
    let mut strays = cases::unused(&[&fixtures], &[]);
    strays.retain(|file| !claimed.iter().any(|folder| file.path().starts_with(folder)));
    let trials = strays.iter().map(|file| {
        let message =
            format!("{:?} is in no crate's folder, so it is never run. {ADVICE}", file.path());
        trials::never_run(cases::name_in(&fixtures, file.path()), message)
    });
    trials.collect()
}

/// A folder with a `problem.toml` and no crate is for judging other people's files.
fn is_claimed(folder: &Path) -> bool {
    let has_crate = workspace::submission(&files::name(folder)).is_ok();
    folder.is_dir() && (has_crate || folder.join(settings::FILE_NAME).exists())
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
