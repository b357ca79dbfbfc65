//! Reads an input value by value, and gives the line and the column of a fault.

use std::fmt::Display;
use std::ops::RangeInclusive;

use anyhow::{anyhow, ensure, Error, Result};
use itertools::Itertools;

use crate::grid::Grid;

/// The characters that the submissions look past. If the judge took them from the scanner, each
/// edit to that would rebuild it.
const NO_WIDTH: [char; 7] =
    ['\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// One space between values, one LF after each line, and no plus sign or leading zero.
    Exact,
    /// Whatever the submissions take.
    Lenient,
}

/// A broken promise of the statement.
#[derive(Debug)]
pub struct Fault {
    /// The place of the value at fault among all the input's values, counted from 0.
    pub value: usize,
    pub reason: String,
}

impl Fault {
    pub fn unless(holds: bool, value: usize, reason: impl Display) -> Result<(), Fault> {
        if holds {
            return Ok(());
        }
        Err(Fault { value, reason: reason.to_string() })
    }
}

pub struct Reader {
    text: String,
    spelling: Spelling,
    at: usize,
    /// Where each value read so far begins.
    starts: Vec<usize>,
    /// Whether the format has the next value start a line.
    new_line: bool,
    /// The first value that starts a line when it should not, or the other way round.
    misplaced: Option<usize>,
}

impl Reader {
    pub fn new(text: &[u8], spelling: Spelling) -> Reader {
        let text = match spelling {
            Spelling::Exact => String::from_utf8_lossy(text).into_owned(),
            Spelling::Lenient => {
                let text = String::from_utf8_lossy(text.strip_suffix(b"\x1a").unwrap_or(text));
                let plain = text.replace(NO_WIDTH, "").replace('\u{2212}', "-");
                plain.replace("\r\n", "\n").replace('\r', "\n")
            }
        };
        Reader { text, spelling, at: 0, starts: Vec::new(), new_line: true, misplaced: None }
    }

    /// Reads a word that `parse` accepts. `what` describes one in the error.
    pub fn word<T>(&mut self, what: impl Display, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
        self.separator()?;
        let word = self.peek_word();
        let value = parse(word).filter(|_| !word.is_empty()).ok_or_else(|| self.expected(what))?;
        let length = word.len();
        self.starts.push(self.at);
        self.at += length;
        Ok(value)
    }

    pub fn number(&mut self, what: &str, range: &RangeInclusive<i64>) -> Result<i64> {
        let exact = self.spelling == Spelling::Exact;
        self.word(format_args!("{what} from {} to {}", range.start(), range.end()), |word| {
            let value: i64 = word.parse().ok()?;
            let is_well_spelled = !exact || value.to_string() == word;
            (is_well_spelled && range.contains(&value)).then_some(value)
        })
    }

    /// Reads `height` lines of `width` numbers.
    pub fn grid(
        &mut self,
        height: usize,
        width: usize,
        what: &str,
        range: &RangeInclusive<i64>,
    ) -> Result<Grid<i64>> {
        let mut values = Vec::new();
        for _ in 0..height {
            for _ in 0..width {
                values.push(self.number(what, range)?);
            }
            self.end_line()?;
        }
        Ok(Grid { height, width, values })
    }

    /// Whether the next word is a single character that lenient spelling may take as part of a row.
    pub fn is_spaced(&self) -> bool {
        let next = self.text[self.at..].split_whitespace().next();
        self.spelling == Spelling::Lenient && next.is_some_and(|word| word.len() == 1)
    }

    /// The words that are left on this line or, if a line should start, on the next with any.
    pub fn peek_line(&self) -> impl Iterator<Item = &str> {
        let rest = &self.text[self.at..];
        let rest = if self.new_line { rest.trim_start() } else { rest };
        let pieces = rest.split_inclusive(char::is_whitespace);
        pieces.take_while_inclusive(|piece| !piece.ends_with('\n')).flat_map(str::split_whitespace)
    }

    pub fn end_line(&mut self) -> Result<()> {
        self.new_line = true;
        self.exactly('\n', "a line feed")
    }

    /// Checks that nothing is left.
    pub fn finish(mut self) -> Result<()> {
        self.skip_space();
        ensure!(self.at == self.text.len(), self.expected("the end of the file"));
        Ok(())
    }

    pub fn locate(&self, fault: Fault) -> Error {
        self.error_at(self.starts.get(fault.value).copied().unwrap_or(self.at), fault.reason)
    }

    /// Where the lines first differ from the format's, unless all is on one line.
    pub fn odd_line(&self) -> Option<Error> {
        let at = self.misplaced.filter(|_| self.text.trim().contains('\n'))?;
        Some(self.error_at(at, "the lines do not fit the header, so the values are read in order"))
    }

    /// An error at the next word.
    pub fn expected(&self, what: impl Display) -> Error {
        let word = self.peek_word().chars().take(61).join("");
        let found = match self.text[self.at..].chars().next() {
            None => "the end of the file".into(),
            Some(blank) if word.is_empty() => format!("{blank:?}"),
            _ if word.contains(char::REPLACEMENT_CHARACTER) => {
                "text that is not UTF-8; save the file as UTF-8".into()
            }
            _ => format!("{:?}", console::truncate_str(&word, 60, "...")),
        };
        self.error_at(self.at, format!("expected {what}, found {found}"))
    }

    fn error_at(&self, at: usize, reason: impl Display) -> Error {
        let before = &self.text[..at];
        let column = before.chars().rev().take_while(|&next| next != '\n').count();
        anyhow!("line {}, column {}: {reason}", before.matches('\n').count() + 1, column + 1)
    }

    fn separator(&mut self) -> Result<()> {
        if !self.new_line {
            self.exactly(' ', "a space and another value")?;
        }
        let broke_line = self.skip_space().contains('\n');
        if broke_line != self.new_line && !self.starts.is_empty() {
            self.misplaced.get_or_insert(self.at);
        }
        self.new_line = false;
        Ok(())
    }

    fn exactly(&mut self, wanted: char, name: &str) -> Result<()> {
        if self.spelling == Spelling::Exact {
            ensure!(self.text[self.at..].starts_with(wanted), self.expected(name));
            self.at += 1;
        }
        Ok(())
    }

    /// Returns what it skipped.
    fn skip_space(&mut self) -> &str {
        let start = self.at;
        if self.spelling == Spelling::Lenient {
            self.at = self.text.len() - self.text[start..].trim_start().len();
        }
        &self.text[start..self.at]
    }

    fn peek_word(&self) -> &str {
        self.text[self.at..].split(char::is_whitespace).next().unwrap_or_default()
    }
}
