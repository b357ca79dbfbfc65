//! A program with its limits, which is judged on cases.

use std::num::NonZero;
use std::sync::LazyLock;
use std::thread::{self, Scope};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use regex_lite::Regex;

use crate::cases::{output_limit, Case};
use crate::parallel::in_order;
use crate::program::Program;
use crate::run::{stack_cap, End, Limits, MIB};
use crate::seen::Seen;
use crate::site::Site;
use crate::task::Task;
use crate::user_generator::{Request, UserGenerator};
use crate::verdict::{Outcome, Verdict};

const NO_FILES: &str = "this judge uses stdin and stdout, and provides no files.";
const GARBAGE: &str = "under Baekjoon's flags Java collects no garbage before about 273 MiB, so \
    garbage counts. Make fewer objects: use StreamTokenizer, not Scanner or split.";

static FILE_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\w\.(in|txt)\b").expect("it is valid"));

pub struct Solution<'a> {
    program: Program,
    pub task: &'a Task,
    pub time: Duration,
    pub memory_mib: u64,
    /// How many cases run at once.
    pub jobs: usize,
}

impl<'a> Solution<'a> {
    /// It gets the task's limits with its language's allowance, and a job for each core.
    pub fn new(program: Program, task: &'a Task) -> Solution<'a> {
        let (time, memory_mib) = match (&program.staged, task.site) {
            (Some(staged), Site::Baekjoon) => {
                staged.language.allowance(task.time_limit, task.memory_mib)
            }
            _ => (task.time_limit, task.memory_mib),
        };
        let time = if task.extra_time { time } else { task.time_limit };
        let jobs = thread::available_parallelism().map_or(1, NonZero::get);
        Solution { program, task, time, memory_mib, jobs }
    }

    /// A line for stderr, on what a verdict rests on.
    pub fn limits(&self) -> String {
        let (seconds, mib) = (self.time.as_secs_f64(), self.memory_mib);
        let mut limits = format!("Limits: {seconds} s of CPU time and {mib} MiB.");
        if let Some(bytes) = stack_cap(mib * MIB) {
            let cap = (10 * bytes / MIB) as f64 / 10.0;
            limits += &format!(" The stack is capped at {cap} MiB by `ulimit -Hs`.");
        }
        match &self.task.checker {
            Some(checker) => format!("{limits} {checker}.\n"),
            None => format!("{limits}\n"),
        }
    }

    /// Only a failure keeps its input, its answer and its output.
    pub fn judge(&self, case: Case) -> Result<Outcome> {
        let output = output_limit(&case.answer, self.task.checker.is_some());
        let limits = Limits { time: self.time, memory: self.memory_mib * MIB, output };
        let mut run = self.program.run(&[], &case.input, limits)?;
        if run.end != End::Success {
            // No checker will read it, and a report shows only its start.
            run.stdout.truncate(output_limit(&case.answer, false) + 1);
            run.stdout.shrink_to_fit();
        }
        let mut outcome = Outcome::of(run, case, self.task)?;
        outcome.hint = self.hint(&outcome);
        if !outcome.failed() {
            // No report shows these, and they would take up room behind a slow case.
            outcome.case.input = Vec::new();
            outcome.case.answer = String::new();
            outcome.run.stdout = Vec::new();
        }
        Ok(outcome)
    }

    /// The outcomes on a user's generator's inputs, in order. One that has been `seen` is not run.
    pub fn judge_requests<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        generator: &'scope UserGenerator,
        requests: Vec<Request>,
        seen: &'scope mut Seen,
    ) -> impl Iterator<Item = Result<Outcome>> + use<'a, 'scope> {
        let inputs =
            in_order(scope, requests.clone().into_iter(), self.jobs, Vec::len, |request| {
                generator.input(request)
            });
        // A repeat keeps its place in the line. If it were dropped here, an outcome that is ready
        // would wait while the next new input is looked for.
        let new_inputs = inputs.map_ok(|input| seen.insert(&input).then_some(input));
        let bytes = |outcome: &Option<Outcome>| outcome.as_ref().map_or(0, Outcome::bytes);
        let outcomes =
            in_order(scope, new_inputs.zip(requests), self.jobs, bytes, |(input, request)| {
                input?.map(|input| self.judge_requested(request, input)).transpose()
            });
        outcomes.flatten_ok()
    }

    pub fn judge_requested(&self, request: Request, input: Vec<u8>) -> Result<Outcome> {
        let outcome = self.judge(self.task.requested_case(request, input)?)?;
        Ok(Outcome { request: Some(request), ..outcome })
    }

    fn hint(&self, Outcome { run, verdict, .. }: &Outcome) -> Option<&'static str> {
        if *verdict == Verdict::MemoryLimit && self.program.java_class.is_some() {
            return (self.task.site == Site::Baekjoon).then_some(GARBAGE);
        }
        if !run.stdout.is_empty() {
            return None;
        }
        let names_a_file = self.program.staged.as_ref().is_some_and(|staged| staged.names_a_file);
        (names_a_file || FILE_NAME.is_match(&run.stderr)).then_some(NO_FILES)
    }
}
