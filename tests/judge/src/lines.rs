//! Pairs the lines of an output with those of its answer.

use itertools::Itertools;

/// The same line of both texts, with its line break. It is empty in a text that has ended.
pub struct LinePair<'a> {
    pub number: usize,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

pub fn line_pairs<'a>(output: &'a [u8], answer: &'a [u8]) -> impl Iterator<Item = LinePair<'a>> {
    lines(answer).zip_longest(lines(output)).zip(1..).map(|(pair, number)| {
        let (expected, actual) = pair.or_default();
        LinePair { number, expected, actual }
    })
}

pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}
