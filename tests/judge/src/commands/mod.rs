//! The command line. Each command returns whether what it judged has passed.

mod answer;
mod bench;
mod details;
mod fixtures;
mod generate;
mod judging;
mod new;
mod screen;
mod show;
mod stress;
mod test;
mod validate;

use std::io::Stdout;
use std::path::PathBuf;

use anyhow::{bail, Context, Result};
use clap::{Args, Parser};
use itertools::Itertools;
use judge::cases::decoded;
use judge::files::read_input;
use judge::problem::{Input, Problem};
use judge::text::tell;
use judge::{problems, shell};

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

/// An argument's help, with the problems' names. If they cannot be listed, the command says why.
fn with_problems(help: &str) -> String {
    match possible_problems() {
        Ok(names) => format!("{help} {names}"),
        Err(_) => help.into(),
    }
}

fn possible_problems() -> Result<String> {
    let names = problems::all()?.iter().map(|problem| problem.name).join(", ");
    Ok(format!("[possible values: {names}]"))
}

/// Takes a problem's name, or its number on its own judge.
fn find_problem(name: &str) -> Result<&'static Problem> {
    match problems::find(name)? {
        Some(problem) => Ok(problem),
        None => bail!(
            "no problem is called {name:?} {}\nFor any other problem, test needs --cases, or \
             --generator and --reference. stress needs those two, as flags or in a problem.toml.",
            possible_problems()?
        ),
    }
}

/// The same, but any name will do if the user has `described` the problem in flags.
fn find_or_name_problem(name: &str, described: bool) -> Result<&'static Problem> {
    if !described {
        return find_problem(name);
    }
    Ok(problems::find(name)?.unwrap_or_else(|| problems::named(name)))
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
    #[arg(help = with_problems("The problem"))]
    problem: String,
    /// Any input that our submission accepts; - is stdin
    #[arg(default_value = "-")]
    file: PathBuf,
}

impl InputFile {
    /// The input, or `None` once it is said to be invalid.
    fn read(&self, problem: &Problem) -> Result<Option<Box<dyn Input>>> {
        match problem.format()?.read(&decoded(&read_input(&self.file)?)) {
            Ok((input, warning)) => {
                if let Some(warning) = warning {
                    tell(format_args!("warning: {warning}\n"));
                }
                Ok(Some(input))
            }
            Err(reason) => {
                tell(format_args!("invalid: {reason}\n"));
                Ok(None)
            }
        }
    }
}
