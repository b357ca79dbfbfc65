//! The online judges, and how each compares output.

use derive_more::Display;
use itertools::Itertools;
use memchr::memchr_iter;
use serde::Deserialize;

use crate::words::{words, WrongWord};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Site {
    Baekjoon,
    Luogu,
}

/// The same line of an answer and an output, with its line break. It is empty in one that has ended.
pub struct LinePair<'a> {
    pub number: usize,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
    pub difference: Option<Difference>,
}

/// How a line of the output differs from the answer's. The later kind matters more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Difference {
    /// Only in the white space at its end.
    AtEnd,
    InText,
}

impl Difference {
    fn between(expected: &[u8], actual: &[u8]) -> Difference {
        if expected.trim_ascii_end() == actual.trim_ascii_end() {
            Difference::AtEnd
        } else {
            Difference::InText
        }
    }
}

impl Site {
    /// Baekjoon takes a space for a line break, and a line break for a space.
    pub fn accepts(self, output: &[u8], answer: &str) -> bool {
        match self {
            Site::Baekjoon => {
                self.joined(output) == self.joined(answer.as_bytes())
                    && self.wrong_padding(output, answer).is_none()
            }
            Site::Luogu => self.accepts_line_for_line(output, answer),
        }
    }

    /// The same, but each line must break where the answer's does.
    pub fn accepts_line_for_line(self, output: &[u8], answer: &str) -> bool {
        self.line_pairs(output, answer).all(|pair| pair.difference.is_none())
    }

    /// Every line, with any difference that this site counts.
    ///
    /// On Baekjoon a line may end in one space more or fewer than the answer's. The lines pair up
    /// only until one breaks in another place, and nothing is known of the rule after that.
    pub fn line_pairs<'a>(
        self,
        output: &'a [u8],
        answer: &'a str,
    ) -> impl Iterator<Item = LinePair<'a>> {
        let answer = answer.as_bytes();
        let last_line = self.last_line(output).min(self.last_line(answer));
        let mut counts_spaces = self == Site::Baekjoon;
        lines(answer).zip_longest(lines(output)).zip(1..).map(move |(pair, number)| {
            let (expected, actual) = pair.or_default();
            let mut difference = None;
            if expected != actual {
                let same_text = self.trim_end(expected) == self.trim_end(actual);
                counts_spaces &= same_text && number < last_line;
                let spaces_off = self.spaces_at_end(expected).abs_diff(self.spaces_at_end(actual));
                if !same_text || (counts_spaces && spaces_off > 1) {
                    difference = Some(Difference::between(expected, actual));
                }
            }
            LinePair { number, expected, actual, difference }
        })
    }

    /// What to say of a wrong output, if only its spacing is wrong or a table would hide the word.
    pub fn cause(self, output: &[u8], answer: &str) -> Option<String> {
        if !String::from_utf8_lossy(output).split_whitespace().eq(answer.split_whitespace()) {
            return self.hidden_word(output, answer).map(|word| format!("{word}."));
        }
        Some(match self.wrong_padding(output, answer) {
            Some(padding) => padding.to_string(),
            None => "Only the white space differs.".into(),
        })
    }

    /// The first wrong word, if in either text it lies past the first line whose text differs. A
    /// word that a text lacks lies at its end.
    fn hidden_word<'a>(self, output: &'a [u8], answer: &'a str) -> Option<WrongWord<'a>> {
        let line = self
            .line_pairs(output, answer)
            .find(|pair| pair.difference == Some(Difference::InText))?;
        let answer = answer.as_bytes();
        let is_on_line =
            |word: &[u8], text| !word.is_empty() || self.last_line(text) <= line.number;
        match self.wrong_word(line.actual, line.expected) {
            Some(word) if is_on_line(word.actual, output) && is_on_line(word.expected, answer) => {
                None
            }
            _ => self.wrong_word(output, answer),
        }
    }

    /// What this site ignores at the end of a line is no part of a word.
    fn wrong_word<'a>(self, output: &'a [u8], answer: &'a [u8]) -> Option<WrongWord<'a>> {
        let words_of = |text| lines(text).flat_map(move |line| words(self.trim_end(line)));
        let (place, (expected, actual)) = words_of(answer)
            .zip_longest(words_of(output))
            .map(|pair| pair.or_default())
            .find_position(|(expected, actual)| expected != actual)?;
        Some(WrongWord { number: place + 1, expected, actual })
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

    /// The first line that differs, if only its count of spaces is wrong.
    fn wrong_padding(self, output: &[u8], answer: &str) -> Option<Padding> {
        let LinePair { number, expected, actual, .. } =
            self.line_pairs(output, answer).find(|pair| pair.difference.is_some())?;
        (self.trim_end(expected) == self.trim_end(actual)).then(|| Padding {
            line: number,
            expected: self.spaces_at_end(expected),
            actual: self.spaces_at_end(actual),
        })
    }

    /// Any tabs or CRs among them do not count.
    fn spaces_at_end(self, line: &[u8]) -> usize {
        let end = &line[self.trim_end(line).len()..];
        end.iter().filter(|&&byte| byte == b' ').count()
    }

    /// The number of the last line that is not blank. Its end is that of the whole, which is free.
    fn last_line(self, text: &[u8]) -> usize {
        memchr_iter(b'\n', self.trim_end(text)).count() + 1
    }

    fn trim_end(self, text: &[u8]) -> &[u8] {
        let is_ignored = |byte: &u8| match self {
            Site::Baekjoon => matches!(byte, b' ' | b'\t' | b'\x0C' | b'\r' | b'\n'),
            Site::Luogu => matches!(byte, b' ' | b'\0' | b'\r' | b'\n'),
        };
        let last_kept = text.iter().rposition(|byte| !is_ignored(byte));
        &text[..last_kept.map_or(0, |last| last + 1)]
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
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
