//! `cargo judge test`

use std::io::{self, IsTerminal, Stdout, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{ensure, Result};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use judge::cases::{self, Case};
use judge::problem::{Input, Missing, Problem};
use judge::reader::Spelling;
use judge::recipe::Recipe;
use judge::report::printable;
use judge::verdict::Verdict;

use super::parallel::in_order;
use super::solution::{self, Outcome};
use super::summary::Summary;

/// The reference's answer takes time, so it is found on the thread that runs the case.
type LazyCase = Box<dyn Fn() -> Result<Case> + Sync>;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    solution: solution::Options,
    /// Run only this NAME.in, or those in this folder. Each answer is in NAME.out or NAME.ans
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// Stop at the first case that is not accepted
    #[arg(long)]
    fail_fast: bool,
    /// List every case at a terminal too, as in a pipe
    #[arg(long)]
    verbose: bool,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let problem = options.solution.problem;
    let (stored, generated) = match &options.cases {
        Some(path) if options.solution.is_ours() => (cases::load(path)?, Vec::new()),
        Some(path) => (allowed(problem, cases::load(path)?, out)?, Vec::new()),
        None => {
            (allowed(problem, cases::fixtures(problem.name)?, &mut io::sink())?, generated(problem))
        }
    };
    let stored = stored.into_iter().map(|case| Box::new(move || Ok(case.clone())) as LazyCase);
    let cases = Vec::from_iter(stored.chain(generated));
    ensure!(!cases.is_empty(), "the statement allows none of the cases");
    let Some(solution) = options.solution.prepare(out)? else { return Ok(false) };

    let one_screen = out.is_terminal() && !options.verbose;
    let bar = if one_screen { ProgressBar::new(cases.len() as u64) } else { ProgressBar::hidden() };
    let bar = bar.with_finish(ProgressFinish::AndClear);
    let mut summary = Summary::new(cases.len());
    let judge = |case: &LazyCase| {
        let case = case()?;
        Ok((solution.judge(&case.input, &case.answer)?, case))
    };
    in_order(&cases, solution.jobs, judge, |_, (outcome, case)| {
        bar.inc(1);
        if !one_screen {
            list(&case, &outcome, out)?;
        }
        let stop = options.fail_fast && outcome.verdict != Verdict::Accepted;
        summary.add(case, outcome);
        Ok(if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    bar.finish_and_clear();

    if one_screen {
        summary.write_details(problem, out)?;
    } else {
        writeln!(out)?;
    }
    solution.state_limits();
    writeln!(out, "{summary}")?;
    Ok(summary.passed())
}

/// The cases that the statement allows, spelled exactly as it says. The others go to `notes`.
fn allowed(problem: &Problem, cases: Vec<Case>, notes: &mut impl Write) -> Result<Vec<Case>> {
    let Some(format) = &problem.format else { return Ok(cases) };
    let mut kept = Vec::new();
    for case in cases {
        match format.validate(&case.input, Spelling::Lenient) {
            Ok(input) => kept.push(Case { input: input.to_string().into(), ..case }),
            Err(reason) => writeln!(
                notes,
                "skipped {}, which the statement does not allow: {reason}",
                case.name
            )?,
        }
    }
    Ok(kept)
}

/// The fixed set, or nothing if the problem has no generator or no reference.
fn generated(problem: &'static Problem) -> Vec<LazyCase> {
    let set = Recipe::fixed_set(problem).unwrap_or_default();
    if set.first().is_some_and(|(_, input)| input.answer().is_err_and(|it| it.is::<Missing>())) {
        return Vec::new();
    }
    let lazy = |(recipe, input): (Recipe, Box<dyn Input>)| move || Case::generated(recipe, &*input);
    set.into_iter().map(|pair| Box::new(lazy(pair)) as LazyCase).collect()
}

fn list(case: &Case, outcome: &Outcome, out: &mut Stdout) -> Result<()> {
    let (verdict, usage) = (outcome.verdict, outcome.run.usage);
    let (time, memory) = (usage.time.as_millis(), usage.mib());
    writeln!(out, "{verdict:3} {time:5} ms {memory:6.1} MiB  {}", case.name)?;
    if verdict != Verdict::Accepted {
        for line in outcome.explanation.lines() {
            writeln!(out, "    {line}")?;
        }
        writeln!(out, "    input: {}", printable(&case.origin))?;
    }
    Ok(())
}
