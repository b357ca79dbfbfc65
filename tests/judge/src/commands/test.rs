//! `cargo judge test`

use std::env;
use std::io::{self, IsTerminal, Stdout, Write};

use anyhow::{ensure, Result};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use itertools::Itertools;
use judge::report::{explain, printable, Detail};
use judge::{cases, problems, shell, Case, Missing, Outcome, Problem, Recipe, Spelling, Task};

use super::parallel::in_order;
use super::search::size_of_run;
use super::solution;
use super::summary::Summary;

/// How many inputs a user's generator gives.
const GENERATED: u64 = 100;

/// The reference's answer takes time, so it is found on the thread that runs the case.
type LazyCase<'a> = Box<dyn Fn() -> Result<Case> + Sync + 'a>;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    solution: solution::Options,
    /// Stop at the first case that is not accepted
    #[arg(long)]
    fail_fast: bool,
    /// List every case at a terminal too, as in a pipe
    #[arg(long)]
    verbose: bool,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let task = options.solution.task()?;
    let stored = stored(&options.solution, &task, out)?.into_iter();
    let mut cases = stored.map(|case| Box::new(move || Ok(case.clone())) as LazyCase).collect_vec();
    if options.solution.cases.is_empty() || options.solution.settings.generator.is_some() {
        cases.extend(generated(&task)?);
    }
    ensure!(!cases.is_empty(), "the statement allows none of the cases");
    let Some(solution) = options.solution.prepare(&task, out)? else { return Ok(false) };

    let one_screen = out.is_terminal() && !options.verbose;
    let bar = if one_screen { ProgressBar::new(cases.len() as u64) } else { ProgressBar::hidden() };
    let bar = bar.with_finish(ProgressFinish::AndClear);
    let mut summary = Summary::new(cases.len());
    let judge = |case: &LazyCase| solution.judge(case()?);
    in_order(&cases, solution.jobs, judge, |_, outcome| {
        solution.count(&outcome, &bar);
        if !one_screen {
            list(&outcome, out)?;
        }
        let stop = options.fail_fast && outcome.failed();
        summary.add(outcome);
        Ok(stop.then_some(()))
    })?;
    bar.finish_and_clear();

    let next_step = if summary.passed() { String::new() } else { next_step(&task) };
    let notes = solution.limits() + &next_step;
    let details = one_screen.then(|| summary.details(task.problem, &format!("{notes}{summary}")));
    write!(out, "{}", details.as_deref().unwrap_or("\n"))?;
    eprint!("{notes}");
    writeln!(out, "{summary}")?;
    Ok(summary.passed())
}

/// The cases that were named, or else the fixtures. Our submission gets named ones as they are.
fn stored(options: &solution::Options, task: &Task, out: &mut Stdout) -> Result<Vec<Case>> {
    let (problem, mut named) = (task.problem, Vec::new());
    for path in &options.cases {
        named.extend(cases::load(path, Some(&|input| task.answer(input)))?);
    }
    if named.is_empty() && problems::all().iter().any(|known| known.name == problem.name) {
        return allowed(problem, cases::fixtures(problem.name)?, &mut io::sink());
    }
    Ok(if options.is_ours() { named } else { allowed(problem, named, out)? })
}

/// The cases that the statement allows, spelled exactly as it says. The others go to `notes`.
fn allowed(problem: &Problem, cases: Vec<Case>, notes: &mut impl Write) -> Result<Vec<Case>> {
    let Some(format) = &problem.format else { return Ok(cases) };
    let mut kept = Vec::new();
    for case in cases {
        let skipped = format!("skipped {}, which the statement does not allow", case.name);
        match format.validate(&case.input, Spelling::Lenient) {
            Ok(input) => kept.push(Case { input: input.to_string().into(), ..case }),
            Err(reason) => writeln!(notes, "{skipped}: {reason}")?,
        }
    }
    Ok(kept)
}

/// The fixed set, or nothing if there is no generator or no reference.
fn generated(task: &Task) -> Result<Vec<LazyCase<'_>>> {
    let mut set = Vec::<LazyCase>::new();
    if task.generator.is_some() {
        for run in 1..=GENERATED {
            set.push(Box::new(move || task.generated_case(run, size_of_run(run))));
        }
    } else {
        for (recipe, input) in Recipe::fixed_set(task.problem).unwrap_or_default() {
            set.push(Box::new(move || task.case(recipe, &*input)));
        }
    }
    match set.first().map(|first| first()) {
        Some(Err(error)) if error.is::<Missing>() && task.generator.is_none() => Ok(Vec::new()),
        Some(Err(error)) => Err(error),
        _ => Ok(set),
    }
}

fn list(outcome: &Outcome, out: &mut Stdout) -> Result<()> {
    let (verdict, usage) = (outcome.verdict.to_string(), outcome.run.usage);
    let (time, memory) = (usage.time.as_millis(), usage.mib());
    writeln!(out, "{verdict:3} {time:5} ms {memory:6.1} MiB  {}", outcome.case.name)?;
    if outcome.failed() {
        for line in explain(outcome, Detail::FULL).lines() {
            writeln!(out, "    {line}")?;
        }
        writeln!(out, "    input: {}", printable(&outcome.case.origin))?;
    }
    Ok(())
}

/// This command as `stress`, which takes all of its flags but two.
fn next_step(task: &Task) -> String {
    let mut words = env::args_os().skip(2).map(shell::quote).peekable();
    let flags = words.peeking_take_while(|word| word != "--");
    let mut flags = flags.filter(|word| word != "--fail-fast" && word != "--verbose").collect_vec();
    if task.generator.is_none() && task.problem.generator.is_none() {
        flags.push("--generator GENERATOR --reference BRUTE_FORCE".into());
    }
    let words = printable(&flags.into_iter().chain(words).join(" "));
    format!("To find a small failure: {} stress {words}\n", shell::judge())
}
