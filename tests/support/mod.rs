//! What every submission's test file shares. That file defines `SUBMISSION`, and gets the tests of
//! `fixtures` and `input_rules` by declaring this module.

mod fixtures;
mod input_rules;

use std::time::Duration;

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use rand::rngs::ChaCha8Rng;
use rand::SeedableRng;

use crate::SUBMISSION;

pub struct Submission {
    /// The name of its binary, and of its folder of fixtures.
    pub name: &'static str,
    pub binary: &'static str,
    pub source: &'static str,
    /// A clean input of at least three lines, and its answer.
    pub sample: (&'static str, &'static str),
}

pub const ERROR_LINE: &str = r"\Aerror: line \d+: expected [ -~]{1,80}, found [ -~]{1,120}\n\z";
pub const WARNING_LINE: &str = r"\Awarning: [ -~]+\n\z";

pub fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

/// The timeout only turns a hang into a failure.
fn feed(binary: impl AsRef<std::ffi::OsStr>, input: &[u8]) -> Assert {
    Command::new(binary).timeout(Duration::from_secs(60)).write_stdin(input).assert()
}

#[track_caller]
pub fn answers(input: impl AsRef<[u8]>, answer: &str) {
    feed(SUBMISSION.binary, input.as_ref()).code(0).stdout(answer.to_owned()).stderr("");
}

#[track_caller]
pub fn warns(input: impl AsRef<[u8]>, answer: &str, warning: &str) {
    let stderr = is_match(WARNING_LINE).unwrap().and(contains(warning));
    feed(SUBMISSION.binary, input.as_ref()).code(0).stdout(answer.to_owned()).stderr(stderr);
}

#[track_caller]
pub fn rejects(input: impl AsRef<[u8]>, cause: &str) {
    let stderr = is_match(ERROR_LINE).unwrap().and(contains(cause));
    feed(SUBMISSION.binary, input.as_ref()).code(1).stdout("").stderr(stderr);
}
