//! `cargo judge show`

use std::io::{Stdout, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use judge::files::write_new;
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
    /// Write an SVG to this new file, and draw nothing in the terminal
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let Some(input) = read_leniently(options.problem, &options.file)? else { return Ok(false) };
    let picture = input.draw()?;
    match &options.svg {
        Some(path) => {
            let answer = picture.answer.clone();
            write_new(path, &picture.into_svg())?;
            writeln!(out, "{answer}")?;
        }
        None => out.write_all(picture.for_stdout().as_bytes())?,
    }
    Ok(true)
}
