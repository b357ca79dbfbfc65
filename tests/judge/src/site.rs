//! The online judges, and how each compares output.

use derive_more::Display;
use serde::Deserialize;

use crate::lines::{line_pairs, lines, LinePair};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Site {
    Baekjoon,
    Luogu,
}

/// How a line of the output differs from the answer's. The later kind matters more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Difference {
    /// Only in the white space at its end.
    AtEnd,
    InText,
}

impl Site {
    /// Baekjoon takes a space for a line break, and a line break for a space.
    pub fn accepts(self, output: &[u8], answer: &str) -> bool {
        match self {
            Site::Baekjoon => {
                self.joined(output) == self.joined(answer.as_bytes())
                    && self.wrong_paddings(output, answer).next().is_none()
            }
            Site::Luogu => self.accepts_line_for_line(output, answer),
        }
    }

    /// The same, but each line must break where the answer's does.
    pub fn accepts_line_for_line(self, output: &[u8], answer: &str) -> bool {
        self.differences(output, answer).all(|difference| difference.is_none())
    }

    /// For each line, any difference that this site counts. It leaves out the blank lines that the
    /// site ignores at the end.
    pub fn differences<'a>(
        self,
        output: &'a [u8],
        answer: &'a str,
    ) -> impl Iterator<Item = Option<Difference>> + 'a {
        let mut paddings = self.wrong_paddings(output, answer).peekable();
        self.trimmed_pairs(output, answer).map(move |pair| {
            let wrong_padding = paddings.next_if(|padding| padding.line == pair.number);
            if self.has_same_text(&pair) && wrong_padding.is_none() {
                None
            } else if pair.expected.trim_ascii_end() == pair.actual.trim_ascii_end() {
                Some(Difference::AtEnd)
            } else {
                Some(Difference::InText)
            }
        })
    }

    /// What to say of a wrong output, if it has the answer's words.
    pub fn spacing_as_cause(self, output: &[u8], answer: &str) -> Option<String> {
        if !String::from_utf8_lossy(output).split_whitespace().eq(answer.split_whitespace()) {
            return None;
        }
        Some(match self.wrong_paddings(output, answer).next() {
            Some(padding) => padding.to_string(),
            None => "Only the white space differs.".into(),
        })
    }

    /// The trimmed lines, each followed by a space.
    fn joined(self, text: &[u8]) -> Vec<u8> {
        let mut joined = Vec::with_capacity(text.len() + 1);
        for line in lines(self.trim_end(text)) {
            joined.extend_from_slice(self.trim_end(line));
            joined.push(b' ');
        }
        joined
    }

    /// On Baekjoon a line may end in one space more or fewer than the answer's. The lines pair up
    /// only until one breaks in another place, and nothing is known of the rule after that.
    fn wrong_paddings<'a>(
        self,
        output: &'a [u8],
        answer: &'a str,
    ) -> impl Iterator<Item = Padding> + 'a {
        self.trimmed_pairs(output, answer)
            .take_while(move |pair| self == Site::Baekjoon && self.has_same_text(pair))
            // The end of either whole text is free.
            .take_while(|pair| pair.expected.ends_with(b"\n") && pair.actual.ends_with(b"\n"))
            .map(move |LinePair { number, expected, actual }| Padding {
                line: number,
                expected: self.spaces_at_end(expected),
                actual: self.spaces_at_end(actual),
            })
            .filter(|padding| padding.expected.abs_diff(padding.actual) > 1)
    }

    fn has_same_text(self, pair: &LinePair) -> bool {
        self.trim_end(pair.expected) == self.trim_end(pair.actual)
    }

    /// Any tabs or CRs among them do not count.
    fn spaces_at_end(self, line: &[u8]) -> usize {
        let end = &line[self.trim_end(line).len()..];
        end.iter().filter(|&&byte| byte == b' ').count()
    }

    /// They lack what the site ignores at the end of each whole text.
    fn trimmed_pairs<'a>(
        self,
        output: &'a [u8],
        answer: &'a str,
    ) -> impl Iterator<Item = LinePair<'a>> {
        line_pairs(self.trim_end(output), self.trim_end(answer.as_bytes()))
    }

    fn trim_end(self, text: &[u8]) -> &[u8] {
        let ignored: &[u8] = match self {
            Site::Baekjoon => b" \t\x0C\r\n",
            Site::Luogu => b" \0\r\n",
        };
        let last_kept = text.iter().rposition(|byte| !ignored.contains(byte));
        &text[..last_kept.map_or(0, |last| last + 1)]
    }
}

impl TryFrom<String> for Site {
    type Error = String;

    fn try_from(name: String) -> Result<Site, String> {
        match name.to_lowercase().as_str() {
            "baekjoon" => Ok(Site::Baekjoon),
            "luogu" => Ok(Site::Luogu),
            _ => Err(format!("unknown site {name:?}, expected \"baekjoon\" or \"luogu\"")),
        }
    }
}

/// How many spaces a line ends in, in the answer and in the output.
#[derive(Display)]
#[display(
    "Spaces at the end of line {line}: expected {expected} (give or take one), found {actual}."
)]
struct Padding {
    line: usize,
    expected: usize,
    actual: usize,
}
