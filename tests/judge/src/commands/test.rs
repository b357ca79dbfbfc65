//! `cargo judge test`

use std::collections::BTreeMap;
use std::io::{self, Stdout, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{ensure, Result};
use clap::Args;
use itertools::Itertools;

use super::solution::Solution;
use crate::cases::{self, Case};
use crate::problem::Problem;
use crate::reader::Spacing;
use crate::recipe::Recipe;
use crate::run::{Program, Run, MIB};
use crate::verdict::{explain, printable, Verdict};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    solution: Solution,
    /// Run this folder's NAME.in and NAME.out pairs, and no others
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Stop at the first case that is not accepted
    #[arg(long)]
    fail_fast: bool,
}

#[derive(Default)]
struct Summary {
    verdicts: BTreeMap<Verdict, usize>,
    time: Duration,
    memory: u64,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let (solution, problem): (&Solution, &'static dyn Problem) =
        (&options.solution, options.solution.problem);
    let (stored, generated): (Vec<Case>, Vec<(Recipe, String)>) = match &options.cases {
        Some(folder) if solution.is_ours() => (cases::in_folder(folder)?, Vec::new()),
        Some(folder) => (allowed(problem, cases::in_folder(folder)?, out)?, Vec::new()),
        None => (
            allowed(problem, cases::fixtures(problem)?, &mut io::sink())?,
            Recipe::fixed_set(problem),
        ),
    };
    let total: usize = stored.len() + generated.len();
    ensure!(total > 0, "the statement allows none of the cases");
    let Some(program): Option<Program> = solution.prepare(out)? else { return Ok(false) };

    let mut summary: Summary = Summary::default();
    for case in stored.into_iter().map(Ok).chain(generated.into_iter().map(Case::generated)) {
        let case: Case = case?;
        let run: Run = program.run(&case.input, solution.limits())?;
        let verdict: Verdict = Verdict::of(&run, &case.answer);
        summary.add(verdict, &run);
        report(&case, &run, verdict, out)?;
        if options.fail_fast && verdict != Verdict::Accepted {
            break;
        }
    }
    summary.report(total, out)
}

/// The cases that the statement allows, spaced exactly as it says. The others go to `notes`.
fn allowed(
    problem: &'static dyn Problem,
    cases: Vec<Case>,
    notes: &mut impl Write,
) -> Result<Vec<Case>> {
    let mut kept: Vec<Case> = Vec::new();
    for case in cases {
        match problem.validate(&case.input, Spacing::Loose) {
            Ok(input) => kept.push(Case { input: input.into(), ..case }),
            Err(reason) => writeln!(
                notes,
                "skipped {}, which the statement does not allow: {reason}",
                case.name
            )?,
        }
    }
    Ok(kept)
}

fn report(case: &Case, run: &Run, verdict: Verdict, out: &mut Stdout) -> Result<()> {
    let memory: f64 = run.memory as f64 / MIB as f64;
    writeln!(out, "{verdict:3} {:5} ms {memory:6.1} MiB  {}", run.time.as_millis(), case.name)?;
    if verdict != Verdict::Accepted {
        for line in explain(run, &case.answer).lines() {
            writeln!(out, "    {line}")?;
        }
        writeln!(out, "    input: {}", printable(&case.origin))?;
    }
    Ok(())
}

impl Summary {
    fn add(&mut self, verdict: Verdict, run: &Run) {
        *self.verdicts.entry(verdict).or_default() += 1;
        self.time = self.time.max(run.time);
        self.memory = self.memory.max(run.memory);
    }

    fn report(&self, total: usize, out: &mut Stdout) -> Result<bool> {
        let passed: bool = self.verdicts.get(&Verdict::Accepted) == Some(&total);
        writeln!(
            out,
            "\n{}: {} of {total} cases. At most {} ms and {:.1} MiB.",
            if passed { "Accepted" } else { "Rejected" },
            self.verdicts
                .iter()
                .map(|(verdict, count): (&Verdict, &usize)| format!("{count} {verdict}"))
                .join(", "),
            self.time.as_millis(),
            self.memory as f64 / MIB as f64,
        )?;
        Ok(passed)
    }
}
