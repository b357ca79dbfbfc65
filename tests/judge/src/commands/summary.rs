//! The end of `test`'s report: one line in a pipe, and one screen at a terminal.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use console::truncate_str;
use itertools::Itertools;
use judge::cases::ELSEWHERE;
use judge::report::{elide, explain, printable, Detail};
use judge::run::Usage;
use judge::{Outcome, Problem, Verdict};

use super::screen::{fits, fullest};
use super::show::show_command;

#[derive(Default)]
pub struct Summary {
    total: usize,
    verdicts: BTreeMap<Verdict, usize>,
    most: Usage,
    slowest: String,
    smallest_failure: Option<Outcome>,
}

impl Summary {
    pub fn new(total: usize) -> Summary {
        Summary { total, ..Summary::default() }
    }

    pub fn add(&mut self, outcome: Outcome) {
        *self.verdicts.entry(outcome.verdict).or_default() += 1;
        if outcome.run.usage.time >= self.most.time {
            self.slowest.clone_from(&outcome.case.name);
        }
        self.most = self.most.max(outcome.run.usage);
        let is_smaller = |known: &Outcome| outcome.case.input.len() < known.case.input.len();
        if outcome.failed() && self.smallest_failure.as_ref().is_none_or(is_smaller) {
            self.smallest_failure = Some(outcome);
        }
    }

    pub fn passed(&self) -> bool {
        self.verdicts.get(&Verdict::Accepted) == Some(&self.total)
    }

    /// The smallest failure and the slowest case. They leave room on the screen for `after`.
    pub fn details(&self, problem: &Problem, after: &str) -> String {
        let slowest = format!("Slowest: {}, {} ms.\n", self.slowest, self.most.time.as_millis());
        let Some(outcome) = &self.smallest_failure else { return slowest };
        let with = |end: &str| fullest(|detail| failure(outcome, detail) + end + &slowest, after);
        let Some(picture) = problem.picture(&outcome.case.input) else { return with("") };
        let drawn = with(&(picture.for_stdout() + "\n"));
        if !picture.is_too_wide() && fits(&format!("{drawn}{after}")) {
            return drawn;
        }
        let show = show_command(problem, Path::new("-"), &picture);
        let origin = printable(&outcome.case.origin);
        let source = if origin.ends_with(ELSEWHERE) { "cat THAT_FILE" } else { &origin };
        with(&format!("To draw it: {source} | {show}\n"))
    }
}

fn failure(outcome: &Outcome, detail: Detail) -> String {
    let (case, verdict) = (&outcome.case, outcome.verdict);
    let input = printable(&String::from_utf8_lossy(&case.input));
    let lines = elide(input.lines().collect(), detail.lines, 1, "...").into_iter();
    let input = lines.map(|line| truncate_str(line, detail.columns, "...")).join("\n");
    let heading = format!("The smallest failing case is {}, with {verdict}:", case.name);
    format!("{heading}\n{}\n\n{input}\n\n{}\n", printable(&case.origin), explain(outcome, detail))
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let result = if self.passed() { "Accepted" } else { "Rejected" };
        let counts = self.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}"));
        let most = format!("{} ms and {:.1} MiB", self.most.time.as_millis(), self.most.mib());
        write!(out, "{result}: {} of {} cases. At most {most}.", counts.format(", "), self.total)
    }
}
