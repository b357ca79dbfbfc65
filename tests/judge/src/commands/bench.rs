//! `cargo judge bench`

use std::fs;
use std::io::{Stdout, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use clap::Args;
use indicatif::HumanCount;
use judge::problem::Problem;
use judge::program::Program;
use judge::recipe::Recipe;
use judge::run::{End, Limits, Run, MIB};
use judge::site::Site;
use judge::{problems, workspace};

use super::{find_shape, problem_parser};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(600), memory: 2048 * MIB, output: 128 << 20 };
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
    problem: Option<&'static Problem>,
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
    let chosen = match options.problem {
        Some(problem) => problem.generator().and(Ok(vec![problem]))?,
        None => problems::KNOWN.iter().copied().filter(|it| it.generator.is_some()).collect(),
    };
    let only = options.shape.map(|name| find_shape(chosen[0], &name)).transpose()?;
    let floor = empty_program()?;
    let mut worst_rows = Vec::new();
    writeln!(out, "{HEADER}")?;
    for problem in chosen {
        let (generator, files) = (problem.generator()?, workspace::submission(problem.name)?);
        let ours = build(&files.source)?;
        let textbook = files.textbook.exists().then(|| build(&files.textbook)).transpose()?;
        for size in [*generator.sizes.end(), generator.huge] {
            let too_slow = generator.textbook_is_quadratic && size == generator.huge;
            let textbook = textbook.as_ref().filter(|_| !too_slow);
            let mut all = Vec::new();
            for shape in only.map_or(0..(generator.shapes)().len(), |shape| shape..shape + 1) {
                let recipe = Recipe::new(problem, shape, size, 1)?;
                let costs = compare(&ours, textbook, &recipe.input().to_string(), floor)
                    .with_context(|| recipe.command())?;
                writeln!(out, "{}", row(problem, size, recipe.shape_name(), costs))?;
                all.push(costs);
            }
            let worst = all.into_iter().reduce(worse_of_each);
            worst_rows.extend(worst.map(|costs| row(problem, size, "worst", costs)));
        }
    }
    writeln!(out, "\nEach column's worst over the shapes:\n\n{HEADER}\n{}", worst_rows.join("\n"))?;
    Ok(true)
}

fn build(source: &Path) -> Result<Program> {
    Program::build(source, &[], Site::Baekjoon).with_context(|| format!("cannot build {source:?}"))
}

/// The instructions that any Rust program spends, if valgrind is here to count them.
fn empty_program() -> Result<Option<u64>> {
    if Command::new(COUNTER[0]).arg("--version").output().is_err() {
        eprintln!("warning: valgrind is not installed, so instructions are not counted");
        return Ok(None);
    }
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("empty.rs");
    fs::write(&source, "fn main() {}")?;
    count(&build(&source)?, "").map(Some)
}

fn compare(
    ours: &Program,
    textbook: Option<&Program>,
    input: &str,
    floor: Option<u64>,
) -> Result<Costs> {
    let (cost, answer) = measure(ours, input, floor)?;
    let Some(textbook) = textbook else { return Ok((cost, None)) };
    let (baseline, expected) = measure(textbook, input, floor)?;
    ensure!(answer == expected, "the submission and the textbook solution disagree");
    Ok((cost, Some(baseline)))
}

fn measure(program: &Program, input: &str, floor: Option<u64>) -> Result<(Cost, Vec<u8>)> {
    let instructions = match floor {
        Some(floor) => Some(count(program, input)?.saturating_sub(floor)),
        None => None,
    };
    let mut cost = Cost { instructions, time: Duration::MAX, memory: 0 };
    let mut answer = Vec::new();
    for _ in 0..TIMED_RUNS {
        let run = succeed(program, &[], input)?;
        (cost.time, cost.memory, answer) =
            (cost.time.min(run.elapsed), cost.memory.max(run.usage.memory), run.stdout);
    }
    Ok((cost, answer))
}

fn count(program: &Program, input: &str) -> Result<u64> {
    let report = succeed(program, &COUNTER, input)?.stderr;
    let total = report.split("refs:").nth(1).and_then(|rest| rest.lines().next());
    Ok(total.context("valgrind gave no count")?.trim().replace(',', "").parse()?)
}

fn succeed(program: &Program, tool: &[&str], input: &str) -> Result<Run> {
    let run = program.run_under(tool, input.as_bytes(), LIMITS)?;
    ensure!(run.end == End::Success, "a run {}: {}", run.end, run.stderr);
    Ok(run)
}

fn worse_of_each(one: Costs, other: Costs) -> Costs {
    let worse = |(one, other): (Cost, Cost)| Cost {
        instructions: one.instructions.max(other.instructions),
        time: one.time.max(other.time),
        memory: one.memory.max(other.memory),
    };
    (worse((one.0, other.0)), one.1.zip(other.1).map(worse))
}

fn row(problem: &Problem, size: usize, shape: &str, (ours, textbook): Costs) -> String {
    let [count, time, memory] = columns(Some(ours));
    let [their_count, their_time, their_memory] = columns(textbook);
    let ahead = match (ours.instructions, textbook.and_then(|cost| cost.instructions)) {
        (Some(ours), Some(theirs)) => format!("{:.1}x", theirs as f64 / ours as f64),
        _ => "-".into(),
    };
    format!(
        "| {:11} | {size:6} | {shape:11} | {count:>13} | {their_count:>14} | {ahead:>5} \
         | {time:>6} | {their_time:>8} | {memory:>5} | {their_memory:>8} |",
        problem.name
    )
}

fn columns(cost: Option<Cost>) -> [String; 3] {
    let Some(cost) = cost else { return ["-"; 3].map(String::from) };
    [
        cost.instructions.map_or("-".into(), |count| HumanCount(count).to_string()),
        format!("{:.1}", cost.time.as_secs_f64() * 1000.0),
        format!("{:.1}", cost.memory as f64 / MIB as f64),
    ]
}
