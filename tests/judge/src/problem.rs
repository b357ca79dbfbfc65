//! What the judge knows about a problem. Only the name is needed; each other part adds a command.

use std::fmt::Display;
use std::iter;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::picture::Picture;
use crate::reader::{Fault, Reader, Spelling};
use crate::site::Site;

/// ChaCha's stream is the same on every platform.
pub type Rng = rand::rngs::ChaCha8Rng;

pub struct Problem {
    /// Also the name of its binary and of its folder of fixtures.
    pub name: &'static str,
    pub site: Site,
    /// Its number on that site, which works as a name too.
    pub number: Option<&'static str>,
    pub time_limit: Duration,
    pub memory_mib: u64,
    pub format: Option<Format>,
    pub generator: Option<Generator>,
}

/// How to read an input.
pub struct Format {
    pub parse: fn(&mut Reader, &Bounds) -> Result<Box<dyn Input>>,
    /// What the statement allows.
    pub allowed: Bounds,
    /// What our submission accepts.
    pub accepted: Bounds,
}

pub struct Bounds {
    /// Of a grid's side, or a list's length.
    pub sizes: RangeInclusive<i64>,
    pub values: RangeInclusive<i64>,
}

pub struct Generator {
    pub shapes: fn() -> Vec<&'static str>,
    /// An input of the shape at that place in `shapes`, and of that size.
    pub generate: fn(usize, usize, &mut Rng) -> Box<dyn Input>,
    /// The sizes that give a valid input. What a size counts is up to the problem.
    pub sizes: RangeInclusive<usize>,
    /// Up to this size, an input is small enough to check by eye.
    pub tiny: usize,
    /// The size with 100 times the largest input, or as near as the submission accepts.
    pub huge: usize,
    /// Whether the benchmark's baseline would take minutes at that size.
    pub textbook_is_quadratic: bool,
}

/// A parsed or generated input. It displays in the statement's exact format.
pub trait Input: Display + Send + Sync {
    /// Checks the statement's bounds and its other promises.
    fn check(&self) -> Result<(), Fault> {
        Ok(())
    }

    /// The reference solver's output.
    fn answer(&self) -> Result<String> {
        Err(Missing("reference solver").into())
    }

    /// Inputs that are one step simpler, the boldest steps first. They may be invalid or unchanged.
    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Input>> + '_> {
        Box::new(iter::empty())
    }

    fn draw(&self) -> Result<Picture> {
        Err(Missing("picture").into())
    }
}

impl Problem {
    /// A problem of which nothing is known but its fixtures.
    pub const fn named(name: &'static str) -> Problem {
        Problem {
            name,
            site: Site::Baekjoon,
            number: None,
            time_limit: Duration::from_secs(2),
            memory_mib: 128,
            format: None,
            generator: None,
        }
    }

    pub fn format(&self) -> Result<&Format> {
        self.format.as_ref().context(Missing("parser"))
    }

    /// The input spelled exactly as the statement says, or else why the statement does not allow it.
    /// Without a parser it stays as it is.
    pub fn respell(&self, input: Vec<u8>) -> Result<Vec<u8>> {
        let Some(format) = &self.format else { return Ok(input) };
        Ok(format.validate(&input, Spelling::Lenient)?.to_string().into())
    }

    pub fn picture(&self, input: &[u8]) -> Option<Picture> {
        let (input, _warning) = self.format.as_ref()?.read(input).ok()?;
        input.draw().ok()
    }

    pub fn generator(&self) -> Result<&Generator> {
        self.generator.as_ref().context(Missing("generator"))
    }
}

impl Format {
    /// An input that the statement allows, or else where and why it does not.
    pub fn validate(&self, text: &[u8], spelling: Spelling) -> Result<Box<dyn Input>> {
        let mut reader = Reader::new(text, spelling);
        let input = (self.parse)(&mut reader, &self.allowed)?;
        input.check().map_err(|fault| reader.locate(fault))?;
        reader.finish()?;
        Ok(input)
    }

    /// Any input that our submission accepts, with a warning if it may not be what was meant.
    pub fn read(&self, text: &[u8]) -> Result<(Box<dyn Input>, Option<String>)> {
        let mut reader = Reader::new(text, Spelling::Lenient);
        let input = (self.parse)(&mut reader, &self.accepted)?;
        let warning = match self.validate(text, Spelling::Lenient) {
            Ok(_) => reader.odd_line().map(|at| at.to_string()),
            Err(reason) => Some(format!("the statement does not allow this input: {reason}")),
        };
        Ok((input, warning))
    }
}

/// The error for an optional part that a problem lacks. No source in a `problem.toml` stands in for it.
#[derive(Debug, derive_more::Display, derive_more::Error)]
#[display(
    "this needs a {_0} that is built into the judge, and this problem has no such part; \
     docs/testing.md says how to add one"
)]
pub struct Missing(#[error(ignore)] pub &'static str);
