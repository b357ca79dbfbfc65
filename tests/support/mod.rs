//! What every submission's test file shares. That file defines `SUBMISSION`, and gets the tests of
//! `source` and `input_rules` by declaring this module.
#![allow(clippy::incompatible_msrv)]

mod fixture;
mod input_rules;
pub mod source;
mod watch;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::Duration;

use assert_cmd::assert::{Assert, OutputAssertExt};
use assert_cmd::cargo::cargo_bin;
use judge::cases::output_limit;
use predicates::prelude::*;
use predicates::str::{contains, is_match, RegexPredicate};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub use self::watch::start;
use crate::SUBMISSION;

/// It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Submission {
    /// The name of its binary, and of its folder of fixtures.
    pub name: &'static str,
    /// No valid input holds a greater number.
    pub largest_number: u128,
    /// A clean input of at least three lines, and its answer.
    pub sample: (&'static str, &'static str),
}

pub static ERROR_LINE: LazyLock<RegexPredicate> = LazyLock::new(|| {
    is_match(r"\Aerror: line \d+: expected [ -~]{1,80}, found [ -~]{1,120}\n\z").unwrap()
});
pub static WARNING_LINE: LazyLock<RegexPredicate> =
    LazyLock::new(|| is_match(r"\Awarning: [ -~]+\n\z").unwrap());

/// Copies of an input, each with a few seeded edits.
pub fn mangled(input: &str, count: usize) -> Vec<Vec<u8>> {
    let bytes = b"00112233456789  \n\n\r\t-+.x\0\x1a\xa0\xc2\xff".chunks(1);
    let unicode = ["\u{a0}", "\u{3000}", "\u{2212}", "\u{200b}", "\u{feff}", "\u{2028}"];
    let pieces = Vec::from_iter(bytes.chain(unicode.map(str::as_bytes)));
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut inputs = vec![input.as_bytes().to_vec(); count];
    for input in &mut inputs {
        for _ in 0..rng.random_range(1..=3) {
            let at = rng.random_range(0..input.len());
            let (removed, added) = (at..at + rng.random_range(0..=1), rng.random_range(0..=2));
            input.splice(removed, pieces.sample(&mut rng, added).flat_map(|piece| piece.to_vec()));
        }
    }
    inputs
}

/// Cargo's build of the submission.
pub fn binary() -> PathBuf {
    cargo_bin(SUBMISSION.name)
}

fn started() -> Child {
    start(&mut Command::new(binary()))
}

/// For an input whose answer is not known.
#[track_caller]
pub fn feed(binary: impl AsRef<OsStr>, input: &[u8]) -> Assert {
    feed_within(start(&mut Command::new(binary)), input, output_limit("", true))
}

#[track_caller]
pub fn feed_for(answer: &str, program: Child, input: &[u8]) -> Assert {
    feed_within(program, input, output_limit(answer, false))
}

/// Fails if the program runs away.
#[track_caller]
fn feed_within(program: Child, input: &[u8], output_limit: usize) -> Assert {
    let (output, stopped) = watch::watch(program, input, output_limit, PATIENCE);
    assert!(stopped.is_none(), "{}", stopped.unwrap());
    output.assert()
}

#[track_caller]
pub fn answers(input: impl AsRef<[u8]>, answer: &str) {
    feed_for(answer, started(), input.as_ref()).code(0).stdout(answer.to_owned()).stderr("");
}

#[track_caller]
pub fn warns(input: impl AsRef<[u8]>, answer: &str, warning: &str) {
    let stderr = WARNING_LINE.clone().and(contains(warning));
    feed_for(answer, started(), input.as_ref()).code(0).stdout(answer.to_owned()).stderr(stderr);
}

#[track_caller]
pub fn rejects(input: impl AsRef<[u8]>, cause: &str) -> Assert {
    let stderr = ERROR_LINE.clone().and(contains(cause));
    feed_for("", started(), input.as_ref()).code(1).stdout("").stderr(stderr)
}
