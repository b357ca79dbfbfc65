//! The fixtures of a crate from `cargo judge new`, through a bare rustc build of its one file.
#![allow(clippy::incompatible_msrv)]

use std::process::ExitCode;

use judge::report::explain;
use judge::run::supervisor;
use judge::text::Detail;
use judge::{cases, helper, problems, workspace, Outcome, Program, Settings, Task, Toolchain};
use libtest_mimic::{Arguments, Failed, Trial};

const NAME: &str = env!("CARGO_PKG_NAME");

fn main() -> ExitCode {
    supervisor::serve_if_asked();
    let trial = Trial::test(format!("{NAME} alone"), passes_alone);
    libtest_mimic::run(&Arguments::from_args(), vec![trial]).exit_code()
}

/// The limits are generous, since a test is not timed.
fn passes_alone() -> Result<(), Failed> {
    let task = Task::new(problems::named(NAME), &[], Settings::default()).unwrap();
    let source = workspace::submission(NAME)?.source;
    let program = Program::build(&source, &Toolchain::default(), task.site)?;
    for case in cases::fixtures(NAME).unwrap() {
        let run = program.run(&[], &case.input, helper::LIMITS).unwrap();
        let outcome = Outcome::of(run, case, &task).unwrap();
        assert!(!outcome.failed(), "{}\n{}", outcome.case.name, explain(&outcome, Detail::FULL));
    }
    Ok(())
}
