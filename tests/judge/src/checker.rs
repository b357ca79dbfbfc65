//! Checks an output where more than one is right.

use std::fs;

use anyhow::Result;
use itertools::Itertools;

use crate::report::{stderr_lines, Detail};
use crate::run::End;
use crate::{Case, Helper};

/// Python, Java and Node.js exit with 1 when they crash, as a checker does when it rejects.
const CRASHES: [&str; 3] = ["Traceback (most recent call", "Exception in thread ", "\n    at "];

pub enum Checker {
    Tolerance(f64),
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
    let mut pairs = pairs.map(|pair| pair.or_default()).zip(1..);
    let ((right, ours), place) = pairs.find(|((right, ours), _)| !agree(tolerance, right, ours))?;
    let [right, ours] = [right, ours].map(|word| String::from_iter(word.chars().take(30)));
    Some(format!("Word {place} is {ours:?}, not {right:?} (tolerance {tolerance:e})."))
}

fn agree(tolerance: f64, right: &str, ours: &str) -> bool {
    match (right.parse::<f64>(), ours.parse::<f64>()) {
        (_, Ok(ours)) if ours.is_nan() => false,
        // Parsing rounds both, which must not fail a number that is just at the bound.
        (Ok(right), Ok(ours)) if right.is_finite() && ours.is_finite() => {
            (ours - right).abs() <= (tolerance + 2.0 * f64::EPSILON) * right.abs().max(1.0)
        }
        _ => right == ours,
    }
}

/// By testlib's convention.
fn ask(checker: &Helper, case: &Case, output: &[u8]) -> Result<Option<String>> {
    let folder = tempfile::tempdir()?;
    let paths = ["input", "output", "answer"].map(|name| folder.path().join(name).into_os_string());
    for (path, text) in paths.iter().zip([&case.input, output, case.answer.as_bytes()]) {
        fs::write(path, text)?;
    }
    let run = checker.run(&paths, b"")?;
    let crashed = CRASHES.iter().any(|sign| run.stderr.contains(sign));
    match run.end {
        End::Success => Ok(None),
        End::Failure(_) if matches!(run.exit_code, Some(1 | 2)) && !crashed => {
            let words = stderr_lines(&run.stderr, Detail::FULL).replace("stderr: ", "checker: ");
            Ok(Some(format!("The checker rejects the output.\n{words}").trim_end().into()))
        }
        _ => Err(checker.fault(&run)),
    }
}
