//! The online judges, and how each compares output.

use itertools::Itertools;

/// An online judge.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Baekjoon,
    Luogu,
}

impl Site {
    /// Both ignore white space at the end of a line and of the whole output. Baekjoon also takes a
    /// space for a line break, and a line break for a space.
    pub fn comparable(self, output: &[u8]) -> Vec<u8> {
        let line_break: &[u8] = if self == Site::Baekjoon { b" " } else { b"\n" };
        let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
        lines.map(<[u8]>::trim_ascii_end).collect_vec().join(line_break)
    }
}
