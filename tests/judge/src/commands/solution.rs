//! The arguments that `test` and `stress` share: whose solution, and within what limits.

use std::ffi::OsString;
use std::io::{Stdout, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{ensure, Result};
use clap::Args;

use super::problem_parser;
use crate::problem::{in_workspace, Problem, Statement};
use crate::run::{Build, Limits, Program, MIB};
use crate::verdict::printable;

#[derive(Args)]
pub struct Solution {
    /// The problem
    #[arg(value_parser = problem_parser())]
    pub problem: &'static dyn Problem,
    /// A .rs, .cpp, .c or .py source [default: this workspace's submission]
    #[arg(conflicts_with = "command")]
    file: Option<PathBuf>,
    /// A program and its arguments, run as given, with no shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Wall-clock time for each run [default: the statement's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration> {
    let limit: Duration = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!limit.is_zero(), "it must be more than 0");
    Ok(limit)
}

impl Solution {
    pub fn is_ours(&self) -> bool {
        self.file.is_none() && self.command.is_empty()
    }

    pub fn limits(&self) -> Limits {
        let statement: &Statement = self.problem.statement();
        Limits {
            time: self.time_limit.unwrap_or(statement.time_limit),
            memory: statement.memory_mib * MIB,
        }
    }

    /// The program, or `None` once its CE is printed.
    pub fn prepare(&self, out: &mut Stdout) -> Result<Option<Program>> {
        if !self.command.is_empty() {
            return Ok(Some(Program::given(self.command.clone())));
        }
        let ours: PathBuf = in_workspace(self.problem.statement().submission);
        match Program::build(self.file.as_ref().unwrap_or(&ours), &[])? {
            Build::Ready(program) => Ok(Some(program)),
            Build::Failed(words) => {
                writeln!(out, "CE\n{}", printable(&words))?;
                Ok(None)
            }
        }
    }
}
