//! `cargo judge validate`

use std::io::{Stdout, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use judge::files::read_input;
use judge::reader::Spelling;
use judge::text::tell;

use super::{find_problem, with_problems};

#[derive(Args)]
#[command(after_help = "Exits with 0 if the file is valid, 1 if it is not, and 2 on wrong usage.")]
pub struct Options {
    #[arg(help = with_problems("The problem"))]
    problem: String,
    /// The input, or - for stdin
    file: PathBuf,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let format = find_problem(&options.problem)?.format()?;
    let result = format.validate(&read_input(&options.file)?, Spelling::Exact);
    match &result {
        Ok(_) => writeln!(out, "valid")?,
        Err(reason) => tell(format_args!("invalid: {reason}\n")),
    }
    Ok(result.is_ok())
}
