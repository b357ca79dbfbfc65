//! The online judges, and how each compares output.

use std::iter;

use derive_more::Display;
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Site {
    Baekjoon,
    Luogu,
}

impl Site {
    /// Baekjoon takes a space for a line break, and a line break for a space.
    pub fn accepts(self, output: &[u8], answer: &str) -> bool {
        let line_break = match self {
            Site::Baekjoon => b' ',
            Site::Luogu => b'\n',
        };
        self.matches(output, answer, line_break)
    }

    /// The same, but each line must break where the answer's does.
    pub fn accepts_line_for_line(self, output: &[u8], answer: &str) -> bool {
        self.matches(output, answer, b'\n')
    }

    /// What to say of a wrong output, if it has the answer's words.
    pub fn spacing_as_cause(self, output: &[u8], answer: &str) -> Option<String> {
        if !String::from_utf8_lossy(output).split_whitespace().eq(answer.split_whitespace()) {
            return None;
        }
        Some(match self.wrong_padding(output, answer) {
            Some(padding) => padding.to_string(),
            None => "Only the white space differs.".into(),
        })
    }

    /// Whether the two agree when each line break counts as the byte `line_break`.
    fn matches(self, output: &[u8], answer: &str, line_break: u8) -> bool {
        self.joined(output, line_break) == self.joined(answer.as_bytes(), line_break)
            && self.wrong_padding(output, answer).is_none()
    }

    /// The trimmed lines, each followed by `line_break`.
    fn joined(self, text: &[u8], line_break: u8) -> Vec<u8> {
        let mut joined = Vec::with_capacity(text.len() + 1);
        for line in self.lines(text) {
            joined.extend_from_slice(self.trim_end(line));
            joined.push(line_break);
        }
        joined
    }

    /// On Baekjoon a line may end in one space more or fewer than the answer's. The lines pair up
    /// only until one breaks in another place, and nothing is known of the rule after that.
    fn wrong_padding(self, output: &[u8], answer: &str) -> Option<Padding> {
        if self != Site::Baekjoon {
            return None;
        }
        iter::zip(self.lines(answer.as_bytes()), self.lines(output))
            .take_while(|(expected, actual)| self.trim_end(expected) == self.trim_end(actual))
            .zip(1..)
            .map(|((expected, actual), line)| Padding {
                line,
                expected: self.spaces_at_end(expected),
                actual: self.spaces_at_end(actual),
            })
            .find(|padding| padding.expected.abs_diff(padding.actual) > 1)
    }

    /// Any tabs or CRs among them do not count.
    fn spaces_at_end(self, line: &[u8]) -> usize {
        let end = &line[self.trim_end(line).len()..];
        end.iter().filter(|&&byte| byte == b' ').count()
    }

    /// The text's lines, without what the judge ignores at the end of the whole.
    fn lines(self, text: &[u8]) -> impl Iterator<Item = &[u8]> {
        self.trim_end(text).split(|&byte| byte == b'\n')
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
