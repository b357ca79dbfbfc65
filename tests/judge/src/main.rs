//! `cargo judge`: the evidence that the submissions are right and fast, and a judge for any solution.
//!
//! All that is known of a problem is in its folder under `problems`, behind [`problem::Problem`].

mod cases;
mod commands;
#[cfg(test)]
mod evidence;
mod files;
mod grid;
mod picture;
mod problem;
mod problems;
mod reader;
mod recipe;
mod run;
mod shrink;
mod verdict;

use std::io;
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::Parser;

use crate::commands::Command;

fn main() -> ExitCode {
    match execute() {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        // The two codes that a shell gives to a program killed by SIGINT and by SIGPIPE.
        Err(error) if error.is::<run::Interrupted>() => ExitCode::from(130),
        Err(error) if is_closed_pipe(&error) => ExitCode::from(141),
        Err(error) => {
            eprintln!("error: {}", verdict::printable(&format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}

fn execute() -> Result<bool> {
    #[cfg(target_os = "linux")]
    if let Ok(job) = std::env::var(run::warden::JOB) {
        return run::warden::serve(&job).map(|(): ()| true);
    }
    Command::parse().execute(&mut io::stdout())
}

fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}
