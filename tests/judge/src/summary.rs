//! The sum of a solution's outcomes on a suite. It displays as the last line of a report.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use crate::run::Usage;
use crate::user_generator::Request;
use crate::verdict::{Outcome, Verdict};

#[derive(Default)]
pub struct Summary {
    verdicts: BTreeMap<Verdict, usize>,
    /// How many cases were left when the suite was stopped early.
    pub not_run: usize,
    pub most: Usage,
    /// The name of the case that took the most time.
    pub slowest: String,
    pub smallest_failure: Option<Outcome>,
    /// The first failing input from the user's generator.
    pub requested_failure: Option<(Request, Vec<u8>)>,
    /// On how far the result can be trusted.
    pub notes: Vec<String>,
}

impl Summary {
    pub fn add(&mut self, outcome: Outcome) {
        *self.verdicts.entry(outcome.verdict).or_default() += 1;
        if outcome.run.usage.time >= self.most.time {
            self.slowest.clone_from(&outcome.case.name);
        }
        self.most = self.most.max(outcome.run.usage);
        if outcome.failed() {
            self.add_failure(outcome);
        }
    }

    fn add_failure(&mut self, failure: Outcome) {
        let input = &failure.case.input;
        if self.requested_failure.is_none() {
            self.requested_failure = failure.request.map(|request| (request, input.clone()));
        }
        if self.smallest_failure.as_ref().is_none_or(|known| input.len() < known.case.input.len()) {
            self.smallest_failure = Some(failure);
        }
    }

    /// How many cases were run.
    pub fn count(&self) -> usize {
        self.verdicts.values().sum()
    }

    pub fn passed(&self) -> bool {
        self.smallest_failure.is_none()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let result = if self.passed() { "Accepted" } else { "Rejected" };
        let counts = self.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}"));
        let total = self.count() + self.not_run;
        let most = format!("{} ms and {:.1} MiB", self.most.time.as_millis(), self.most.mib());
        write!(out, "{result}: {} of {total} cases. At most {most}.", counts.format(", "))
    }
}
