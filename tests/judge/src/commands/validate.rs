//! `cargo judge validate`

use std::io::{Stdout, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use judge::files::read_input;
use judge::{Problem, Spelling};

use super::problem_parser;

#[derive(Args)]
#[command(after_help = "Exits with 0 if the file is valid, 1 if it is not, and 2 on wrong usage.")]
pub struct Options {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
    /// The input, or - for stdin
    file: PathBuf,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let result = options.problem.format()?.validate(&read_input(&options.file)?, Spelling::Exact);
    match &result {
        Ok(_) => writeln!(out, "valid")?,
        Err(reason) => eprintln!("invalid: {reason}"),
    }
    Ok(result.is_ok())
}
