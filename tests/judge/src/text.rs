//! Makes text from outside fit to show: short enough, and with no control characters.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;

use console::measure_text_width;
use itertools::Itertools;

use crate::sanitizer;

/// The most bytes of a line or a word that are shown, but for the rest of the last character.
pub const WIDEST: usize = 40;

/// How much of a long text is shown.
#[derive(Clone, Copy)]
pub struct Detail {
    pub lines: usize,
    /// The width of the screen.
    pub columns: usize,
}

impl Detail {
    /// For a pipe.
    pub const FULL: Detail = Detail { lines: 8, columns: usize::MAX };

    /// The room for each of two texts on a line, after what goes round them.
    pub fn half_line(self, most: usize) -> usize {
        (self.columns.saturating_sub(20) / 2).clamp(8, most)
    }
}

/// Tells the user something beside the result. It goes to stderr, since programs read stdout.
pub fn note(message: impl Display) {
    tell(note_line(message));
}

pub fn note_line(message: impl Display) -> String {
    format!("note: {}\n", printable(&message.to_string()))
}

/// A list for a note: the first few names, and a count of the rest.
pub fn first_few(names: impl ExactSizeIterator<Item = String>) -> String {
    const MOST_NAMED: usize = 5;
    let unnamed = names.len().saturating_sub(MOST_NAMED);
    let list = names.take(MOST_NAMED).join(", ");
    if unnamed == 0 {
        return list;
    }
    format!("{list} and {unnamed} more")
}

/// Writes to stderr. Unlike `eprint!`, it does not panic if that is closed.
pub fn tell(text: impl Display) {
    let _ = write!(io::stderr(), "{text}");
}

/// Escapes the control characters, except for line breaks and tabs.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.replace("\r\n", "\n").chars() {
        if letter.is_control() && !matches!(letter, '\n' | '\t') {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// The bytes as they would be written in a literal, but with each visible character as it is.
pub fn escaped(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        shown.extend(chunk.valid().chars().map(escaped_letter));
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown
}

/// Rust's own escaping knows the controls and the odd spaces, but not the blanks that count as
/// letters or signs. Those have no width, apart from a Hangul filler and an empty Braille cell.
fn escaped_letter(letter: char) -> String {
    let text = letter.to_string();
    let is_blank = measure_text_width(&text) == 0 || matches!(letter, '\u{115f}' | '\u{2800}');
    if is_blank || letter.escape_debug().len() > 1 {
        return text.as_bytes().escape_ascii().to_string();
    }
    text
}

/// Some bytes of a line or a word in quotes, with dots where it goes on.
pub fn excerpt(line: &[u8], start: usize, length: usize) -> String {
    if line.is_empty() {
        return "(nothing)".into();
    }
    let (start, end) = (boundary(line, start), boundary(line, start + length));
    let before = if start > 0 { "..." } else { "" };
    let after = if end < line.len() { "..." } else { "" };
    format!("{before}\"{}\"{after}", escaped(&line[start..end]))
}

/// The first place from `at` on that is not inside a character, or else the end of the line.
pub fn boundary(line: &[u8], at: usize) -> usize {
    let continuation = line.iter().skip(at).take(3).take_while(|byte| matches!(byte, 0x80..=0xbf));
    line.len().min(at + continuation.count())
}

/// How many bytes two texts have in common before they first differ.
pub fn shared_start(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// What a program said, with a label on each line.
pub fn labelled(label: &str, text: &str, detail: Detail) -> String {
    let each_end = detail.half_line(160);
    let mut shown = String::new();
    for line in telling_lines(text, detail.lines) {
        let short = String::from_iter(elide(line.chars().collect(), each_end, each_end, '…'));
        shown += &format!("{label}: {}\n", printable(&short));
    }
    shown
}

/// The start and the end, since some languages give the cause first and some last. Any finding of
/// a sanitizer's that lies between them follows.
fn telling_lines(text: &str, count: usize) -> Vec<&str> {
    let mut lines = sanitizer::without_memory_map(text).trim().lines().collect_vec();
    if lines.len() > count {
        // A long stack trace would push the cause out of the end.
        lines.dedup_by(|one, other| is_stack_frame(one) && is_stack_frame(other));
    }
    let mut lines = elide(lines, count / 2, count, "...");
    for finding in sanitizer::findings(text.as_bytes()) {
        if !lines.iter().any(|line| line.contains(finding.text)) {
            lines.push(finding.text);
        }
    }
    lines
}

fn is_stack_frame(line: &str) -> bool {
    line.trim_start().starts_with("at ")
}

/// Keeps the `first` and the `last` few items, with `gap` in place of any others.
pub fn elide<T>(mut items: Vec<T>, first: usize, last: usize, gap: T) -> Vec<T> {
    if items.len() > first + last + 1 {
        items.splice(first..items.len() - last, [gap]);
    }
    items
}

/// Cuts a long text down to 64 KiB at each end, with a sanitizer's findings in the gap.
pub fn keep_ends(text: &mut Vec<u8>) {
    const END: usize = 1 << 16;
    if text.len() <= 4 * END {
        return;
    }
    let cut = END..text.len() - END;
    let mut gap = String::from("\n...\n");
    for finding in sanitizer::findings(whole_lines(text, &cut)) {
        if gap.len() + finding.text.len() < END {
            gap += finding.text;
            gap += "\n...\n";
        }
    }
    text.splice(cut, gap.bytes());
}

/// A part of the text, with the rest of its first line and of its last.
fn whole_lines<'a>(text: &'a [u8], part: &Range<usize>) -> &'a [u8] {
    let before = text[..part.start].iter().rev().take_while(|&&byte| byte != b'\n').count();
    let after = text[part.end..].iter().take_while(|&&byte| byte != b'\n').count();
    &text[part.start - before..part.end + after]
}
