//! `cargo judge`: runs a command, and turns its result into an exit code.
#![warn(clippy::print_stderr)]

mod commands;

use std::io;
use std::process::ExitCode;

use anyhow::Error;
use clap::Parser;
use judge::run::{supervisor, Interrupted};
use judge::text::{printable, tell};

use crate::commands::Command;

fn main() -> ExitCode {
    supervisor::serve_if_asked();
    match Command::parse().execute(&mut io::stdout()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The two codes that a shell gives to a program killed by SIGINT and by SIGPIPE.
        Err(error) if error.is::<Interrupted>() => ExitCode::from(130),
        Err(error) if is_broken_pipe(&error) => ExitCode::from(141),
        Err(error) => {
            tell(format_args!("error: {}\n", printable(format!("{error:#}").trim_end())));
            ExitCode::from(2)
        }
    }
}

fn is_broken_pipe(error: &Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}
