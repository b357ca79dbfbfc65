//! `cargo judge show`

use std::io::{Stdout, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use judge::files::write_new;
use judge::picture::Picture;
use judge::problem::Problem;
use judge::shell;
use judge::text::tell;

use super::{find_problem, InputFile};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: InputFile,
    /// Write an SVG to this new file, and draw nothing in the terminal
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let problem = find_problem(&options.input.problem)?;
    let Some(input) = options.input.read(problem)? else { return Ok(false) };
    let picture = input.draw()?;
    if let Some(path) = &options.svg {
        let answer = picture.answer.clone();
        write_new(path, picture.into_svg())?;
        writeln!(out, "{answer}")?;
    } else {
        out.write_all(picture.for_stdout().as_bytes())?;
        if picture.is_too_wide() {
            tell(format_args!(
                "To draw it: {}\n",
                show_command(problem, &options.input.file, &picture)
            ));
        }
    }
    Ok(true)
}

/// The command that draws the picture of a file.
pub fn show_command(problem: &Problem, file: &Path, picture: &Picture) -> String {
    let svg = if picture.is_too_wide() { " --svg picture.svg" } else { "" };
    format!("{} show {} {}{svg}", shell::judge(), problem.name, shell::quote(file))
}
