//! The command line. Each command returns whether what it judged has passed.

mod bench;
mod generate;
mod show;
mod solution;
mod stress;
mod test;
mod validate;

use std::io::Stdout;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::Parser;

use crate::problem::Problem;
use crate::problems;

/// A local judge: verdicts, counterexamples, pictures and figures, all offline.
#[derive(Parser)]
#[command(
    name = "judge",
    bin_name = "cargo judge",
    after_help = "Exit codes: 0 passed, 1 did not pass, 2 wrong usage or something missing."
)]
pub enum Command {
    /// Judge a solution on the fixtures and a fixed generated set
    Test(test::Options),
    /// Look for an input that a solution fails on, and shrink it
    Stress(stress::Options),
    /// Draw an input with its answer
    Show(show::Options),
    /// Print a generated input
    Gen(generate::Options),
    /// Check a file against the statement's exact format and promises
    Validate(validate::Options),
    /// Measure the submissions beside textbook solutions
    Bench(bench::Options),
}

impl Command {
    pub fn execute(self, out: &mut Stdout) -> Result<bool> {
        match self {
            Command::Test(options) => test::execute(options, out),
            Command::Stress(options) => stress::execute(options, out),
            Command::Show(options) => show::execute(options, out),
            Command::Gen(options) => generate::execute(options, out),
            Command::Validate(options) => validate::execute(options, out),
            Command::Bench(options) => bench::execute(options, out),
        }
    }
}

fn problem_parser() -> impl TypedValueParser<Value = &'static dyn Problem> {
    let names: Vec<&str> =
        problems::ALL.iter().map(|problem: &&dyn Problem| problem.statement().name).collect();
    PossibleValuesParser::new(names.clone()).map(move |name: String| {
        problems::ALL
            [names.iter().position(|&known: &&str| known == name).expect("clap checked it")]
    })
}

fn find_shape(problem: &dyn Problem, name: &str) -> Result<usize> {
    let shapes: Vec<&str> = problem.shapes();
    let place: Option<usize> = shapes.iter().position(|&shape: &&str| shape == name);
    place.with_context(|| {
        format!("{} has no shape {name:?}; it has {}", problem.statement().name, shapes.join(", "))
    })
}
