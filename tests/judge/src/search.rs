//! Looks for an input that a solution fails on. No input is run twice.

use std::thread;

use anyhow::Result;
use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use crate::counterexample::{Counterexample, Shrinking};
use crate::parallel::in_order;
use crate::problem::Rng;
use crate::progress::Progress;
use crate::recipe::Recipe;
use crate::seen::Seen;
use crate::solution::Solution;
use crate::user_generator::{note_on_repeats, Request, UserGenerator};
use crate::verdict::Outcome;

/// Seeds are chosen this many at a time.
const BATCH: usize = 1000;
/// A small generator may have no more new inputs, so a batch stops after this many seeds.
const MAX_SEEDS: usize = 100 * BATCH;
/// How many more inputs a user's generator makes after a failure, in the hope of a shorter one.
const SECOND_TRIES: usize = 200;

pub struct Search<'a> {
    solution: &'a Solution<'a>,
    most_runs: u64,
    rng: Rng,
    progress: Progress,
}

pub enum Found {
    Failure(Box<Counterexample>),
    /// With any note on how far that can be trusted.
    Nothing {
        note: Option<String>,
    },
}

impl<'a> Search<'a> {
    pub fn new(solution: &'a Solution<'a>, seed: u64, most_runs: u64) -> Search<'a> {
        let progress = Progress::with_bar(most_runs);
        Search { solution, most_runs, rng: Rng::seed_from_u64(seed), progress }
    }

    /// How many different inputs have been run, up to and with any failure.
    pub fn runs(&self) -> u64 {
        self.progress.runs()
    }

    pub fn find(&mut self) -> Result<Found> {
        match &self.solution.task.generator {
            Some(generator) => self.find_by_asking(generator),
            None => self.find_by_recipe(),
        }
    }

    /// Ends the search by making its failure small. A user's generator is asked again, at each size
    /// up to the one that failed.
    pub fn shrink(mut self, found: &mut Counterexample) -> Result<Shrinking> {
        let mut second_tries = Vec::new();
        if let Some(failed) = found.outcome.request {
            for size in (1..=failed.size).cycle().take(SECOND_TRIES) {
                second_tries.push(Request { seed: self.users_seed(), size });
            }
        }
        found.confirm_and_shrink(self.solution, second_tries, &self.progress)
    }

    fn find_by_asking(&mut self, generator: &UserGenerator) -> Result<Found> {
        let solution = self.solution;
        let mut seen = Seen::default();
        for runs in &(1..=self.most_runs).chunks(BATCH) {
            let requests = runs.map(|run| Request::for_run(run, self.users_seed())).collect();
            let failure = thread::scope(|scope| {
                self.first_failure(solution.judge_requests(scope, generator, requests, &mut seen))
            })?;
            if let Some((_, outcome)) = failure {
                return Ok(Found::Failure(Box::new(Counterexample { outcome, parsed: None })));
            }
        }
        let note = note_on_repeats(self.most_runs as usize, &seen);
        generator.check_varies(seen)?;
        Ok(Found::Nothing { note })
    }

    /// It fits a signed 32-bit integer, so a generator in any language can read it.
    fn users_seed(&mut self) -> u64 {
        self.rng.random_range(0..1 << 31)
    }

    /// It ends early if the generator runs out of new inputs.
    fn find_by_recipe(&mut self) -> Result<Found> {
        let solution = self.solution;
        let mut seen = Seen::default();
        loop {
            let batch = self.next_batch(&mut seen)?;
            if batch.is_empty() {
                return Ok(Found::Nothing { note: None });
            }
            let failure = thread::scope(|scope| {
                let outcomes =
                    in_order(scope, batch.iter(), solution.jobs, Outcome::bytes, |recipe| {
                        solution.judge(solution.task.case(*recipe, &*recipe.input())?)
                    });
                self.first_failure(outcomes)
            })?;
            if let Some((place, outcome)) = failure {
                let parsed = Some((batch[place], batch[place].input()));
                return Ok(Found::Failure(Box::new(Counterexample { outcome, parsed })));
            }
        }
    }

    /// Recipes for inputs that have not been `seen`. The tiny ones come first, and as they were
    /// drawn, since the very shortest show few bugs. The others follow shortest first, since a large
    /// failure is slow to shrink.
    fn next_batch(&mut self, seen: &mut Seen) -> Result<Vec<Recipe>> {
        let wanted = BATCH.min(self.most_runs as usize - seen.count());
        let mut batch = Vec::new();
        for _ in 0..MAX_SEEDS {
            if batch.len() == wanted {
                break;
            }
            let seed = self.rng.random::<u32>().into();
            let recipe = Recipe::from_seed(self.solution.task.problem, seed)?;
            let text = recipe.input().to_string();
            if seen.insert(&text) {
                batch.push((text.len(), recipe));
            }
        }
        batch.sort_by_key(|&(length, recipe)| if recipe.is_tiny() { 0 } else { length });
        Ok(batch.into_iter().map(|(_, recipe)| recipe).collect())
    }

    /// Counts the outcomes up to the first failure, and returns that with its place among them.
    fn first_failure(
        &mut self,
        outcomes: impl Iterator<Item = Result<Outcome>>,
    ) -> Result<Option<(usize, Outcome)>> {
        for (place, outcome) in outcomes.enumerate() {
            let outcome = outcome?;
            self.progress.count(&outcome);
            if outcome.failed() {
                return Ok(Some((place, outcome)));
            }
        }
        Ok(None)
    }
}
