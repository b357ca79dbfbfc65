//! The command line. Each command returns whether what it judged has passed.

mod answer;
mod bench;
mod generate;
mod parallel;
mod show;
mod solution;
mod stress;
mod summary;
mod test;
mod validate;

use std::io::Stdout;
use std::path::Path;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::Parser;
use judge::files::read_input;
use judge::problem::{Input, Problem};
use judge::problems;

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
    /// Print the reference solver's answer to an input
    Answer(answer::Options),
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
            Command::Answer(options) => answer::execute(options, out),
            Command::Gen(options) => generate::execute(options, out),
            Command::Validate(options) => validate::execute(options, out),
            Command::Bench(options) => bench::execute(options, out),
        }
    }
}

/// Takes a problem's name, or its number on its own judge.
fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    let all = problems::all();
    let names = all.iter().map(|it| PossibleValue::new(it.name).aliases(it.number));
    PossibleValuesParser::new(names).map(move |name| {
        let is_it = |it: &&&Problem| it.name == name || it.number == Some(&name);
        *all.iter().find(is_it).expect("clap checked it")
    })
}

fn find_shape(problem: &Problem, name: &str) -> Result<usize> {
    let shapes = (problem.generator()?.shapes)();
    shapes.iter().position(|&shape| shape == name).with_context(|| {
        format!("{} has no shape {name:?}; it has {}", problem.name, shapes.join(", "))
    })
}

/// Reads any input that our submission accepts, or else says why not and gives `None`.
fn read_leniently(problem: &Problem, file: &Path) -> Result<Option<Box<dyn Input>>> {
    let result = problem.format()?.read(&read_input(file)?);
    match &result {
        Ok((_, None)) => {}
        Ok((_, Some(warning))) => eprintln!("warning: {warning}"),
        Err(reason) => eprintln!("invalid: {reason}"),
    }
    Ok(result.ok().map(|(input, _)| input))
}
