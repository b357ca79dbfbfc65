//! The options that `test` and `stress` share: which problem, whose solution, and within what
//! limits.

use std::ffi::OsString;
use std::io::{Stdout, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use clap::{value_parser, Args};
use judge::language::Toolchain;
use judge::program::{CompileError, Program};
use judge::settings::Settings;
use judge::solution::Solution;
use judge::task::Task;
use judge::text::{note, printable};
use judge::workspace;

use super::find_or_name_problem;

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// The problem's name or number. Any name will do if the flags give all that the command needs
    problem: String,
    /// A .rs, .cpp, .cc, .cxx, .c, .java, .py or .js source [default: this workspace's submission]
    #[arg(conflicts_with = "command")]
    file: Option<PathBuf>,
    /// A program and its arguments, run as given, with no shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// An input or a folder of cases, with any problem.toml there. It may be given more than once
    #[arg(long, value_name = "PATH")]
    pub cases: Vec<PathBuf>,
    #[command(flatten)]
    pub settings: Settings,
    /// CPU time for each run [default: the statement's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for each run [default: the statement's, with the language's allowance]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Use this in place of the language's compiler or interpreter, such as clang++
    #[arg(long, value_name = "PROGRAM", conflicts_with = "command")]
    compiler: Option<PathBuf>,
    /// More flags for the compiler, such as "-std=c++20 -I ."
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, conflicts_with = "command")]
    build_flags: Option<String>,
    /// How many cases to run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

fn seconds(text: &str) -> Result<Duration> {
    let limit = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!limit.is_zero(), "it must be more than 0");
    Ok(limit)
}

impl Options {
    pub fn is_ours(&self) -> bool {
        self.file.is_none() && self.command.is_empty()
    }

    pub fn task(&self) -> Result<Task> {
        let has_both = self.settings.generator.is_some() && self.settings.reference.is_some();
        let problem = find_or_name_problem(&self.problem, has_both || !self.cases.is_empty())?;
        Task::new(problem, &self.cases, self.settings.clone())
    }

    /// The solution, or `None` once its CE is printed.
    pub fn solution<'a>(&self, task: &'a Task, out: &mut Stdout) -> Result<Option<Solution<'a>>> {
        let program = match self.program(task) {
            Ok(program) => program,
            Err(error) if error.is::<CompileError>() => {
                writeln!(out, "CE\n{}", printable(&error.to_string()))?;
                return Ok(None);
            }
            Err(error) => return Err(error),
        };
        if program.java_class.as_ref().is_some_and(|class| class != "Main") {
            note("Baekjoon wants class Main and no package, so change that to submit");
        }
        let mut solution = Solution::new(program, task);
        solution.time = self.time_limit.unwrap_or(solution.time);
        solution.memory_mib = self.memory_limit.map_or(solution.memory_mib, u64::from);
        solution.jobs = self.jobs.map_or(solution.jobs, NonZero::get);
        Ok(Some(solution))
    }

    fn program(&self, task: &Task) -> Result<Program> {
        let source = match &self.file {
            Some(file) => file.clone(),
            None if self.command.is_empty() => {
                workspace::fresh_submission(task.problem.name)?.source
            }
            None => return Ok(Program::given(self.command.clone())),
        };
        let toolchain = Toolchain { compiler: self.compiler.clone(), flags: self.flags()? };
        Program::build(&source, &toolchain, task.site)
    }

    /// Split as a shell would split them, except that on Windows a backslash stays in its path.
    fn flags(&self) -> Result<Vec<String>> {
        let mut flags = self.build_flags.clone().unwrap_or_default();
        if cfg!(windows) {
            flags = flags.replace('\\', "/");
        }
        shlex::split(&flags).context("--build-flags has an unclosed quote")
    }
}
