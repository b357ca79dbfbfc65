//! Checks an output where more than one is right.

use std::fs;

use anyhow::{anyhow, Result};
use derive_more::Display;
use itertools::Itertools;

use crate::cases::{self, Case};
use crate::helper::Helper;
use crate::language::Language;
use crate::run::End;
use crate::text::{keep_ends, labelled, Detail};

#[derive(Display)]
pub enum Checker {
    #[display("Tolerance: {_0:e}")]
    Tolerance(f64),
    #[display("Checker: {:?}", _0.source)]
    Program(Helper),
}

impl Checker {
    /// Why the output is wrong, or `None` if it is right.
    pub fn objection(&self, case: &Case, output: &[u8]) -> Result<Option<String>> {
        match self {
            Checker::Tolerance(tolerance) => Ok(first_miss(*tolerance, &case.answer, output)),
            Checker::Program(checker) => ask(checker, case, output),
        }
    }
}

fn first_miss(tolerance: f64, answer: &str, output: &[u8]) -> Option<String> {
    let output = String::from_utf8_lossy(output);
    let pairs = answer.split_ascii_whitespace().zip_longest(output.split_ascii_whitespace());
    for (pair, place) in pairs.zip(1..) {
        let (expected, actual) = pair.or_default();
        if !agree(tolerance, expected, actual) {
            let words = format!("{:?}, not {:?}", start_of(actual), start_of(expected));
            return Some(format!("Word {place} is {words} (tolerance {tolerance:e})."));
        }
    }
    None
}

fn start_of(word: &str) -> String {
    word.chars().take(30).collect()
}

fn agree(tolerance: f64, expected: &str, actual: &str) -> bool {
    match (expected.parse::<f64>(), actual.parse::<f64>()) {
        (_, Ok(actual)) if actual.is_nan() => false,
        // Parsing rounds both, which must not fail a number that is just at the bound.
        (Ok(expected), Ok(actual)) if expected.is_finite() && actual.is_finite() => {
            (actual - expected).abs() <= (tolerance + 2.0 * f64::EPSILON) * expected.abs().max(1.0)
        }
        _ => expected == actual,
    }
}

/// By testlib's convention. Its input has an LF for each CRLF.
fn ask(checker: &Helper, case: &Case, output: &[u8]) -> Result<Option<String>> {
    let folder = tempfile::tempdir()?;
    let input = cases::with_lf(case.input.clone());
    let mut arguments = Vec::new();
    for (name, text) in [("input", &*input), ("output", output), ("answer", case.answer.as_bytes())]
    {
        let path = folder.path().join(name);
        fs::write(&path, text)?;
        arguments.push(path.into());
    }
    let mut run = checker.run(&arguments, b"")?;
    if run.end == End::Success {
        return Ok(None);
    }

    keep_ends(&mut run.stdout);
    let printed = labelled("checker", &String::from_utf8_lossy(&run.stdout), Detail::FULL);
    let crashed = Language::of(&checker.source)?.shows_crash(&run.stderr);
    let rejects = matches!(run.end, End::Failure(_)) && matches!(run.exit_code, Some(1 | 2));
    if crashed || !rejects {
        return Err(anyhow!("{}{printed}", checker.fault(&run)));
    }
    let words = printed + &labelled("checker", &run.stderr, Detail::FULL);
    Ok(Some(format!("The checker rejects the output.\n{words}").trim_end().into()))
}
