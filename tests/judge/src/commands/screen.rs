//! Fits a report to the terminal.

use console::{measure_text_width, Term};
use judge::text::Detail;

/// Whether the text, once wrapped, leaves a row for the prompt.
pub fn fits(text: &str) -> bool {
    let (rows, columns) = Term::stdout().size();
    let heights = text.lines().map(|line| measure_text_width(line).div_ceil(columns.into()).max(1));
    heights.sum::<usize>() < rows.into()
}

/// The report with the most detail that leaves room for `after`, or else with the least.
pub fn fullest(report: impl Fn(Detail) -> String, after: &str) -> String {
    let columns = Term::stdout().size().1.into();
    for lines in (2..=Detail::FULL.lines).rev() {
        let text = report(Detail { lines, columns });
        if fits(&format!("{text}{after}")) {
            return text;
        }
    }
    report(Detail { lines: 1, columns })
}
