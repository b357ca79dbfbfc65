//! Picks out what a sanitizer has found from the rest of a program's stderr.

use itertools::Itertools;
use memchr::{memchr, memmem::find_iter, memrchr};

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

/// The first finding at each place. The text round it need not be UTF-8.
pub fn findings(stderr: &[u8]) -> impl Iterator<Item = Finding<'_>> {
    let chunks = marked_lines(stderr).into_iter().flat_map(<[u8]>::utf8_chunks);
    chunks.filter_map(|chunk| finding_in(chunk.valid())).unique_by(|finding| finding.place)
}

/// It searches all the bytes for the two marks, so that a flood in any encoding costs little.
fn marked_lines(stderr: &[u8]) -> Vec<&[u8]> {
    let mut lines = Vec::new();
    let mut end = 0;
    for mark in find_iter(stderr, RUNTIME_ERROR).merge(find_iter(stderr, SUMMARY)) {
        if mark >= end {
            let start = memrchr(b'\n', &stderr[..mark]).map_or(0, |line_break| line_break + 1);
            end = memchr(b'\n', &stderr[mark..]).map_or(stderr.len(), |length| mark + length);
            lines.push(stderr[start..end].trim_ascii_end());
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
