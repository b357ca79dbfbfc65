//! `cargo judge`: runs a command, and turns its result into an exit code.

mod commands;

use std::process::ExitCode;
use std::{env, io};

use anyhow::{Error, Result};
use clap::Parser;
use judge::report::printable;
use judge::run::{supervisor, Interrupted};

use crate::commands::Command;

fn main() -> ExitCode {
    match execute() {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        // The two codes that a shell gives to a program killed by SIGINT and by SIGPIPE.
        Err(error) if error.is::<Interrupted>() => ExitCode::from(130),
        Err(error) if is_closed_pipe(&error) => ExitCode::from(141),
        Err(error) => {
            eprintln!("error: {}", printable(&format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}

fn execute() -> Result<bool> {
    if env::var_os(supervisor::SWITCH).is_some() {
        return supervisor::serve().and(Ok(true));
    }
    Command::parse().execute(&mut io::stdout())
}

fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}
