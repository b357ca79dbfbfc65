//! The end of `test`'s report: one line in a pipe, and one screen at a terminal.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;

use anyhow::Result;
use console::truncate_str;
use itertools::Itertools;
use judge::cases::Case;
use judge::problem::Problem;
use judge::report::{elide, printable};
use judge::run::Usage;
use judge::verdict::Verdict;

use super::solution::Outcome;

/// A taller picture would push the rest off the screen.
const MAX_PICTURE_LINES: usize = 28;

#[derive(Default)]
pub struct Summary {
    total: usize,
    verdicts: BTreeMap<Verdict, usize>,
    most: Usage,
    slowest: String,
    smallest_failure: Option<(Case, Outcome)>,
}

impl Summary {
    pub fn new(total: usize) -> Summary {
        Summary { total, ..Summary::default() }
    }

    pub fn add(&mut self, case: Case, outcome: Outcome) {
        *self.verdicts.entry(outcome.verdict).or_default() += 1;
        if outcome.run.usage.time >= self.most.time {
            self.slowest.clone_from(&case.name);
        }
        self.most = self.most.max(outcome.run.usage);
        let smallest = self.smallest_failure.as_ref().map_or(usize::MAX, |(it, _)| it.input.len());
        if outcome.verdict != Verdict::Accepted && case.input.len() < smallest {
            self.smallest_failure = Some((case, outcome));
        }
    }

    pub fn passed(&self) -> bool {
        self.verdicts.get(&Verdict::Accepted) == Some(&self.total)
    }

    /// The smallest failing input with both outputs and its picture, and the slowest case.
    pub fn write_details(&self, problem: &Problem, out: &mut impl Write) -> Result<()> {
        if let Some((case, outcome)) = &self.smallest_failure {
            writeln!(out, "The smallest failing case is {}, with {}:", case.name, outcome.verdict)?;
            writeln!(out, "{}\n", printable(&case.origin))?;
            let input = printable(&String::from_utf8_lossy(&case.input));
            for line in elide(input.lines().collect(), 8, 1, "...") {
                writeln!(out, "{}", truncate_str(line, 79, "..."))?;
            }
            writeln!(out, "\n{}", outcome.explanation)?;
            let input = problem.format().and_then(|format| format.read(&case.input));
            match input.and_then(|(input, _)| input.draw()).map(|picture| picture.for_stdout()) {
                Ok(text) if text.lines().count() <= MAX_PICTURE_LINES => writeln!(out, "{text}")?,
                Ok(_) => writeln!(out, "Its picture is too tall. Use `cargo judge show`.\n")?,
                Err(_) => {}
            }
        }
        Ok(writeln!(out, "Slowest: {}, {} ms.", self.slowest, self.most.time.as_millis())?)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}: {} of {} cases. At most {} ms and {:.1} MiB.",
            if self.passed() { "Accepted" } else { "Rejected" },
            self.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}")).join(", "),
            self.total,
            self.most.time.as_millis(),
            self.most.mib(),
        )
    }
}
