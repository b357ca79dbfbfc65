//! Runs a program within limits.
//!
//! [`launch()`] starts a [`supervisor`] process for each run. `system` has each system's way to start,
//! measure and kill processes. Nothing here knows of languages, problems or verdicts.

mod capture;
mod launch;
pub mod supervisor;
mod system;

use std::ffi::OsString;
use std::fmt;
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::launch::{catch_interrupts, launch, Interrupted};

pub const MIB: u64 = 1 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Invocation {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    pub folder: Option<OsString>,
    /// Where its temporary files go, so that they can be removed even if it is killed.
    pub temporary_folder: Option<OsString>,
}

impl Invocation {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if let Some(folder) = &self.temporary_folder {
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        }
        command
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// The CPU time of all its processes. It may be idle for as long again.
    pub time: Duration,
    /// In bytes. The stack may take all of it.
    pub memory: u64,
    /// In bytes, on stdout.
    pub output: usize,
}

/// What a run cost.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    /// The greater time, with the greater memory.
    pub fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    pub fn mib(self) -> f64 {
        self.memory as f64 / MIB as f64
    }
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub end: End,
    pub usage: Usage,
    /// By the wall clock.
    pub elapsed: Duration,
    #[serde(skip)]
    pub stdout: Vec<u8>,
    /// Its start and its end, if it is long.
    pub stderr: String,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum End {
    Success,
    /// How it failed: an exit code or a signal.
    Failure(String),
    OutOfTime,
    Idle,
    OutOfMemory,
    TooMuchOutput {
        limit: usize,
    },
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            End::Success => out.write_str("ran to its end"),
            End::Failure(how) => write!(out, "ended with {how}"),
            End::OutOfTime => out.write_str("went past the time limit"),
            End::Idle => out.write_str("was idle for too long: it slept, or waited for something"),
            End::OutOfMemory => out.write_str("went past the memory limit"),
            End::TooMuchOutput { limit } => write!(out, "printed more than {} KiB", limit >> 10),
        }
    }
}
