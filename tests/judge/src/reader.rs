//! The validators' reader. It shares no code with the submissions' scanner.

use std::fmt::Display;
use std::ops::RangeInclusive;

use anyhow::{anyhow, Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// One space between values, and one LF after each line.
    Exact,
    /// Any white space, with or without a byte-order mark or a final 0x1A.
    Loose,
}

pub struct Reader {
    text: String,
    spacing: Spacing,
    at: usize,
    /// Where the value last looked at begins.
    mark: usize,
    /// What has been read, spaced exactly.
    tidy: String,
}

impl Reader {
    pub fn new(text: &[u8], spacing: Spacing) -> Reader {
        let mut text: String = String::from_utf8_lossy(text).into_owned();
        if spacing == Spacing::Loose {
            let inner: &str = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
            text = inner.replace("\r\n", "\n").replace('\r', "\n");
        }
        Reader { text, spacing, at: 0, mark: 0, tidy: String::new() }
    }

    pub fn exact(text: &str) -> Reader {
        Reader::new(text.as_bytes(), Spacing::Exact)
    }

    /// Reads a number written the plain way: no plus sign and no leading zero.
    pub fn number(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64> {
        self.separator()?;
        let word: &str = self.word();
        let value: Option<i64> = word.parse().ok();
        match value {
            Some(value) if range.contains(&value) && value.to_string() == word => {
                self.accept(word.len());
                Ok(value)
            }
            _ => Err(self.expected(format!("{what} from {} to {}", range.start(), range.end()))),
        }
    }

    /// Reads one word of `count` digits. Loosely, spaces may part every digit from the next.
    pub fn digits(&mut self, count: usize, range: RangeInclusive<i64>) -> Result<Vec<i64>> {
        self.separator()?;
        let spaced: bool = self.spacing == Spacing::Loose && self.word().len() == 1;
        let mut digits: Vec<i64> = Vec::new();
        while digits.len() < count {
            self.skip(|next: char| next.is_whitespace() && next != '\n');
            let word: &str = self.word();
            let values: Vec<i64> =
                word.bytes().map(|byte: u8| i64::from(byte) - i64::from(b'0')).collect();
            if word.len() != (if spaced { 1 } else { count })
                || !values.iter().all(|value: &i64| range.contains(value))
            {
                return Err(self.expected(format!(
                    "{count} digits from {} to {}",
                    range.start(),
                    range.end()
                )));
            }
            self.accept(word.len());
            digits.extend(values);
        }
        Ok(digits)
    }

    pub fn end_line(&mut self) -> Result<()> {
        if self.spacing == Spacing::Exact {
            self.exactly('\n', "a line feed")?;
        }
        self.tidy.push('\n');
        Ok(())
    }

    /// Checks that nothing is left, and returns all that was read, spaced exactly.
    pub fn finish(mut self) -> Result<String> {
        self.skip(char::is_whitespace);
        if self.at < self.text.len() {
            return Err(self.expected("the end of the file"));
        }
        Ok(self.tidy)
    }

    /// An error at the value last read.
    pub fn invalid(&self, why: impl Display) -> Error {
        let before: &str = &self.text[..self.mark];
        let column: usize = before.chars().rev().take_while(|&next: &char| next != '\n').count();
        anyhow!("line {}, column {}: {why}", before.matches('\n').count() + 1, column + 1)
    }

    fn separator(&mut self) -> Result<()> {
        if !self.tidy.is_empty() && !self.tidy.ends_with('\n') {
            if self.spacing == Spacing::Exact {
                self.exactly(' ', "a space and another value")?;
            }
            self.tidy.push(' ');
        }
        self.skip(char::is_whitespace);
        Ok(())
    }

    fn exactly(&mut self, wanted: char, name: &str) -> Result<()> {
        if !self.text[self.at..].starts_with(wanted) {
            return Err(self.expected(name));
        }
        self.at += 1;
        Ok(())
    }

    fn skip(&mut self, blank: fn(char) -> bool) {
        if self.spacing == Spacing::Loose {
            self.at = self.text.len() - self.text[self.at..].trim_start_matches(blank).len();
        }
    }

    fn word(&self) -> &str {
        self.text[self.at..].split(char::is_whitespace).next().unwrap_or_default()
    }

    fn accept(&mut self, length: usize) {
        self.mark = self.at;
        self.at += length;
        self.tidy += &self.text[self.mark..self.at];
    }

    fn expected(&mut self, what: impl Display) -> Error {
        self.mark = self.at;
        let found: String = match (self.text[self.at..].chars().next(), self.word()) {
            (None, _) => "the end of the file".into(),
            _ if self.text.starts_with("\u{fffd}\u{fffd}") && self.text.contains('\0') => {
                "UTF-16".into()
            }
            (Some(blank), "") => format!("{blank:?}"),
            (_, word) => format!(
                "{:?}",
                console::truncate_str(&word.chars().take(61).collect::<String>(), 60, "...")
            ),
        };
        self.invalid(format!("expected {what}, found {found}"))
    }
}
