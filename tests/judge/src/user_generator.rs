//! The user's generator. It is trusted neither to follow its seed, nor to vary at all.

use std::iter;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{bail, Context, Result};

use crate::cases;
use crate::helper::Helper;
use crate::problem::Problem;
use crate::seen::Seen;
use crate::shell::{self, quote};

/// A generator that ignores its seed may make the same input again by chance.
const REMAKES: usize = 3;
const RULE: &str =
    "It is run as `GENERATOR SEED SIZE`, and must use SEED for all its random choices.";
const NOT_REMADE: &str = "a failing input cannot be remade, since the generator printed \
    another for the same SEED and SIZE. To keep one, use stress with --save FILE.";

/// What the generator is asked for: its two arguments.
#[derive(Clone, Copy)]
pub struct Request {
    pub seed: u64,
    pub size: usize,
}

impl Request {
    /// The size grows with the run, counted from 1: to 10 by run 100, and to 54 by run 3,000.
    pub fn for_run(run: u64, seed: u64) -> Request {
        Request { seed, size: run.isqrt() as usize }
    }
}

pub struct UserGenerator {
    pub problem: &'static Problem,
    pub helper: Helper,
}

impl UserGenerator {
    /// Just what it prints.
    pub fn output(&self, request: Request) -> Result<Vec<u8>> {
        self.helper.output(&[request.seed.to_string().into(), request.size.to_string().into()], b"")
    }

    /// What a solution gets: clean text with LFs and, if the judge knows the format, a valid input.
    pub fn input(&self, request: Request) -> Result<Vec<u8>> {
        let command = self.command(request);
        let output = self.output(request).with_context(|| format!("`{command}` failed"))?;
        let input = cases::with_lf(cases::clean(&output));
        if input.trim_ascii().is_empty() {
            self.check_ever_prints()?;
        }
        self.problem.respell(input).with_context(|| format!("`{command}` is not valid"))
    }

    /// The command that prints this input.
    pub fn command(&self, Request { seed, size }: Request) -> String {
        let name = quote(self.problem.name);
        let file = quote(&self.helper.source);
        format!("{} gen {name} --generator {file} --size {size} --seed {seed}", shell::judge())
    }

    /// An empty input may be a real one, but not if there is no other.
    fn check_ever_prints(&self) -> Result<()> {
        for request in probes() {
            if !cases::clean(&self.output(request)?).trim_ascii().is_empty() {
                return Ok(());
            }
        }
        let source = &self.helper.source;
        bail!("the generator {source:?} printed nothing. It must print one input on stdout. {RULE}")
    }

    /// Fails if only one input has been `seen`, and the generator can make no other.
    pub fn check_varies(&self, mut seen: Seen) -> Result<()> {
        if seen.count() > 1 {
            return Ok(());
        }
        for request in probes() {
            if seen.insert(self.input(request)?) {
                return Ok(());
            }
        }
        bail!(
            "the generator {:?} printed the same input every time. {RULE} One that was written \
             for testlib may be taking SEED for a parameter of its own.",
            self.helper.source
        )
    }

    /// A note if the command for this request does not make the input again.
    pub fn note_if_not_remade(&self, request: Request, input: &[u8]) -> Result<Option<String>> {
        wait_for_next_second();
        for _ in 0..REMAKES {
            if self.input(request)? != input {
                return Ok(Some(NOT_REMADE.into()));
            }
        }
        Ok(None)
    }
}

/// A note if most of the `requests` gave an input that had been `seen`.
pub fn note_on_repeats(requests: usize, seen: &Seen) -> Option<String> {
    let repeats = requests - seen.count();
    (repeats > requests / 2).then(|| {
        format!("{repeats} of the generator's {requests} inputs were repeats, and not run. {RULE}")
    })
}

/// Requests that differ in all that a generator may follow: the seed, the size and the clock.
fn probes() -> impl Iterator<Item = Request> {
    let later = iter::once_with(|| {
        wait_for_next_second();
        Request { seed: 1, size: 1 }
    });
    (1..=10).map(|size| Request { seed: size as u64, size }).chain(later)
}

/// A generator that seeds itself from `time(0)` changes only then. That clock lags a little.
fn wait_for_next_second() {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    thread::sleep(Duration::from_millis(1020 - u64::from(now.subsec_millis())));
}
