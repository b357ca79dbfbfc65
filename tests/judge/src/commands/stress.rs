//! `cargo judge stress`

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{Stdout, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use clap::{value_parser, Args};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::files::{check_new, write_new};
use judge::problem::{Input, Missing, Rng};
use judge::recipe::Recipe;
use judge::shrink::shrink;
use judge::verdict::Verdict;
use rand::{RngExt, SeedableRng};

use super::parallel::in_order;
use super::solution::{self, Outcome, Solution};

/// Inputs are made this many at a time and run shortest first, so a failure starts out small.
const BATCH: usize = 1000;
/// A small generator may have no more new inputs, so a batch stops after this many seeds.
const MAX_DRAWS: usize = 100 * BATCH;
/// How many more times a failure must happen to count as repeatable. A TLE is slow, and gets one.
const REPEATS: usize = 8;
/// Every step on a TLE may take the whole time limit, so it is shrunk for only this many limits.
const TLE_SHRINKING: u32 = 10;

const SHRUNK: &str = "Shrunk, it gets";
const PARTLY_SHRUNK: &str = "Partly shrunk, it gets";
const FLAKY: &str =
    "The failure did not repeat: the same input also passed. Only sometimes, it gets";

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    solution: solution::Options,
    /// Another seed tries other inputs
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u64,
    /// How many different inputs to try
    #[arg(long, value_name = "N", default_value_t = 3000, value_parser = value_parser!(u64).range(1..))]
    runs: u64,
    /// Write the shrunk input to this new file and, if it is NAME.in, its answer to NAME.out
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

struct Counterexample {
    input: Box<dyn Input>,
    outcome: Outcome,
}

struct Stress {
    solution: Solution,
    /// Draws on stderr, and only if that is a terminal.
    bar: ProgressBar,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let answer_file = options.save.as_deref().and_then(answer_file);
    options.save.iter().chain(&answer_file).try_for_each(|path| check_new(path))?;
    options.solution.problem.generator()?;
    let Some(solution) = options.solution.prepare(out)? else { return Ok(false) };
    let bar = ProgressBar::new(options.runs).with_finish(ProgressFinish::AndClear);
    let stress = Stress { solution, bar };
    let Some((recipe, outcome)) = stress.search(&options)? else {
        stress.bar.finish_and_clear();
        writeln!(out, "No failure in {} runs from seed {}.", stress.bar.position(), options.seed)?;
        return Ok(true);
    };
    let runs = stress.bar.position();
    let mut found = Counterexample { input: recipe.input(), outcome };
    // The smallest failure so far is worth showing even if Ctrl-C cuts this short.
    let heading = stress.confirm_and_shrink(&mut found);
    stress.bar.finish_and_clear();

    // Saved first and reported last, so that a failure of either does not lose the other.
    let Counterexample { input, outcome } = found;
    let saved = options.save.as_deref().map(|path| save(&*input, path).and(Ok(path)));
    stress.solution.state_limits();
    writeln!(out, "Run {runs} from seed {} failed: {}", options.seed, recipe.command())?;
    let how = heading.as_deref().unwrap_or(PARTLY_SHRUNK);
    writeln!(out, "{how} {} on:\n\n{input}\n{}", outcome.verdict, outcome.explanation)?;
    match input.draw() {
        Ok(picture) => write!(out, "{}", picture.for_stdout())?,
        Err(error) => _ = error.downcast::<Missing>()?,
    }
    if let Some(path) = saved.transpose()? {
        writeln!(out, "Saved the input as {path:?}.")?;
        if let Some(path) = answer_file {
            eprintln!("Saved its answer as {path:?}.");
        }
    }
    heading.and(Ok(false))
}

fn answer_file(input: &Path) -> Option<PathBuf> {
    input.extension().is_some_and(|it| it == "in").then(|| input.with_extension("out"))
}

fn save(input: &dyn Input, path: &Path) -> Result<()> {
    write_new(path, &input.to_string())?;
    answer_file(path).map_or(Ok(()), |path| write_new(&path, &input.answer()?))
}

impl Stress {
    fn judge(&self, input: &dyn Input) -> Result<Outcome> {
        self.solution.judge(input.to_string().as_bytes(), &input.answer()?)
    }

    /// The first failure. It ends early if the generator runs out of new inputs.
    fn search(&self, options: &Options) -> Result<Option<(Recipe, Outcome)>> {
        let mut rng = Rng::seed_from_u64(options.seed);
        let (hasher, mut seen) = (RandomState::new(), HashSet::new());
        loop {
            let (mut batch, wanted) = (Vec::new(), BATCH.min(options.runs as usize - seen.len()));
            for _ in 0..MAX_DRAWS {
                if batch.len() == wanted {
                    break;
                }
                let recipe =
                    Recipe::from_seed(options.solution.problem, rng.random::<u32>().into())?;
                let text = recipe.input().to_string();
                if seen.insert(hasher.hash_one(&text)) {
                    batch.push((text.len(), recipe));
                }
            }
            batch.sort_by_key(|&(length, _)| length);
            let judge = |(_, recipe): &(usize, Recipe)| self.judge(&*recipe.input());
            let failure = in_order(&batch, self.solution.jobs, judge, |&(_, recipe), outcome| {
                self.bar.inc(1);
                Ok(match outcome.verdict {
                    Verdict::Accepted => ControlFlow::Continue(()),
                    _ => ControlFlow::Break((recipe, outcome)),
                })
            })?;
            if failure.is_some() || batch.is_empty() {
                return Ok(failure);
            }
        }
    }

    /// Returns the words that introduce the result.
    fn confirm_and_shrink(&self, found: &mut Counterexample) -> Result<&'static str> {
        self.bar.set_style(ProgressStyle::with_template("{spinner} shrinking: {msg}")?);
        if !self.repeats(found)? {
            return Ok(FLAKY);
        }
        let (start, budget) = (Instant::now(), self.solution.time.saturating_mul(TLE_SHRINKING));
        let finished = shrink(&mut found.input, |simpler| {
            if found.outcome.verdict == Verdict::TimeLimit && start.elapsed() > budget {
                return Ok(None);
            }
            let outcome = self.judge(simpler)?;
            let fails = outcome.verdict != Verdict::Accepted;
            if fails {
                self.bar.set_message(format!("{} bytes", simpler.to_string().len()));
                found.outcome = outcome;
            }
            self.bar.tick();
            Ok(Some(fails))
        })?;
        // Shrinking leaves a TLE just over the limit, where it may well pass the next time.
        if found.outcome.verdict != Verdict::TimeLimit && !self.repeats(found)? {
            return Ok(FLAKY);
        }
        Ok(if finished { SHRUNK } else { PARTLY_SHRUNK })
    }

    fn repeats(&self, found: &Counterexample) -> Result<bool> {
        for _ in 0..if found.outcome.verdict == Verdict::TimeLimit { 1 } else { REPEATS } {
            if self.judge(&*found.input)?.verdict == Verdict::Accepted {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
