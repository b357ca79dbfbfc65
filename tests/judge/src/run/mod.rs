//! Runs a program within limits.
//!
//! [`launch()`] starts a [`supervisor`] process for each run. `system` has each system's way to start,
//! measure and kill processes. Nothing here knows of languages, problems or verdicts.

mod capture;
mod launch;
pub mod supervisor;
mod system;

use std::env;
use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use derive_more::Display;
use serde::{Deserialize, Serialize};

pub use self::capture::Capture;
pub use self::launch::{catch_interrupts, exit_on_interrupt, launch, Interrupted};
pub use self::system::{give_stack, stack_cap};

pub const MIB: u64 = 1 << 20;
/// The environment variables that name it, on one system or another.
const TEMPORARY_FOLDER: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Invocation {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    pub folder: Option<OsString>,
    /// Where its temporary files go, so that they can be removed even if it is killed.
    pub temporary_folder: Option<OsString>,
    pub locale: Option<String>,
    /// The environment variables that it does not inherit.
    pub unset: Vec<String>,
}

impl Invocation {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.locale.iter().map(|locale| ("LC_ALL", locale)));
        command.env("ASAN_OPTIONS", sanitizer_options());
        for name in &self.unset {
            command.env_remove(name);
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if let Some(folder) = &self.temporary_folder {
            command.envs(TEMPORARY_FOLDER.map(|name| (name, folder)));
        }
        command
    }
}

/// Contest code rarely frees, so a leak is no fault. The user's options come last, and so win.
fn sanitizer_options() -> OsString {
    let mut options = OsString::from("detect_leaks=0:");
    options.push(env::var_os("ASAN_OPTIONS").unwrap_or_default());
    options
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

impl Limits {
    /// For a program that is not being judged.
    pub const fn generous(seconds: u64) -> Limits {
        Limits { time: Duration::from_secs(seconds), memory: 2048 * MIB, output: 128 << 20 }
    }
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
    pub exit_code: Option<i32>,
    pub usage: Usage,
    /// By the wall clock.
    pub elapsed: Duration,
    #[serde(skip)]
    pub stdout: Vec<u8>,
    /// Its start and its end, if it is long.
    pub stderr: String,
}

#[derive(Display, PartialEq, Serialize, Deserialize)]
pub enum End {
    #[display("ran to its end")]
    Success,
    /// How it failed, such as an exit code or a signal.
    #[display("ended with {_0}")]
    Failure(String),
    #[display("went past the time limit")]
    OutOfTime,
    #[display("was idle for too long: it slept, or waited for something")]
    Idle,
    #[display("went past the memory limit")]
    OutOfMemory,
    #[display("printed more than {} KiB", limit >> 10)]
    TooMuchOutput { limit: usize },
}
