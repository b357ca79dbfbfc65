//! What `test` shows at a terminal in place of its list of cases. It fits on one screen.

use std::path::Path;

use judge::cases::Origin;
use judge::problem::Problem;
use judge::report::{explain, input_of};
use judge::summary::Summary;
use judge::text::{printable, Detail};
use judge::verdict::Outcome;

use super::screen::{fits, fullest};
use super::show::show_command;

/// The smallest failure and the slowest case. They leave room on the screen for `after`.
pub fn details(summary: &Summary, problem: &Problem, after: &str) -> String {
    let slowest = format!("Slowest: {}, {} ms.\n", summary.slowest, summary.most.time.as_millis());
    let Some(outcome) = &summary.smallest_failure else { return slowest };
    let Some(picture) = problem.picture(&outcome.case.input) else {
        return fitted_failure(outcome, &slowest, after);
    };
    let drawn = fitted_failure(outcome, &format!("{}\n{slowest}", picture.for_stdout()), after);
    if !picture.is_too_wide() && fits(&format!("{drawn}{after}")) {
        return drawn;
    }
    let source = match &outcome.case.origin {
        Origin::Command(command) => printable(command),
        Origin::BuiltIn(_) => "cat THAT_FILE".into(),
    };
    let show = show_command(problem, Path::new("-"), &picture);
    fitted_failure(outcome, &format!("To draw it: {source} | {show}\n{slowest}"), after)
}

/// The failure in as much detail as fits, and then the `end`.
fn fitted_failure(outcome: &Outcome, end: &str, after: &str) -> String {
    fullest(|detail| failure(outcome, detail) + end, after)
}

fn failure(outcome: &Outcome, detail: Detail) -> String {
    let Outcome { case, verdict, .. } = outcome;
    let heading = format!("The smallest failing case is {}, with {verdict}:", case.name);
    format!("{heading}\n{}\n{}\n", input_of(case, detail), explain(outcome, detail))
}
