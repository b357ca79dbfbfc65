//! A run's verdict, by the rules of the problem's own judge.

use anyhow::{Context, Result};
use derive_more::Display;

use crate::cases::Case;
use crate::run::{End, Run};
use crate::site::Site;
use crate::task::Task;
use crate::user_generator::Request;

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
    /// How the user's generator made the input, if it did.
    pub request: Option<Request>,
    pub run: Run,
    /// The site whose rule compares the outputs, unless a checker replaces it.
    pub rule: Option<Site>,
    pub verdict: Verdict,
    /// What is wrong, if the outputs alone do not show it.
    pub cause: Option<String>,
    pub hint: Option<&'static str>,
}

impl Outcome {
    pub fn of(run: Run, case: Case, task: &Task) -> Result<Outcome> {
        let ending = Some(format!("The program {}.", run.end));
        let (verdict, cause) = match run.end {
            End::Success => check_output(&run.stdout, &case, task)?,
            End::TooMuchOutput { .. } => (Verdict::WrongAnswer, ending),
            End::OutOfTime | End::Idle => (Verdict::TimeLimit, ending),
            End::OutOfMemory => (Verdict::MemoryLimit, ending),
            End::Failure(_) => (Verdict::RuntimeError, ending),
        };
        let rule = task.checker.is_none().then_some(task.site);
        Ok(Outcome { case, request: None, run, rule, verdict, cause, hint: None })
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// The size of the texts that it holds.
    pub fn bytes(&self) -> usize {
        let Outcome { case, run, .. } = self;
        case.input.len() + case.answer.len() + run.stdout.len() + run.stderr.len()
    }
}

/// AC, or WA and any cause.
fn check_output(output: &[u8], case: &Case, task: &Task) -> Result<(Verdict, Option<String>)> {
    if let Some(checker) = &task.checker {
        let no_verdict = || format!("no verdict on `{}`", case.origin);
        return Ok(match checker.objection(case, output).with_context(no_verdict)? {
            Some(objection) => (Verdict::WrongAnswer, Some(objection)),
            None => (Verdict::Accepted, None),
        });
    }
    if task.site.accepts(output, &case.answer) {
        return Ok((Verdict::Accepted, None));
    }
    Ok((Verdict::WrongAnswer, task.site.cause(output, &case.answer)))
}
