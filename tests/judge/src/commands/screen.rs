//! Fits a report to the terminal.

use console::{measure_text_width, Term};
use judge::report::Detail;

/// Whether the text, once wrapped, leaves a row for the prompt.
pub fn fits(text: &str) -> bool {
    let (rows, columns) = Term::stdout().size();
    let height = |line| measure_text_width(line).div_ceil(columns.into()).max(1);
    text.lines().map(height).sum::<usize>() < rows.into()
}

/// The report with the most detail that fits, or else with the least.
pub fn fullest(report: impl Fn(Detail) -> String, after: &str) -> String {
    let with = |lines| report(Detail { lines, columns: Term::stdout().size().1.into() });
    let mut reports = (2..=Detail::FULL.lines).rev().map(with);
    reports.find(|report| fits(&format!("{report}{after}"))).unwrap_or_else(|| with(1))
}
