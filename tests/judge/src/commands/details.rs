//! What `test` shows at a terminal in place of its list of cases. It fits on one screen.

use std::path::Path;

use console::truncate_str;
use itertools::Itertools;
use judge::cases::ELSEWHERE;
use judge::problem::Problem;
use judge::report::explain;
use judge::summary::Summary;
use judge::text::{elide, printable, Detail};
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
    let origin = printable(&outcome.case.origin);
    let source = if origin.ends_with(ELSEWHERE) { "cat THAT_FILE" } else { &origin };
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
    let input = printable(&String::from_utf8_lossy(&case.input));
    let lines = elide(input.lines().collect(), detail.lines, 1, "...");
    let input = lines.iter().map(|line| truncate_str(line, detail.columns, "...")).join("\n");
    format!("{heading}\n{}\n\n{input}\n\n{}\n", printable(&case.origin), explain(outcome, detail))
}
