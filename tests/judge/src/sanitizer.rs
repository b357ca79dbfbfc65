//! Picks out what a sanitizer has found from the rest of a program's stderr.

use itertools::Itertools;

/// UndefinedBehaviorSanitizer prints this between a place in the source and what happened there.
const RUNTIME_ERROR: &str = ": runtime error: ";
/// The other sanitizers end a long report with one line that starts so.
const SUMMARY: &str = "SUMMARY: ";
/// After that line, AddressSanitizer prints a map of memory and its legend.
const MEMORY_MAP: &str = "Shadow bytes around the buggy address";

pub struct Finding<'a> {
    pub text: &'a str,
    /// The part that stays the same when the same fault happens with other values.
    pub place: &'a str,
}

/// The first finding at each place.
pub fn findings(stderr: &str) -> impl Iterator<Item = Finding<'_>> {
    stderr.lines().filter_map(finding_in).unique_by(|finding| finding.place)
}

/// The program's own output may come first on the line.
fn finding_in(line: &str) -> Option<Finding<'_>> {
    if let Some(end) = line.find(RUNTIME_ERROR) {
        let start = line[..end].rfind(' ').map_or(0, |space| space + 1);
        return Some(Finding { text: &line[start..], place: &line[start..end] });
    }
    let summary = &line[line.find(SUMMARY)?..];
    summary.contains("Sanitizer").then_some(Finding { text: summary, place: summary })
}

pub fn without_memory_map(stderr: &str) -> &str {
    stderr.split_once(MEMORY_MAP).map_or(stderr, |(report, _)| report)
}
