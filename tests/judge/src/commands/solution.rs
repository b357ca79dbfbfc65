//! What `test` and `stress` share: whose solution, within what limits, and judging it on cases.

use std::ffi::OsString;
use std::io::{Stdout, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Once;
use std::thread;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use clap::{value_parser, Args};
use indicatif::ProgressBar;
use judge::program::{CompileError, Program};
use judge::report::{printable, stderr_lines, Detail};
use judge::run::{Limits, MIB};
use judge::{helper, workspace, Case, Outcome, Settings, Site, Task, Toolchain, Verdict};
use regex_lite::Regex;

use super::find_problem;

/// A run may print this much more than twice the answer's length.
const SPARE_OUTPUT: usize = 1 << 16;
const NO_FILES: &str = "this judge uses stdin and stdout, and provides no files.";
const GARBAGE: &str = "under Baekjoon's flags Java collects no garbage before about 273 MiB, so \
    garbage counts. Make fewer objects: use StreamTokenizer, not Scanner or split.";

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// The problem's name or number; any name with --cases, or with --generator and --reference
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

pub struct Solution<'a> {
    program: Program,
    task: &'a Task,
    pub time: Duration,
    memory_mib: u64,
    pub jobs: usize,
    stderr_shown: Once,
}

impl Options {
    pub fn is_ours(&self) -> bool {
        self.file.is_none() && self.command.is_empty()
    }

    pub fn task(&self) -> Result<Task> {
        let has_both = self.settings.generator.is_some() && self.settings.reference.is_some();
        let problem = find_problem(&self.problem, has_both || !self.cases.is_empty())?;
        Task::new(problem, &self.cases, self.settings.clone())
    }

    /// The solution, or `None` once its CE is printed.
    pub fn prepare<'a>(&self, task: &'a Task, out: &mut Stdout) -> Result<Option<Solution<'a>>> {
        let program = match self.program(task) {
            Ok(program) => program,
            Err(error) if error.is::<CompileError>() => {
                writeln!(out, "CE\n{}", printable(&error.to_string()))?;
                return Ok(None);
            }
            Err(error) => return Err(error),
        };
        if program.java_class.as_ref().is_some_and(|class| class != "Main") {
            eprintln!("note: Baekjoon wants class Main and no package, so change that to submit");
        }
        let (mut time, mut memory_mib) = (task.time_limit, task.memory_mib);
        if let (Some(staged), Site::Baekjoon) = (&program.staged, task.site) {
            (time, memory_mib) = staged.language.allowance(time, memory_mib);
        }
        Ok(Some(Solution {
            program,
            task,
            time: self.time_limit.unwrap_or(time),
            memory_mib: self.memory_limit.map_or(memory_mib, u64::from),
            jobs: self.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get),
            stderr_shown: Once::new(),
        }))
    }

    fn program(&self, task: &Task) -> Result<Program> {
        let source = match &self.file {
            Some(file) => file.clone(),
            None if self.command.is_empty() => workspace::submission(task.problem.name)?.source,
            None => return Ok(Program::given(self.command.clone())),
        };
        // Split as a shell would split them, except that on Windows a backslash stays in its path.
        let flags = self.build_flags.clone().unwrap_or_default();
        let flags = if cfg!(windows) { flags.replace('\\', "/") } else { flags };
        let flags = shlex::split(&flags).context("--build-flags has an unclosed quote")?;
        Program::build(&source, &Toolchain { compiler: self.compiler.clone(), flags }, task.site)
    }
}

impl Solution<'_> {
    /// It goes to stderr, since programs read the lines on stdout.
    pub fn limits(&self) -> String {
        format!("Limits: {} s of CPU time and {} MiB.\n", self.time.as_secs_f64(), self.memory_mib)
    }

    pub fn judge(&self, case: Case) -> Result<Outcome> {
        // Where more than one output is right, the answer's length says little.
        let spare = if self.task.checker.is_some() { helper::LIMITS.output } else { SPARE_OUTPUT };
        let output = 2 * case.answer.len() + spare;
        let limits = Limits { time: self.time, memory: self.memory_mib * MIB, output };
        let outcome = Outcome::of(self.program.run(&[], &case.input, limits)?, case, self.task)?;
        Ok(Outcome { hint: self.hint(&outcome), ..outcome })
    }

    fn hint(&self, Outcome { run, verdict, .. }: &Outcome) -> Option<&'static str> {
        if *verdict == Verdict::MemoryLimit && self.program.java_class.is_some() {
            return (self.task.site == Site::Baekjoon).then_some(GARBAGE);
        }
        let names_a_file = self.program.staged.as_ref().is_some_and(|staged| staged.names_a_file);
        let file_name = || Regex::new(r"\w\.(in|txt)\b").expect("it is valid");
        (run.stdout.is_empty() && (names_a_file || file_name().is_match(&run.stderr)))
            .then_some(NO_FILES)
    }

    /// Counts a run. The first stderr of an accepted one is shown, as it may be a sanitizer's.
    pub fn count(&self, outcome: &Outcome, bar: &ProgressBar) {
        bar.inc(1);
        let (name, lines) = (&outcome.case.name, stderr_lines(&outcome.run.stderr, Detail::FULL));
        if !outcome.failed() && !lines.is_empty() {
            let show = || eprint!("note: {name} is accepted, but wrote to stderr:\n{lines}");
            self.stderr_shown.call_once(|| bar.suspend(show));
        }
    }
}
