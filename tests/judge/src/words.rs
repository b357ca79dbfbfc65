//! The words of an output, and what to say of one that is wrong.

use std::fmt::{self, Display};

use crate::text::{excerpt, shared_start, WIDEST};

/// The same word of an answer and an output. It is empty in one that has ended.
pub struct WrongWord<'a> {
    pub number: usize,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// A sentence, less its full stop. Long words are shown round their first difference.
impl Display for WrongWord<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let same = shared_start(self.expected, self.actual);
        let start = if same < WIDEST { 0 } else { same - WIDEST / 2 };
        let expected = excerpt(self.expected, start, WIDEST);
        let actual = excerpt(self.actual, start, WIDEST);
        let number = self.number;
        if self.actual.is_empty() {
            write!(out, "Word {number}, {expected}, is missing: the output ends before it")
        } else if self.expected.is_empty() {
            write!(out, "Word {number}, {actual}, is extra: the answer ends before it")
        } else {
            write!(out, "Word {number} is {actual}, not {expected}")
        }
    }
}
