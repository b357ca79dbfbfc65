//! The report of a failed run.

use itertools::Itertools;
use regex_lite::Regex;

use crate::run::{End, Run};

const SHOWN_LINES: usize = 8;
const SHOWN_BYTES: usize = 40;
const SHOWN_COLUMNS: usize = 160;

/// How a run ended, its stderr, any hint, and the expected output beside the actual one.
/// `names_a_file` says whether the source seems to open one.
pub fn explain(run: &Run, answer: &str, names_a_file: bool) -> String {
    let mut lines = Vec::new();
    if run.end != End::Success {
        lines.push(format!("The program {}.", run.end));
    } else if String::from_utf8_lossy(&run.stdout).split_whitespace().eq(answer.split_whitespace())
    {
        lines.push("Only the white space differs.".into());
    }
    lines.extend(stderr_lines(&run.stderr).iter().map(|line| format!("stderr: {line}")));
    let missed_a_file = Regex::new(r"\w\.(in|txt)\b").expect("it is valid").is_match(&run.stderr);
    if run.stdout.is_empty() && (names_a_file || missed_a_file) {
        lines.push("hint: this judge uses stdin and stdout, and provides no files.".into());
    }
    lines.extend(side_by_side(answer.as_bytes(), &run.stdout));
    lines.join("\n") + "\n"
}

/// The start and the end, since some languages give the cause first and some last.
fn stderr_lines(stderr: &str) -> Vec<String> {
    let mut lines = stderr.trim().lines().collect_vec();
    if lines.len() > SHOWN_LINES {
        // A long stack trace would push the cause out of the end.
        lines.dedup_by(|one, other| {
            [one, other].iter().all(|it| it.trim_start().starts_with("at "))
        });
    }
    let lines = elide(lines, SHOWN_LINES / 2, SHOWN_LINES, "...");
    let shorten = |line: &str| elide(line.chars().collect(), SHOWN_COLUMNS, SHOWN_COLUMNS, '…');
    lines.into_iter().map(|line| printable(&String::from_iter(shorten(line)))).collect()
}

/// Keeps the `first` and the `last` few items, with `gap` in place of any others.
pub fn elide<T>(mut items: Vec<T>, first: usize, last: usize, gap: T) -> Vec<T> {
    if items.len() > first + last + 1 {
        items.splice(first..items.len() - last, [gap]);
    }
    items
}

/// The first few lines of both, and the first that differs.
pub fn side_by_side(expected: &[u8], actual: &[u8]) -> Vec<String> {
    let [expected, actual] = [expected, actual].map(|it| it.split_inclusive(|&byte| byte == b'\n'));
    let mut rows = vec![("expected".to_owned(), ' ', "actual".to_owned())];
    let mut seen_difference = false;
    for (pair, number) in expected.zip_longest(actual).zip(1..) {
        let (left, right) = pair.or_default();
        let differs = left.trim_ascii_end() != right.trim_ascii_end();
        let sign = if differs { '≠' } else { ' ' };
        if number <= SHOWN_LINES {
            rows.push((quoted(left), sign, quoted(right)));
        } else if differs && !seen_difference {
            rows.push((quoted(left), sign, format!("{} (line {number})", quoted(right))));
        }
        seen_difference |= differs;
    }
    let width = rows.iter().map(|(left, ..)| left.len()).fold(0, usize::max);
    rows.iter().map(|(left, sign, right)| format!("{left:width$}  {sign}  {right}")).collect()
}

fn quoted(line: &[u8]) -> String {
    match line.len() {
        0 => "(nothing)".into(),
        1..=SHOWN_BYTES => format!("\"{}\"", line.escape_ascii()),
        length => format!("\"{}\"... ({length} bytes)", line[..SHOWN_BYTES].escape_ascii()),
    }
}

/// Text from outside, with its control characters escaped, except for line breaks and tabs.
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
