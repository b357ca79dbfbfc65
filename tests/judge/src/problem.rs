//! All that the judge needs to know about a problem.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use crate::picture::Picture;
use crate::reader::{Reader, Spacing};

/// ChaCha's stream is the same on every platform.
pub type Rng = rand::rngs::ChaCha8Rng;

pub struct Statement {
    /// Also the name of its folder of fixtures.
    pub name: &'static str,
    /// The file to submit, from the workspace's root.
    pub submission: &'static str,
    /// The benchmark's baseline, from the workspace's root. It is built with `problem = "NAME"` set.
    pub textbook: &'static str,
    pub time_limit: Duration,
    pub memory_mib: u64,
    /// The sizes that the statement allows. What a size counts is up to the problem.
    pub sizes: RangeInclusive<usize>,
    /// Up to this size, an input is small enough to check by eye.
    pub tiny: usize,
    /// The size with 100 times the largest input, or as near as the submission accepts.
    pub huge: usize,
    /// Whether the baseline would take minutes at that size.
    pub textbook_is_quadratic: bool,
}

/// Inputs pass as text, in the statement's exact format.
pub trait Problem: Sync {
    fn statement(&self) -> &Statement;

    /// The names of the generators.
    fn shapes(&self) -> Vec<&'static str>;

    /// An input from the generator at that place in `shapes`. It is valid if the size is allowed.
    fn generate(&self, shape: usize, size: usize, rng: &mut Rng) -> String;

    /// Reads an input, and checks every promise of the statement.
    fn check(&self, reader: &mut Reader) -> Result<()>;

    /// The reference solver's output for a valid input.
    fn answer(&self, input: &str) -> Result<String>;

    /// The input after simplifying step number `step`, or `None` past the last step. Bold steps
    /// come first. The result may be invalid or unchanged, but never more complex.
    fn simplify(&self, input: &str, step: usize) -> Result<Option<String>>;

    /// A valid input with its answer.
    fn draw(&self, input: &str) -> Result<Picture>;
}

impl dyn Problem {
    /// The input in the statement's exact format, or where and why it is invalid.
    pub fn validate(&self, text: &[u8], spacing: Spacing) -> Result<String> {
        let mut reader: Reader = Reader::new(text, spacing);
        self.check(&mut reader)?;
        reader.finish()
    }
}

pub fn in_workspace(path: &str) -> PathBuf {
    let root: Option<&Path> = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    root.expect("the crate is two folders down").join(path)
}
