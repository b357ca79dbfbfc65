//! What a run earns, and why.

use std::fmt;

use itertools::{EitherOrBoth, Itertools};

use crate::run::{End, Run};

const SHOWN_LINES: usize = 8;
const SHOWN_BYTES: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn of(run: &Run, expected: &[u8]) -> Verdict {
        match run.end {
            End::Success if significant(&run.stdout).eq(significant(expected)) => Verdict::Accepted,
            End::Success | End::TooMuchOutput => Verdict::WrongAnswer,
            End::OutOfTime => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::Failure(_) => Verdict::RuntimeError,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
        })
    }
}

/// The lines of an output, less the white space at the end of each and of the whole.
fn significant(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.trim_ascii_end().split(|&byte: &u8| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// How a failed run ended, and the expected output beside the actual one.
pub fn explain(run: &Run, expected: &[u8]) -> String {
    let mut text: String = String::new();
    if run.end != End::Success {
        text += &format!("The program {}.\n", run.end);
        let stderr: String = String::from_utf8_lossy(&run.stderr).into_owned();
        let mut lines: Vec<&str> = stderr.trim().lines().collect();
        // Some languages give the cause first, and some last.
        if lines.len() > SHOWN_LINES {
            lines.splice(SHOWN_LINES / 2..lines.len() - SHOWN_LINES / 2, ["..."]);
        }
        for line in lines {
            text +=
                &format!("stderr: {}\n", printable(&line.chars().take(160).collect::<String>()));
        }
    }
    text + &side_by_side(expected, &run.stdout)
}

fn side_by_side(expected: &[u8], actual: &[u8]) -> String {
    let [expected, actual]: [Vec<&[u8]>; 2] = [expected, actual]
        .map(|output: &[u8]| output.split_inclusive(|&byte: &u8| byte == b'\n').collect());
    let mut rows: Vec<(String, String, bool)> = vec![("expected".into(), "actual".into(), false)];
    for pair in expected.iter().copied().zip_longest(actual.iter().copied()) {
        let (left, right): (&[u8], &[u8]) = EitherOrBoth::or_default(pair);
        let differs: bool = left.trim_ascii_end() != right.trim_ascii_end();
        // Lines past the first few are shown only to reach the first difference.
        if rows.len() <= SHOWN_LINES
            || (differs && rows.iter().all(|row: &(String, String, bool)| !row.2))
        {
            rows.push((quoted(left), quoted(right), differs));
        }
    }
    let width: usize =
        rows.iter().map(|row: &(String, String, bool)| row.0.len()).fold(0, usize::max);
    rows.into_iter()
        .map(|(left, right, differs): (String, String, bool)| {
            format!("{left:width$}  {}  {right}\n", if differs { '≠' } else { ' ' })
        })
        .collect()
}

fn quoted(line: &[u8]) -> String {
    match line.len() {
        0 => "(nothing)".into(),
        1..=SHOWN_BYTES => format!("\"{}\"", line.escape_ascii()),
        length => format!("\"{}\"... ({length} bytes)", line[..SHOWN_BYTES].escape_ascii()),
    }
}

/// Text from outside, with control characters but for line feeds and tabs spelled out.
pub fn printable(text: &str) -> String {
    let mut shown: String = String::new();
    for letter in text.chars() {
        if letter.is_control() && !matches!(letter, '\n' | '\t') {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}
