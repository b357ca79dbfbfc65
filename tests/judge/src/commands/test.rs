//! `cargo judge test`

use std::env;
use std::io::{IsTerminal, Stdout, Write};

use anyhow::{ensure, Result};
use clap::Args;
use itertools::Itertools;
use judge::progress::Progress;
use judge::report::explain;
use judge::suite::Suite;
use judge::task::Task;
use judge::text::{note_line, printable, tell, Detail};
use judge::verdict::Outcome;
use judge::{problems, shell};

use super::details::details;
use super::{fixtures, judging};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    judging: judging::Options,
    /// Stop at the first case that is not accepted
    #[arg(long)]
    fail_fast: bool,
    /// List every case at a terminal too, as in a pipe
    #[arg(long)]
    verbose: bool,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let task = options.judging.task()?;
    let suite = suite(&options.judging, &task, out)?;
    let Some(solution) = options.judging.solution(&task, out)? else { return Ok(false) };

    let one_screen = out.is_terminal() && !options.verbose;
    let mut progress = if one_screen {
        Progress::with_bar(suite.most_cases() as u64)
    } else {
        Progress::without_bar()
    };
    let summary = suite.run(&solution, options.fail_fast, |outcome| {
        progress.count(outcome);
        if !one_screen {
            list(outcome, out)?;
        }
        Ok(())
    })?;
    drop(progress);

    let mut notes = solution.limits();
    notes.extend(summary.notes.iter().map(note_line));
    if !summary.passed() {
        notes += &next_step(&task);
    }
    if one_screen {
        write!(out, "{}", details(&summary, task.problem, &format!("{notes}{summary}")))?;
    } else {
        writeln!(out)?;
    }
    tell(notes);
    writeln!(out, "{summary}")?;
    Ok(summary.passed())
}

/// The cases that were named, or else the fixtures and generated ones. `--generator` adds its
/// inputs to either.
fn suite<'a>(options: &judging::Options, task: &'a Task, out: &mut Stdout) -> Result<Suite<'a>> {
    let mut suite = Suite::new(task);
    if !options.cases.is_empty() {
        for skipped in suite.add_cases(&options.cases, options.is_ours())? {
            writeln!(out, "{skipped}")?;
        }
    } else if problems::all()?.iter().any(|problem| problem.name == task.problem.name) {
        let (fixtures, unpacked) = fixtures::find(task.problem.name)?;
        suite.add_fixtures(fixtures, unpacked)?;
    }
    if options.cases.is_empty() || options.settings.generator.is_some() {
        suite.add_generated()?;
    }
    ensure!(suite.most_cases() > 0, "the statement allows none of the cases");
    Ok(suite)
}

fn list(outcome: &Outcome, out: &mut Stdout) -> Result<()> {
    let verdict = outcome.verdict.to_string();
    let time = outcome.run.usage.time.as_millis();
    let memory = outcome.run.usage.mib();
    writeln!(out, "{verdict:3} {time:5} ms {memory:6.1} MiB  {}", outcome.case.name)?;
    if outcome.failed() {
        for line in explain(outcome, Detail::FULL).lines() {
            writeln!(out, "    {line}")?;
        }
        writeln!(out, "    input: {}", printable(&outcome.case.origin.to_string()))?;
    }
    Ok(())
}

/// This command as `stress`, which takes all of its flags but two.
fn next_step(task: &Task) -> String {
    let mut arguments = env::args_os().skip(2).map(shell::quote).peekable();
    let mut words = arguments.peeking_take_while(|word| word != "--").collect_vec();
    words.retain(|word| word != "--fail-fast" && word != "--verbose");
    if !task.has_generator() {
        words.push("--generator GENERATOR".into());
    }
    if !task.may_have_reference() {
        words.push("--reference BRUTE_FORCE".into());
    }
    words.extend(arguments);
    format!("To find a small failure: {} stress {}\n", shell::judge(), printable(&words.join(" ")))
}
