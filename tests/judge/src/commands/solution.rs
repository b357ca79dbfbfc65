//! What `test` and `stress` share: whose solution, within what limits, and judging it on cases.

use std::ffi::OsString;
use std::io::{Stdout, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use clap::{value_parser, Args};
use judge::language::Language;
use judge::problem::Problem;
use judge::program::{CompileError, Program};
use judge::report::{explain, printable};
use judge::run::{Limits, Run, MIB};
use judge::site::Site;
use judge::verdict::Verdict;
use judge::workspace;

use super::problem_parser;

/// A run may print this much more than twice the answer's length.
const SPARE_OUTPUT: usize = 1 << 16;

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// The problem, by name or by its number on its judge
    #[arg(value_parser = problem_parser())]
    pub problem: &'static Problem,
    /// A .rs, .cpp, .cc, .cxx, .c, .java, .py or .js source [default: this workspace's submission]
    #[arg(conflicts_with = "command")]
    file: Option<PathBuf>,
    /// A program and its arguments, run as given, with no shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// CPU time for each run [default: the statement's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory for each run [default: the statement's, with the language's allowance]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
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

pub struct Solution {
    program: Program,
    site: Site,
    pub time: Duration,
    memory_mib: u64,
    pub jobs: usize,
}

/// A judged run.
pub struct Outcome {
    pub run: Run,
    pub verdict: Verdict,
    /// Empty if it was accepted.
    pub explanation: String,
}

impl Options {
    pub fn is_ours(&self) -> bool {
        self.file.is_none() && self.command.is_empty()
    }

    /// The solution, or `None` once its CE is printed.
    pub fn prepare(&self, out: &mut Stdout) -> Result<Option<Solution>> {
        let Problem { name, site, time_limit: mut time, mut memory_mib, .. } = *self.problem;
        let program = if self.command.is_empty() {
            let ours = || workspace::submission(name).map(|files| files.source);
            let source = self.file.clone().map_or_else(ours, Ok)?;
            if site == Site::Baekjoon {
                (time, memory_mib) = Language::of(&source)?.allowance(time, memory_mib);
            }
            match Program::build(&source, &self.flags()?, site) {
                Ok(program) => program,
                Err(error) => {
                    let words = error.downcast::<CompileError>()?.to_string();
                    writeln!(out, "CE\n{}", printable(&words))?;
                    return Ok(None);
                }
            }
        } else {
            Program::given(self.command.clone())
        };
        if let Some(note) = program.staged.as_ref().and_then(|staged| staged.note) {
            eprintln!("note: {note}");
        }
        Ok(Some(Solution {
            program,
            site,
            time: self.time_limit.unwrap_or(time),
            memory_mib: self.memory_limit.map_or(memory_mib, u64::from),
            jobs: self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get),
        }))
    }

    /// Split as a shell would split them, except that on Windows a backslash stays in its path.
    fn flags(&self) -> Result<Vec<String>> {
        let flags = self.build_flags.clone().unwrap_or_default();
        let flags = if cfg!(windows) { flags.replace('\\', "/") } else { flags };
        shlex::split(&flags).context("--build-flags has an unclosed quote")
    }
}

impl Solution {
    /// It goes to stderr, since programs read the lines on stdout.
    pub fn state_limits(&self) {
        let seconds = self.time.as_secs_f64();
        eprintln!("Limits: {seconds} s of CPU time and {} MiB.", self.memory_mib);
    }

    pub fn judge(&self, input: &[u8], answer: &str) -> Result<Outcome> {
        let output = 2 * answer.len() + SPARE_OUTPUT;
        let limits = Limits { time: self.time, memory: self.memory_mib * MIB, output };
        let run = self.program.run(input, limits)?;
        let verdict = Verdict::of(&run, answer, self.site);
        let names_a_file = self.program.staged.as_ref().is_some_and(|staged| staged.names_a_file);
        let explanation =
            (verdict != Verdict::Accepted).then(|| explain(&run, answer, names_a_file));
        Ok(Outcome { run, verdict, explanation: explanation.unwrap_or_default() })
    }
}
