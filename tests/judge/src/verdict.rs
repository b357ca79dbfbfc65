//! A run's verdict, by the rules of the problem's own judge.

use std::fmt;

use itertools::Itertools;

use crate::run::{End, Run};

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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn of(run: &Run, answer: &str, site: Site) -> Verdict {
        match run.end {
            End::Success if site.comparable(&run.stdout) == site.comparable(answer.as_bytes()) => {
                Verdict::Accepted
            }
            End::Success | End::TooMuchOutput { .. } => Verdict::WrongAnswer,
            End::OutOfTime | End::Idle => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::Failure(_) => Verdict::RuntimeError,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
        })
    }
}
