//! The online judges, and how each compares output.

use itertools::Itertools;
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Baekjoon,
    Luogu,
}

impl Site {
    /// The output without what the judge ignores, at the end of a line and of the whole. Baekjoon
    /// also takes a space for a line break, and a line break for a space.
    pub fn comparable(self, output: &[u8]) -> Vec<u8> {
        let (ignored, line_break): (&[u8], &[u8]) = match self {
            Site::Baekjoon => (b" \t\x0C\r\n", b" "),
            Site::Luogu => (b" \0\r\n", b"\n"),
        };
        let last_kept = |text: &[u8]| text.iter().rposition(|byte| !ignored.contains(byte));
        let end = |text| last_kept(text).map_or(0, |last| last + 1);
        let lines = output[..end(output)].split(|&byte| byte == b'\n');
        lines.map(|line| &line[..end(line)]).collect_vec().join(line_break)
    }
}
