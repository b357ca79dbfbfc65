//! What the user sees on stderr while cases run: a bar, and what a verdict alone would hide.

use std::collections::HashSet;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::sanitizer;
use crate::text::{labelled, tell, Detail};
use crate::verdict::Outcome;

pub struct Progress {
    /// It draws only at a terminal, and is cleared when this is dropped.
    bar: ProgressBar,
    has_shown_stderr: bool,
    /// Where a sanitizer has found something.
    places: HashSet<String>,
}

impl Progress {
    pub fn with_bar(runs: u64) -> Progress {
        Progress::new(ProgressBar::new(runs))
    }

    pub fn without_bar() -> Progress {
        Progress::new(ProgressBar::hidden())
    }

    fn new(bar: ProgressBar) -> Progress {
        let bar = bar.with_finish(ProgressFinish::AndClear);
        Progress { bar, has_shown_stderr: false, places: HashSet::new() }
    }

    /// How many runs have been counted.
    pub fn runs(&self) -> u64 {
        self.bar.position()
    }

    /// Counts a run. Shows the first stderr of an accepted one, and a sanitizer's new findings.
    pub fn count(&mut self, outcome: &Outcome) {
        self.bar.inc(1);
        let name = &outcome.case.name;
        let stderr = &outcome.run.stderr;
        let mut findings = String::new();
        for finding in sanitizer::findings(stderr.as_bytes()) {
            if self.places.insert(finding.place.into()) {
                findings += &labelled("stderr", finding.text, Detail::FULL);
            }
        }
        if !outcome.failed() && !self.has_shown_stderr && !stderr.trim().is_empty() {
            self.has_shown_stderr = true;
            let lines = labelled("stderr", stderr, Detail::FULL);
            self.bar.suspend(|| {
                tell(format_args!("note: {name} is accepted, but wrote to stderr:\n{lines}"))
            });
        } else if !findings.is_empty() {
            self.bar.suspend(|| {
                tell(format_args!("note: a sanitizer found this on {name}:\n{findings}"))
            });
        }
    }

    /// Shows the size of the smallest failing input, in place of the count.
    pub fn shrinking(&self, bytes: usize) {
        let style = ProgressStyle::with_template("{spinner} shrinking: {msg}");
        self.bar.set_style(style.expect("it is valid"));
        self.bar.set_message(format!("{bytes} bytes"));
    }
}
