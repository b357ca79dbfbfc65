//! `cargo judge show`

use std::io::{Stdout, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::problem_parser;
use crate::files::{read_input, write_new};
use crate::picture::Picture;
use crate::problem::Problem;
use crate::reader::Spacing;

#[derive(Args)]
pub struct Options {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: &'static dyn Problem,
    /// An input that the statement allows, however it is spaced; - is stdin
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Write an SVG to this new file, and draw nothing in the terminal
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let picture: Picture =
        match options.problem.validate(&read_input(&options.file)?, Spacing::Loose) {
            Ok(input) => options.problem.draw(&input)?,
            Err(reason) => {
                eprintln!("invalid: {reason}");
                return Ok(false);
            }
        };
    match &options.svg {
        Some(path) => {
            let answer: String = picture.answer.clone();
            write_new(path, &picture.into_svg())?;
            writeln!(out, "{answer}")?;
        }
        None => out.write_all(picture.for_stdout().as_bytes())?,
    }
    Ok(true)
}
