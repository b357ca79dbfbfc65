//! `cargo judge answer`

use std::io::{Stdout, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use judge::problem::Problem;

use super::{problem_parser, read_leniently};

#[derive(Args)]
pub struct Options {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
    /// Any input that our submission accepts; - is stdin
    #[arg(default_value = "-")]
    file: PathBuf,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let Some(input) = read_leniently(options.problem, &options.file)? else { return Ok(false) };
    out.write_all(input.answer()?.as_bytes())?;
    Ok(true)
}
