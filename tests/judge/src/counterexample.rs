//! An input that a solution fails on. It is run again to be sure, and then made small.

use std::thread;
use std::time::Instant;

use anyhow::Result;

use crate::parallel::in_order;
use crate::problem::Input;
use crate::progress::Progress;
use crate::recipe::Recipe;
use crate::seen::Seen;
use crate::shrink::{shrink, Shrunk, Trial};
use crate::solution::Solution;
use crate::user_generator::{Request, UserGenerator};
use crate::verdict::{Outcome, Verdict};

/// How many more times a failure must happen to count as repeatable. A TLE is slow, and gets one.
const REPEATS: usize = 8;
/// Every step on a TLE may take the whole time limit, so it is shrunk for only this many limits.
const TLE_SHRINKING: u32 = 10;

pub struct Counterexample {
    pub outcome: Outcome,
    /// How the problem's own generator made it, and what it has been shrunk to.
    pub parsed: Option<(Recipe, Box<dyn Input>)>,
}

pub enum Shrinking {
    Done,
    CutShort,
    NothingSmaller,
    /// The same input also passed.
    Flaky,
}

impl Counterexample {
    /// An input from the user's generator has no steps to shrink by, so `second_tries` are made in
    /// the hope of a shorter one. Whatever this returns, `self` is the smallest failure so far.
    pub fn confirm_and_shrink(
        &mut self,
        solution: &Solution,
        second_tries: Vec<Request>,
        progress: &Progress,
    ) -> Result<Shrinking> {
        progress.shrinking(self.outcome.case.input.len());
        if !repeats(solution, &self.outcome)? {
            return Ok(Shrinking::Flaky);
        }
        let best = &mut self.outcome;
        let mut shrinker = Shrinker { solution, progress, best, start: Instant::now() };
        let shrinking = match (&mut self.parsed, &solution.task.generator) {
            (Some((recipe, input)), _) => shrinker.by_steps(*recipe, input)?,
            (None, Some(generator)) => shrinker.by_asking(generator, second_tries)?,
            (None, None) => Shrinking::NothingSmaller,
        };
        // Shrinking leaves a TLE just over the limit, where it may well pass the next time.
        if self.outcome.verdict != Verdict::TimeLimit && !repeats(solution, &self.outcome)? {
            return Ok(Shrinking::Flaky);
        }
        Ok(shrinking)
    }
}

fn repeats(solution: &Solution, failure: &Outcome) -> Result<bool> {
    let times = if failure.verdict == Verdict::TimeLimit { 1 } else { REPEATS };
    for _ in 0..times {
        if !solution.judge(failure.case.clone())?.failed() {
            return Ok(false);
        }
    }
    Ok(true)
}

struct Shrinker<'a> {
    solution: &'a Solution<'a>,
    progress: &'a Progress,
    /// The smallest failure so far.
    best: &'a mut Outcome,
    start: Instant,
}

impl Shrinker<'_> {
    fn by_steps(&mut self, recipe: Recipe, input: &mut Box<dyn Input>) -> Result<Shrinking> {
        if input.simpler().next().is_none() {
            return Ok(Shrinking::NothingSmaller);
        }
        let shrunk = shrink(input, |simpler| {
            if self.is_out_of_time() {
                return Ok(Trial::GaveUp);
            }
            let outcome = self.solution.judge(self.solution.task.case(recipe, simpler)?)?;
            Ok(self.keep_if_failed(outcome))
        })?;
        Ok(match shrunk {
            Shrunk::Fully => Shrinking::Done,
            Shrunk::Partly => Shrinking::CutShort,
        })
    }

    /// Only an input that is new, and shorter than the best, is worth the reference's time.
    fn by_asking(
        &mut self,
        generator: &UserGenerator,
        requests: Vec<Request>,
    ) -> Result<Shrinking> {
        let mut shrinking = Shrinking::NothingSmaller;
        let mut tried = Seen::default();
        thread::scope(|scope| {
            let jobs = self.solution.jobs;
            let inputs = in_order(scope, requests.iter(), jobs, Vec::len, |&request| {
                generator.input(request)
            });
            for (&request, input) in requests.iter().zip(inputs) {
                let input = input?;
                if input.len() >= self.best.case.input.len() || !tried.insert(&input) {
                    continue;
                }
                if self.is_out_of_time() {
                    break;
                }
                let outcome = self.solution.judge_requested(request, input)?;
                if let Trial::Fails = self.keep_if_failed(outcome) {
                    shrinking = Shrinking::Done;
                }
            }
            Ok(shrinking)
        })
    }

    fn is_out_of_time(&self) -> bool {
        let budget = self.solution.time.saturating_mul(TLE_SHRINKING);
        self.best.verdict == Verdict::TimeLimit && self.start.elapsed() > budget
    }

    fn keep_if_failed(&mut self, outcome: Outcome) -> Trial {
        let mut trial = Trial::Passes;
        if outcome.failed() {
            *self.best = outcome;
            trial = Trial::Fails;
        }
        self.progress.shrinking(self.best.case.input.len());
        trial
    }
}
