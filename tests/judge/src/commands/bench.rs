//! `cargo judge bench`

use std::fs;
use std::io::{Stdout, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use clap::Args;
use indicatif::HumanCount;
use tempfile::TempDir;

use super::{find_shape, problem_parser};
use crate::problem::{in_workspace, Problem, Statement};
use crate::problems;
use crate::recipe::Recipe;
use crate::run::{Build, End, Limits, Program, Run, MIB};

const LIMITS: Limits = Limits { time: Duration::from_secs(600), memory: 2048 * MIB };
const TIMED_RUNS: usize = 5;
const COUNTER: [&str; 4] =
    ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"];
const HEADER: &str = "\
| problem     |   size | shape       |  instructions |       textbook | ahead |     ms | textbook |   MiB | textbook |
| ----------- | -----: | ----------- | ------------: | -------------: | ----: | -----: | -------: | ----: | -------: |";

#[derive(Args)]
#[command(
    after_help = "Instructions are net of an empty program's, and need valgrind. Time is the best of five runs."
)]
pub struct Options {
    /// The problem [default: all]
    #[arg(value_parser = problem_parser())]
    problem: Option<&'static dyn Problem>,
    /// Measure only this shape
    #[arg(long, value_name = "S", requires = "problem")]
    shape: Option<String>,
}

#[derive(Clone, Copy)]
struct Cost {
    instructions: Option<u64>,
    time: Duration,
    memory: u64,
}

/// The submission's cost, and the baseline's unless it was left out.
type Costs = (Cost, Option<Cost>);

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let chosen: Vec<&'static dyn Problem> =
        options.problem.map_or(problems::ALL.to_vec(), |one: &'static dyn Problem| vec![one]);
    let only: Option<usize> =
        options.shape.map(|name: String| find_shape(chosen[0], &name)).transpose()?;
    let floor: Option<u64> = empty_program()?;
    let mut worst_rows: Vec<String> = Vec::new();
    writeln!(out, "{HEADER}")?;
    for problem in chosen {
        let statement: &Statement = problem.statement();
        let ours: Program = build(&in_workspace(statement.submission), &[])?;
        let textbook: Program = build(
            &in_workspace(statement.textbook),
            &["--cfg", &format!("problem={:?}", statement.name)],
        )?;
        for size in [*statement.sizes.end(), statement.huge] {
            let too_slow: bool = statement.textbook_is_quadratic && size == statement.huge;
            let mut all: Vec<Costs> = Vec::new();
            for shape in only.map_or(0..problem.shapes().len(), |shape: usize| shape..shape + 1) {
                let recipe: Recipe = Recipe { problem, shape, size, seed: 1 };
                let costs: Costs =
                    compare(&ours, (!too_slow).then_some(&textbook), &recipe.input(), floor)
                        .with_context(|| recipe.command())?;
                writeln!(out, "{}", row(statement, size, recipe.shape_name(), costs))?;
                all.push(costs);
            }
            worst_rows.extend(
                all.into_iter()
                    .reduce(worse_of_each)
                    .map(|costs: Costs| row(statement, size, "worst", costs)),
            );
        }
    }
    writeln!(out, "\nEach column's worst over the shapes:\n\n{HEADER}\n{}", worst_rows.join("\n"))?;
    Ok(true)
}

fn build(source: &Path, flags: &[&str]) -> Result<Program> {
    match Program::build(source, flags)? {
        Build::Ready(program) => Ok(program),
        Build::Failed(words) => bail!("cannot build {source:?}:\n{words}"),
    }
}

/// The instructions that any Rust program spends, if valgrind is here to count them.
fn empty_program() -> Result<Option<u64>> {
    if Command::new(COUNTER[0]).arg("--version").output().is_err() {
        eprintln!("warning: valgrind is not installed, so instructions are not counted");
        return Ok(None);
    }
    let folder: TempDir = tempfile::tempdir()?;
    let source: PathBuf = folder.path().join("empty.rs");
    fs::write(&source, "fn main() {}")?;
    count(&build(&source, &[])?, "").map(Some)
}

fn compare(
    ours: &Program,
    textbook: Option<&Program>,
    input: &str,
    floor: Option<u64>,
) -> Result<Costs> {
    let (cost, answer): (Cost, Vec<u8>) = measure(ours, input, floor)?;
    let Some(textbook): Option<&Program> = textbook else { return Ok((cost, None)) };
    let (baseline, expected): (Cost, Vec<u8>) = measure(textbook, input, floor)?;
    ensure!(answer == expected, "the submission and the textbook solution disagree");
    Ok((cost, Some(baseline)))
}

fn measure(program: &Program, input: &str, floor: Option<u64>) -> Result<(Cost, Vec<u8>)> {
    let instructions: Option<u64> = match floor {
        Some(floor) => Some(count(program, input)?.saturating_sub(floor)),
        None => None,
    };
    let mut cost: Cost = Cost { instructions, time: Duration::MAX, memory: 0 };
    let mut answer: Vec<u8> = Vec::new();
    for _ in 0..TIMED_RUNS {
        let run: Run = succeed(program, &[], input)?;
        (cost.time, cost.memory, answer) =
            (cost.time.min(run.time), cost.memory.max(run.memory), run.stdout);
    }
    Ok((cost, answer))
}

fn count(program: &Program, input: &str) -> Result<u64> {
    let report: String = String::from_utf8(succeed(program, &COUNTER, input)?.stderr)?;
    let total: Option<&str> =
        report.split("refs:").nth(1).and_then(|rest: &str| rest.lines().next());
    Ok(total.context("valgrind gave no count")?.trim().replace(',', "").parse()?)
}

fn succeed(program: &Program, tool: &[&str], input: &str) -> Result<Run> {
    let run: Run = program.run_under(tool, input.as_bytes(), LIMITS)?;
    ensure!(run.end == End::Success, "a run {}: {}", run.end, String::from_utf8_lossy(&run.stderr));
    Ok(run)
}

fn worse_of_each(one: Costs, other: Costs) -> Costs {
    let worse: fn((Cost, Cost)) -> Cost = |(one, other): (Cost, Cost)| Cost {
        instructions: one.instructions.max(other.instructions),
        time: one.time.max(other.time),
        memory: one.memory.max(other.memory),
    };
    (worse((one.0, other.0)), one.1.zip(other.1).map(worse))
}

fn row(statement: &Statement, size: usize, shape: &str, (ours, textbook): Costs) -> String {
    let [count, time, memory]: [String; 3] = columns(Some(ours));
    let [their_count, their_time, their_memory]: [String; 3] = columns(textbook);
    let ahead: String = match (ours.instructions, textbook.and_then(|cost: Cost| cost.instructions))
    {
        (Some(ours), Some(theirs)) => format!("{:.1}x", theirs as f64 / ours as f64),
        _ => "-".into(),
    };
    format!(
        "| {:11} | {size:6} | {shape:11} | {count:>13} | {their_count:>14} | {ahead:>5} \
         | {time:>6} | {their_time:>8} | {memory:>5} | {their_memory:>8} |",
        statement.name
    )
}

fn columns(cost: Option<Cost>) -> [String; 3] {
    let Some(cost): Option<Cost> = cost else { return ["-"; 3].map(String::from) };
    [
        cost.instructions.map_or("-".into(), |count: u64| HumanCount(count).to_string()),
        format!("{:.1}", cost.time.as_secs_f64() * 1000.0),
        format!("{:.1}", cost.memory as f64 / MIB as f64),
    ]
}
