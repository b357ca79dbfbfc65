//! Picks out what a sanitizer has found from the rest of a program's stderr.

use itertools::Itertools;
use memchr::memmem;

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
    marked_lines(stderr).into_iter().filter_map(finding_in).unique_by(|finding| finding.place)
}

/// A first look, which is far faster than decoding the bytes and listing their findings.
pub fn may_have_findings(stderr: &[u8]) -> bool {
    [RUNTIME_ERROR, SUMMARY].iter().any(|mark| memmem::find(stderr, mark.as_bytes()).is_some())
}

/// It searches the whole text for the two marks, so that a flood of short lines costs little.
fn marked_lines(stderr: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut end = 0;
    for (mark, _) in stderr.match_indices(RUNTIME_ERROR).merge(stderr.match_indices(SUMMARY)) {
        if mark >= end {
            let start = stderr[..mark].rfind('\n').map_or(0, |line_break| line_break + 1);
            let line = stderr[start..].lines().next().unwrap_or_default();
            end = start + line.len();
            lines.push(line);
        }
    }
    lines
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
