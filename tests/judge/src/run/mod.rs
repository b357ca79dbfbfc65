//! Builds and runs a solution within limits.

#[cfg(target_os = "linux")]
mod launch;
mod program;
#[cfg(target_os = "linux")]
pub mod warden;

use std::ffi::OsString;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
use self::launch::launch;
pub use self::program::{Build, Program};

pub const MIB: u64 = 1 << 20;
/// No answer comes near this much output.
pub const MAX_OUTPUT: usize = 1 << 16;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// By the wall clock, so that a program that sleeps is stopped too.
    pub time: Duration,
    /// In bytes. The stack may take all of it.
    pub memory: u64,
}

#[derive(Serialize, Deserialize)]
struct Job {
    command: Vec<OsString>,
    folder: Option<OsString>,
    limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub end: End,
    pub time: Duration,
    /// The peak of resident memory, in bytes.
    pub memory: u64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum End {
    Success,
    /// How it failed: an exit code or a signal.
    Failure(String),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

/// The error that unwinds the judge after Ctrl-C, so that its temporary folders go.
#[derive(Debug)]
pub struct Interrupted;

impl std::error::Error for Interrupted {}

impl fmt::Display for Interrupted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("interrupted")
    }
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            End::Success => out.write_str("ran to its end"),
            End::Failure(how) => write!(out, "ended with {how}"),
            End::OutOfTime => out.write_str("went past the time limit"),
            End::OutOfMemory => out.write_str("went past the memory limit"),
            End::TooMuchOutput => write!(out, "printed more than {} KiB", MAX_OUTPUT >> 10),
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn launch(_: &Job, _: &[u8]) -> anyhow::Result<Run> {
    anyhow::bail!("running a solution needs Linux")
}
