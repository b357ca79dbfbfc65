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
use crate::words::{words, WrongWord};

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
    let text = String::from_utf8_lossy(output);
    let pairs = answer.split_ascii_whitespace().zip_longest(text.split_ascii_whitespace());
    let (place, (expected, _)) = pairs
        .map(|pair| pair.or_default())
        .find_position(|(expected, actual)| !agree(tolerance, expected, actual))?;
    // The word is shown with the bytes that were printed, even if they are not UTF-8.
    let actual = words(output).nth(place).unwrap_or_default();
    let word = WrongWord { number: place + 1, expected: expected.as_bytes(), actual };
    Some(format!("{word} (tolerance {tolerance:e})."))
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
