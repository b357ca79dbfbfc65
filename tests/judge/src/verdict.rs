//! A run's verdict, by the rules of the problem's own judge.

use std::fmt;

use crate::run::{End, Run};
// Users' problems import it from here.
pub use crate::site::Site;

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
