//! Feeds each of this crate's binaries its fixtures. Each is a test, named `PROBLEM/FIXTURE`.
//! So is each file there that no case uses: it is ignored or, when `CI` is set, it fails.
//! One more fails if a copy is stale, since the others then pass on old code.
#![allow(clippy::incompatible_msrv)]

#[path = "support/fixture.rs"]
mod fixture;
#[path = "support/relay.rs"]
mod relay;
#[path = "support/trials.rs"]
mod trials;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use assert_cmd::cargo::cargo_bin;
use judge::cases::{output_limit, Stored};
use judge::run::{exit_on_interrupt, supervisor};
use judge::settings::Settings;
use judge::task::Task;
use judge::{problems, workspace};
use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    supervisor::serve_if_asked();
    let scratch = exit_on_interrupt()?;
    if relay::is_asked_for() {
        return relay::serve(scratch.path());
    }

    let this_crate = Path::new(env!("CARGO_MANIFEST_DIR")).file_name().unwrap();
    let is_ours = |name| {
        workspace::submission(name).is_ok_and(|submission| submission.package.ends_with(this_crate))
    };
    let mut trials = Vec::new();
    for problem in problems::all()?.into_iter().filter(|problem| is_ours(problem.name)) {
        let task = Arc::new(Task::new(problem, &[], Settings::default())?);
        let (found, unused) = trials::cases_and_unused(problem.name)?;
        trials.extend(unused);
        for stored in found {
            let name = format!("{}/{}", problem.name, stored.name);
            let task = Arc::clone(&task);
            trials.push(Trial::test(name, move || passes(&task, &stored)));
        }
    }
    assert!(!trials.is_empty(), "tests/fixtures has no folder for {this_crate:?}");
    trials.push(Trial::test("copies_are_fresh", move || {
        Ok(workspace::check_copies(this_crate.as_ref()).map_err(|error| format!("{error:#}"))?)
    }));
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn passes(task: &Task, stored: &Stored) -> Result<(), Failed> {
    let case = stored.read().map_err(|error| format!("{error:#}"))?;
    let limit = output_limit(&case.answer, task.checker.is_some());
    let run = relay::feed(&cargo_bin(task.problem.name), &case.input, limit);
    let is_right = |output: &[u8]| task.site.accepts_line_for_line(output, &case.answer);
    Ok(fixture::check(&case, run, task.site, task.checker.as_ref(), is_right)?)
}
