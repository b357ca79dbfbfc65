//! A run's verdict, by the rules of the problem's own judge.

use anyhow::Result;
use derive_more::Display;

use crate::run::{End, Run};
use crate::{Case, Task};
// Users' problems import it from here.
pub use crate::site::Site;

#[derive(Clone, Copy, Display, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    #[display("AC")]
    Accepted,
    #[display("WA")]
    WrongAnswer,
    #[display("TLE")]
    TimeLimit,
    #[display("MLE")]
    MemoryLimit,
    #[display("RE")]
    RuntimeError,
}

/// A judged run.
pub struct Outcome {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
    /// What is wrong, if the outputs alone do not show it.
    pub cause: Option<String>,
    pub hint: Option<&'static str>,
}

impl Outcome {
    pub fn of(run: Run, case: Case, task: &Task) -> Result<Outcome> {
        let (output, answer) = (&run.stdout, &case.answer);
        let (right, cause) = match &task.checker {
            _ if run.end != End::Success => (false, Some(format!("The program {}.", run.end))),
            Some(checker) => checker.objection(&case, output).map(|why| (why.is_none(), why))?,
            None => {
                let same = task.site.comparable(output) == task.site.comparable(answer.as_bytes());
                let text = String::from_utf8_lossy(output);
                let same_words = text.split_whitespace().eq(answer.split_whitespace());
                (same, same_words.then(|| "Only the white space differs.".into()))
            }
        };
        let verdict = match run.end {
            _ if right => Verdict::Accepted,
            End::Success | End::TooMuchOutput { .. } => Verdict::WrongAnswer,
            End::OutOfTime | End::Idle => Verdict::TimeLimit,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::Failure(_) => Verdict::RuntimeError,
        };
        Ok(Outcome { case, run, verdict, cause, hint: None })
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}
