//! `cargo judge stress`

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{Stdout, Write};
use std::iter::repeat_with;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use rand::{RngExt, SeedableRng};

use super::solution::Solution;
use crate::files::{check_new, write_new};
use crate::problem::{Problem, Rng};
use crate::recipe::Recipe;
use crate::run::{Program, Run};
use crate::shrink::shrink;
use crate::verdict::{explain, Verdict};

/// Inputs are made this many at a time and run shortest first, so a failure starts out small.
const BATCH: usize = 1000;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    solution: Solution,
    /// Another seed tries other inputs
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u64,
    /// How many different inputs to try
    #[arg(long, value_name = "N", default_value_t = 3000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Write the shrunk input to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

struct Failure {
    input: String,
    expected: String,
    run: Run,
    verdict: Verdict,
}

struct Hunt<'a> {
    options: &'a Options,
    problem: &'static dyn Problem,
    program: Program,
    /// Draws on stderr, and only if that is a terminal.
    bar: ProgressBar,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    if let Some(path) = &options.save {
        check_new(path)?;
    }
    let Some(program): Option<Program> = options.solution.prepare(out)? else { return Ok(false) };
    let bar: ProgressBar = ProgressBar::new(options.runs).with_finish(ProgressFinish::AndClear);
    let hunt: Hunt = Hunt { options: &options, problem: options.solution.problem, program, bar };
    let Some((recipe, mut failure)): Option<(Recipe, Failure)> = hunt.search()? else {
        hunt.bar.finish_and_clear();
        writeln!(out, "No failure in {} runs from seed {}.", options.runs, options.seed)?;
        return Ok(true);
    };
    let runs: u64 = hunt.bar.position();
    // The smallest failure so far is worth showing even if Ctrl-C cuts the shrinking short.
    let shrunk: Result<()> = hunt.shrink(&mut failure);
    hunt.bar.finish_and_clear();

    // Saved first and reported last, so that a failure of either does not lose the other.
    let saved: Option<Result<&PathBuf>> =
        options.save.as_ref().map(|path: &PathBuf| write_new(path, &failure.input).and(Ok(path)));
    let how: &str = if shrunk.is_ok() { "Shrunk" } else { "Partly shrunk" };
    writeln!(out, "Run {runs} from seed {} failed: {}", options.seed, recipe.command())?;
    writeln!(out, "{how}, it gets {} on:\n\n{}", failure.verdict, failure.input)?;
    writeln!(out, "{}", explain(&failure.run, failure.expected.as_bytes()))?;
    write!(out, "{}", hunt.problem.draw(&failure.input)?.for_stdout())?;
    if let Some(path) = saved.transpose()? {
        writeln!(out, "Saved the input as {path:?}.")?;
    }
    shrunk.and(Ok(false))
}

impl Hunt<'_> {
    fn attempt(&self, input: &str) -> Result<Option<Failure>> {
        let expected: String = self.problem.answer(input)?;
        let run: Run = self.program.run(input.as_bytes(), self.options.solution.limits())?;
        let verdict: Verdict = Verdict::of(&run, expected.as_bytes());
        self.bar.inc(1);
        Ok((verdict != Verdict::Accepted).then(|| Failure {
            input: input.into(),
            expected,
            run,
            verdict,
        }))
    }

    fn search(&self) -> Result<Option<(Recipe, Failure)>> {
        let mut rng: Rng = Rng::seed_from_u64(self.options.seed);
        let (hasher, mut seen): (RandomState, HashSet<u64>) = Default::default();
        for batch in &repeat_with(|| Recipe::from_seed(self.problem, rng.random::<u32>().into()))
            .map(|recipe: Recipe| (recipe, recipe.input()))
            .filter(|(_, input): &(Recipe, String)| seen.insert(hasher.hash_one(input)))
            .take(self.options.runs as usize)
            .chunks(BATCH)
        {
            for (recipe, input) in batch.sorted_by_key(|(_, input): &(Recipe, String)| input.len())
            {
                if let Some(failure) = self.attempt(&input)? {
                    return Ok(Some((recipe, failure)));
                }
            }
        }
        Ok(None)
    }

    fn shrink(&self, failure: &mut Failure) -> Result<()> {
        self.bar.set_style(ProgressStyle::with_template("{spinner} shrinking: {msg}")?);
        shrink(self.problem, failure.input.clone(), |input: &str| {
            self.bar.set_message(format!("{} bytes", failure.input.len()));
            Ok(self.attempt(input)?.map(|smaller: Failure| *failure = smaller).is_some())
        })
        .map(drop)
    }
}
