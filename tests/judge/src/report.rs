//! The report of a failed run.

use console::{measure_text_width, pad_str, truncate_str, Alignment};
use itertools::Itertools;

use crate::cases::Case;
use crate::helper;
use crate::run::{End, MIB};
use crate::site::{Difference, LinePair, Site};
use crate::text::{boundary, elide, excerpt, labelled, printable, shared_start, Detail, WIDEST};
use crate::verdict::Outcome;

/// How the message of a fixture's test starts, if the output is at fault.
pub const WRONG_ANSWER: &str = "The answer is wrong.";
const CRLF: &str =
    "hint: the input has CRLF. Save the file with LF if the online judge's has none.\n";

/// How a run ended, its stderr, any hint, and the expected output beside the actual one.
pub fn explain(outcome: &Outcome, detail: Detail) -> String {
    let mut report = String::new();
    if let Some(cause) = &outcome.cause {
        report += &format!("{cause}\n");
    }
    report += &labelled("stderr", &outcome.run.stderr, detail);
    if let Some(hint) = outcome.hint {
        report += &format!("hint: {hint}\n");
    }
    report += hint_on_crlf(&outcome.case);
    report + &side_by_side(&outcome.run.stdout, &outcome.case.answer, outcome.rule, detail)
}

/// The message of a fixture's test: the `cause`, the input, any stderr, and both outputs,
/// which are marked by the `rule` of a site unless a checker replaces it.
pub fn failed_fixture(
    cause: &str,
    case: &Case,
    rule: Option<Site>,
    stdout: &[u8],
    stderr: &str,
) -> String {
    let detail = Detail { lines: 20, columns: 200 };
    let input = input_of(case, detail);
    let stderr = labelled("stderr", stderr, detail);
    let outputs = side_by_side(stdout, &case.answer, rule, detail);
    format!("{cause}\ninput: {input}\n{stderr}{}{outputs}", hint_on_crlf(case))
}

/// How that message starts if the run did not reach a good end.
pub fn bad_end(end: &End) -> String {
    let (seconds, mib) = (helper::LIMITS.time.as_secs(), helper::LIMITS.memory / MIB);
    match end {
        End::Success | End::Failure(_) => format!("The program {end}."),
        End::TooMuchOutput { .. } => format!("The program {end}. It was stopped."),
        End::OutOfTime | End::Idle => format!("The program {end}. It was stopped at {seconds} s."),
        End::OutOfMemory => format!("The program {end}. It was stopped at {mib} MiB."),
    }
}

/// An editor may have added the CRs.
fn hint_on_crlf(case: &Case) -> &'static str {
    if case.input.contains(&b'\r') {
        CRLF
    } else {
        ""
    }
}

/// How to get the input, and then its first few lines and its last.
pub fn input_of(case: &Case, detail: Detail) -> String {
    let input = printable(&String::from_utf8_lossy(&case.input));
    let lines = elide(input.lines().collect(), detail.lines, 1, "...");
    let input = lines.iter().map(|line| truncate_str(line, detail.columns, "...")).join("\n");
    format!("{}\n\n{input}\n", printable(&case.origin.to_string()))
}

/// The first few lines of both, and the first that differs. If that differs only at its end, the
/// first whose text differs is shown too. If either is cut short, a window on its difference follows.
pub fn side_by_side(output: &[u8], answer: &str, rule: Option<Site>, detail: Detail) -> String {
    let bytes = detail.half_line(WIDEST);
    let mut rows = vec![Row { left: "expected".into(), sign: ' ', right: "actual".into() }];
    let mut windows = String::new();
    let mut worst = None;
    for pair in line_pairs(output, answer, rule) {
        // `None`, for no difference, is less than any `Some`.
        let is_worse = pair.difference > worst;
        if pair.number <= detail.lines {
            rows.push(Row::of(&pair, bytes));
        } else if is_worse {
            let mut row = Row::of(&pair, bytes);
            row.right += &format!(" (line {})", pair.number);
            rows.push(row);
        } else if worst == Some(Difference::InText) {
            break;
        }
        if is_worse {
            windows += &window(&pair, bytes);
            worst = pair.difference;
        }
    }
    table(&rows) + &windows
}

/// With no `rule`, a checker decides. Baekjoon's then stands in, but no line's end counts.
fn line_pairs<'a>(
    output: &'a [u8],
    answer: &'a str,
    rule: Option<Site>,
) -> impl Iterator<Item = LinePair<'a>> {
    rule.unwrap_or(Site::Baekjoon).line_pairs(output, answer).update(move |pair| {
        if rule.is_none() && pair.difference == Some(Difference::AtEnd) {
            pair.difference = None;
        }
    })
}

struct Row {
    left: String,
    sign: char,
    right: String,
}

impl Row {
    fn of(pair: &LinePair, bytes: usize) -> Row {
        let sign = if pair.difference.is_some() { '≠' } else { ' ' };
        Row { left: start_of(pair.expected, bytes), sign, right: start_of(pair.actual, bytes) }
    }
}

fn table(rows: &[Row]) -> String {
    let width = rows.iter().map(|row| measure_text_width(&row.left)).max().unwrap_or(0);
    let mut table = String::new();
    for Row { left, sign, right } in rows {
        table += &format!("{}  {sign}  {right}\n", pad_str(left, width, Alignment::Left, None));
    }
    table
}

/// Both lines around their first difference, if that lies past what a row shows.
fn window(pair: &LinePair, bytes: usize) -> String {
    let same = shared_start(pair.expected, pair.actual);
    if same < bytes {
        return String::new();
    }
    let before = pair.expected[..same].utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let heading = format!("Line {} differs from column {}:", pair.number, before.count() + 1);
    let expected = excerpt(pair.expected, same - bytes / 2, bytes);
    let actual = excerpt(pair.actual, same - bytes / 2, bytes);
    format!("{heading}\n  expected {expected}\n  actual   {actual}\n")
}

/// A line that is cut also gets its length, unless the screen is narrow.
fn start_of(line: &[u8], bytes: usize) -> String {
    let start = excerpt(line, 0, bytes);
    if boundary(line, bytes) < line.len() && bytes == WIDEST {
        return format!("{start} ({} bytes)", line.len());
    }
    start
}
