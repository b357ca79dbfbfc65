//! The command line. Each command returns whether what it judged has passed.

mod answer;
mod bench;
mod generate;
mod new;
mod parallel;
mod screen;
mod search;
mod show;
mod solution;
mod stress;
mod summary;
mod test;
mod validate;

use std::io::Stdout;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use itertools::Itertools;
use judge::files::read_input;
use judge::{problems, shell, Input, Problem};

const EXIT_CODES: &str = "Exit codes: 0 passed, 1 did not pass, 2 wrong usage or a missing part.";

/// A local judge: verdicts, counterexamples, pictures and figures, all offline.
#[derive(Parser)]
#[command(name = "judge", bin_name = shell::judge(), after_help = EXIT_CODES)]
pub enum Command {
    /// Judge a solution on the fixtures and a fixed generated set
    Test(test::Options),
    /// Look for an input that a solution fails on, and shrink it
    Stress(stress::Options),
    /// Draw an input of up to 250,000 cells or rectangles, with its answer
    #[command(after_help = answer::LIMITS)]
    Show(show::Options),
    /// Print the reference solver's answer to an input
    #[command(after_help = answer::LIMITS)]
    Answer(InputFile),
    /// Print a generated input
    Gen(generate::Options),
    /// Check a file against the statement's exact format and promises
    Validate(validate::Options),
    /// Measure the submissions beside textbook solutions
    Bench(bench::Options),
    /// Make a crate for a new problem
    New(new::Options),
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
            Command::New(options) => new::execute(options, out),
        }
    }
}

/// Takes a problem's name, or its number on its own judge.
fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    let all = problems::all().into_iter();
    let names = all.map(|problem| PossibleValue::new(problem.name).aliases(problem.number));
    PossibleValuesParser::new(names).try_map(|name| find_problem(&name, false))
}

/// The same, or else a problem of any name if the user has `described` it.
fn find_problem(name: &str, described: bool) -> Result<&'static Problem> {
    let all = problems::all();
    let known = all.iter().find(|problem| problem.name == name);
    let known = known.or(all.iter().find(|problem| problem.number == Some(name))).copied();
    known.or(described.then(|| problems::named(name, None))).with_context(|| {
        let names = all.iter().map(|problem| problem.name).join(", ");
        let others = "Any other problem needs --cases, or --generator and --reference";
        format!("no problem is called {name:?} [possible values: {names}]\n{others}.")
    })
}

fn find_shape(problem: &Problem, name: &str) -> Result<usize> {
    let shapes = (problem.generator()?.shapes)();
    shapes.iter().position(|&shape| shape == name).with_context(|| {
        format!("{} has no shape {name:?}; it has {}", problem.name, shapes.join(", "))
    })
}

/// What `show` and `answer` read.
#[derive(Args)]
pub struct InputFile {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
    /// Any input that our submission accepts; - is stdin
    #[arg(default_value = "-")]
    file: PathBuf,
}

impl InputFile {
    /// The input, or `None` once it is said to be invalid.
    fn read(&self) -> Result<Option<Box<dyn Input>>> {
        let result = self.problem.format()?.read(&read_input(&self.file)?);
        match &result {
            Ok((_, None)) => {}
            Ok((_, Some(warning))) => eprintln!("warning: {warning}"),
            Err(reason) => eprintln!("invalid: {reason}"),
        }
        Ok(result.ok().map(|(input, _)| input))
    }
}
