//! The report of a failed run.

use itertools::Itertools;

use crate::Outcome;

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
    fn half_line(self, most: usize) -> usize {
        (self.columns.saturating_sub(20) / 2).clamp(8, most)
    }
}

/// How a run ended, its stderr, any hint, and the expected output beside the actual one.
pub fn explain(outcome: &Outcome, detail: Detail) -> String {
    let cause = outcome.cause.as_ref().map_or(String::new(), |cause| format!("{cause}\n"));
    let hint = outcome.hint.map_or(String::new(), |hint| format!("hint: {hint}\n"));
    let outputs = side_by_side(outcome.case.answer.as_bytes(), &outcome.run.stdout, detail);
    cause + &stderr_lines(&outcome.run.stderr, detail) + &hint + &outputs
}

/// The start and the end, since some languages give the cause first and some last.
pub fn stderr_lines(stderr: &str, detail: Detail) -> String {
    let mut lines = stderr.trim().lines().collect_vec();
    if lines.len() > detail.lines {
        // A long stack trace would push the cause out of the end.
        let is_frame = |line: &str| line.trim_start().starts_with("at ");
        lines.dedup_by(|one, other| is_frame(one) && is_frame(other));
    }
    let lines = elide(lines, detail.lines / 2, detail.lines, "...");
    let kept = detail.half_line(160);
    let shorten = |line: &str| String::from_iter(elide(line.chars().collect(), kept, kept, '…'));
    lines.into_iter().map(|line| format!("stderr: {}\n", printable(&shorten(line)))).collect()
}

/// Keeps the `first` and the `last` few items, with `gap` in place of any others.
pub fn elide<T>(mut items: Vec<T>, first: usize, last: usize, gap: T) -> Vec<T> {
    if items.len() > first + last + 1 {
        items.splice(first..items.len() - last, [gap]);
    }
    items
}

/// The first few lines of both, and the first that differs. If that one is cut short, a window on
/// the difference follows.
pub fn side_by_side(expected: &[u8], actual: &[u8], detail: Detail) -> String {
    let [expected, actual] = [expected, actual].map(|text| text.split_inclusive(|&b| b == b'\n'));
    let mut rows = vec![("expected".to_owned(), ' ', "actual".to_owned())];
    let (bytes, mut first_difference) = (detail.half_line(40), None);
    let quoted = |line: &[u8]| match line.len() {
        length if length <= bytes || bytes < 40 => excerpt(line, 0, bytes),
        length => format!("{} ({length} bytes)", excerpt(line, 0, bytes)),
    };
    for (pair, number) in expected.zip_longest(actual).zip(1..) {
        let (left, right) = pair.or_default();
        let differs = left.trim_ascii_end() != right.trim_ascii_end();
        let sign = if differs { '≠' } else { ' ' };
        if number <= detail.lines {
            rows.push((quoted(left), sign, quoted(right)));
        } else if differs && first_difference.is_none() {
            rows.push((quoted(left), sign, format!("{} (line {number})", quoted(right))));
        }
        first_difference = first_difference.or(differs.then_some((number, left, right)));
    }
    let width = rows.iter().map(|(left, ..)| left.len()).fold(0, usize::max);
    let rows = rows.iter().map(|(left, sign, right)| format!("{left:width$}  {sign}  {right}\n"));
    let mut table = String::from_iter(rows);
    if let Some((number, left, right)) = first_difference {
        let same = left.iter().zip(right).take_while(|(one, other)| one == other).count();
        if same >= bytes {
            let [left, right] = [left, right].map(|line| excerpt(line, same - bytes / 2, bytes));
            let heading = format!("Line {number} differs from column {}:", same + 1);
            table += &format!("{heading}\n  expected {left}\n  actual   {right}\n");
        }
    }
    table
}

/// Some bytes of a line in quotes, with dots where it goes on.
fn excerpt(line: &[u8], start: usize, length: usize) -> String {
    let end = line.len().min(start + length);
    let [before, after] = [start > 0, end < line.len()].map(|cut| if cut { "..." } else { "" });
    match line {
        [] => "(nothing)".into(),
        _ => format!("{before}\"{}\"{after}", line[start..end].escape_ascii()),
    }
}

/// Text from outside, with its control characters escaped, except for line breaks and tabs.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter.is_control() && !matches!(letter, '\n' | '\t') {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    text.replace("\r\n", "\n").chars().map(shown).collect()
}
