//! The fixtures of a crate from `cargo judge new`, through a bare rustc build of its one file.
#![allow(clippy::incompatible_msrv)]

use std::fmt::Display;
use std::process::ExitCode;

use judge::language::Toolchain;
use judge::program::Program;
use judge::report::{bad_end, failed_fixture, WRONG_ANSWER};
use judge::run::{supervisor, End, MIB};
use judge::settings::Settings;
use judge::solution::Solution;
use judge::task::Task;
use judge::verdict::Outcome;
use judge::{cases, helper, problems, workspace};
use libtest_mimic::{Arguments, Failed, Trial};

const NAME: &str = env!("CARGO_PKG_NAME");

fn main() -> ExitCode {
    supervisor::serve_if_asked();
    let trial = Trial::test(format!("{NAME} alone"), passes_alone);
    libtest_mimic::run(&Arguments::from_args(), vec![trial]).exit_code()
}

/// The limits are generous, since a test is not timed.
fn passes_alone() -> Result<(), Failed> {
    let task = Task::new(problems::named(NAME), &[], Settings::default()).map_err(with_causes)?;
    let source = workspace::fresh_submission(NAME).map_err(with_causes)?.source;
    let program = Program::build(&source, &Toolchain::default(), task.site).map_err(with_causes)?;
    let mut solution = Solution::new(program, &task);
    (solution.time, solution.memory_mib) = (helper::LIMITS.time, helper::LIMITS.memory / MIB);
    for case in cases::fixtures(task.problem).map_err(with_causes)? {
        let outcome = solution.judge(case).map_err(with_causes)?;
        if outcome.failed() {
            return Err(failure(&outcome).into());
        }
    }
    Ok(())
}

fn failure(Outcome { case, run, rule, cause, .. }: &Outcome) -> String {
    let cause = match (&run.end, cause) {
        (End::Success, None) => WRONG_ANSWER.into(),
        (End::Success, Some(cause)) => format!("{WRONG_ANSWER} {cause}"),
        (end, _) => bad_end(end),
    };
    failed_fixture(&cause, case, *rule, &run.stdout, &run.stderr)
}

fn with_causes(error: impl Display) -> String {
    format!("{error:#}")
}
