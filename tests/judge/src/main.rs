//! `cargo judge`: runs a command, and turns its result into an exit code.

mod commands;

use std::io;
use std::process::ExitCode;

use anyhow::Error;
use clap::Parser;
use judge::report::printable;
use judge::run::{supervisor, Interrupted};

use crate::commands::Command;

fn main() -> ExitCode {
    supervisor::serve_if_asked();
    let kind = |error: &Error| error.downcast_ref().map(io::Error::kind);
    match Command::parse().execute(&mut io::stdout()) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        // The two codes that a shell gives to a program killed by SIGINT and by SIGPIPE.
        Err(error) if error.is::<Interrupted>() => ExitCode::from(130),
        Err(error) if kind(&error) == Some(io::ErrorKind::BrokenPipe) => ExitCode::from(141),
        Err(error) => {
            eprintln!("error: {}", printable(format!("{error:#}").trim_end()));
            ExitCode::from(2)
        }
    }
}
