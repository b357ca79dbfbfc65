//! Finds an input that a solution fails on, and makes it small.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use judge::shrink::shrink;
use judge::{Case, Input, Outcome, Recipe, Rng, Task, Verdict};
use rand::RngExt;

use super::parallel::in_order;
use super::solution::Solution;

/// Inputs are made this many at a time and run shortest first, so a failure starts out small.
const BATCH: usize = 1000;
/// A small generator may have no more new inputs, so a batch stops after this many seeds.
const MAX_DRAWS: usize = 100 * BATCH;
/// How many more times a failure must happen to count as repeatable. A TLE is slow, and gets one.
const REPEATS: usize = 8;
/// Every step on a TLE may take the whole time limit, so it is shrunk for only this many limits.
const TLE_SHRINKING: u32 = 10;
/// How many more inputs a user's generator makes after a failure, in the hope of a shorter one.
const SECOND_TRIES: usize = 200;

/// The size for a user's generator on a run, counted from 1: 10 by run 100, and 54 by run 3,000.
pub fn size_of_run(run: u64) -> usize {
    run.isqrt() as usize
}

pub struct Search<'a> {
    pub task: &'a Task,
    pub solution: Solution<'a>,
    pub rng: Rng,
    /// Counts the runs. It draws on stderr, and only if that is a terminal.
    pub bar: ProgressBar,
}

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

impl Search<'_> {
    pub fn find(&mut self, runs: u64) -> Result<Option<Counterexample>> {
        if self.task.generator.is_none() {
            return self.find_by_recipe(runs as usize);
        }
        for batch in &(1..=runs).chunks(BATCH) {
            let batch = batch.map(|run| (self.seed(), size_of_run(run))).collect_vec();
            let case = |&(seed, size): &_| self.task.generated_case(seed, size);
            let judge = |item: &_| self.solution.judge(case(item)?);
            let found = in_order(&batch, self.solution.jobs, judge, |_, run| Ok(self.count(run)))?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// It fits a signed 32-bit integer, so a generator in any language can read it.
    fn seed(&mut self) -> u64 {
        self.rng.random_range(0..1 << 31)
    }

    /// It ends early if the generator runs out of new inputs.
    fn find_by_recipe(&mut self, runs: usize) -> Result<Option<Counterexample>> {
        let (hasher, mut seen) = (RandomState::new(), HashSet::new());
        loop {
            let (mut batch, wanted) = (Vec::new(), BATCH.min(runs - seen.len()));
            for _ in 0..MAX_DRAWS {
                if batch.len() == wanted {
                    break;
                }
                let recipe = Recipe::from_seed(self.task.problem, self.rng.random::<u32>().into())?;
                let text = recipe.input().to_string();
                if seen.insert(hasher.hash_one(&text)) {
                    batch.push((text.len(), recipe));
                }
            }
            batch.sort_by_key(|&(length, _)| length);
            let case = |recipe: Recipe| self.task.case(recipe, &*recipe.input());
            let judge = |&(_, recipe): &_| self.solution.judge(case(recipe)?);
            let found = in_order(&batch, self.solution.jobs, judge, |&(_, recipe), outcome| {
                let parsed = || Some((recipe, recipe.input()));
                Ok(self.count(outcome).map(|found| Counterexample { parsed: parsed(), ..found }))
            })?;
            if found.is_some() || batch.is_empty() {
                return Ok(found);
            }
        }
    }

    /// Counts a run, and keeps it if it failed.
    fn count(&self, outcome: Outcome) -> Option<Counterexample> {
        self.solution.count(&outcome, &self.bar);
        outcome.failed().then_some(Counterexample { outcome, parsed: None })
    }

    /// Whatever it returns, `found` is the smallest failure so far.
    pub fn confirm_and_shrink(&mut self, found: &mut Counterexample) -> Result<Shrinking> {
        self.bar.set_style(ProgressStyle::with_template("{spinner} shrinking: {msg}")?);
        let Counterexample { outcome: best, parsed } = found;
        if !self.repeats(best)? {
            return Ok(Shrinking::Flaky);
        }
        let start = Instant::now();
        let shrinking = match parsed {
            None => self.try_shorter(best, start)?,
            Some((_, input)) if input.simpler().next().is_none() => Shrinking::NothingSmaller,
            Some((recipe, input)) => {
                let case = |simpler: &dyn Input| self.task.case(*recipe, simpler);
                match shrink(input, |simpler| self.try_case(case(simpler)?, best, start))? {
                    true => Shrinking::Done,
                    false => Shrinking::CutShort,
                }
            }
        };
        // Shrinking leaves a TLE just over the limit, where it may well pass the next time.
        let repeats = best.verdict == Verdict::TimeLimit || self.repeats(best)?;
        Ok(if repeats { shrinking } else { Shrinking::Flaky })
    }

    /// Asks the user's generator again, at each size up to the one that failed.
    fn try_shorter(&mut self, best: &mut Outcome, start: Instant) -> Result<Shrinking> {
        let sizes = (1..=size_of_run(self.bar.position())).cycle().take(SECOND_TRIES);
        let tries = sizes.map(|size| (self.seed(), size)).collect_vec();
        let length = best.case.input.len();
        let make = |&(seed, size): &_| self.task.generated_case(seed, size);
        in_order(&tries, self.solution.jobs, make, |_, case| {
            self.bar.tick();
            let is_shorter = case.input.len() < best.case.input.len();
            Ok((is_shorter && self.try_case(case, best, start)?.is_none()).then_some(()))
        })?;
        Ok(if best.case.input.len() < length { Shrinking::Done } else { Shrinking::NothingSmaller })
    }

    /// Whether it fails, and so is the new `best`. `None` if a TLE has been shrunk for long enough.
    fn try_case(&self, case: Case, best: &mut Outcome, start: Instant) -> Result<Option<bool>> {
        let budget = self.solution.time.saturating_mul(TLE_SHRINKING);
        if best.verdict == Verdict::TimeLimit && start.elapsed() > budget {
            return Ok(None);
        }
        let outcome = self.solution.judge(case)?;
        let fails = outcome.failed();
        if fails {
            *best = outcome;
        }
        self.bar.set_message(format!("{} bytes", best.case.input.len()));
        Ok(Some(fails))
    }

    fn repeats(&self, outcome: &Outcome) -> Result<bool> {
        for _ in 0..if outcome.verdict == Verdict::TimeLimit { 1 } else { REPEATS } {
            if !self.solution.judge(outcome.case.clone())?.failed() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
