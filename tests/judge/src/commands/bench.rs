//! `cargo judge bench`

use std::ffi::OsString;
use std::fs;
use std::io::{Stdout, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use clap::Args;
use indicatif::HumanCount;
use judge::run::{End, Limits, Run, MIB};
use judge::{problems, workspace, Problem, Program, Recipe, Site, Toolchain};

use super::{find_shape, problem_parser};

const TIMED_RUNS: usize = 5;
const COUNTER: [&str; 4] =
    ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"];
const HEADER: &str = "\
| problem     |   size | shape       |  instructions |       textbook | ahead |     ms | textbook |   MiB | textbook |
| ----------- | -----: | ----------- | ------------: | -------------: | ----: | -----: | -------: | ----: | -------: |";

#[derive(Args)]
#[command(after_help = "Instructions are net of an empty program's. Time is the best of five.")]
pub struct Options {
    /// The problem [default: all]
    #[arg(value_parser = problem_parser())]
    problem: Option<&'static Problem>,
    /// Measure only this shape
    #[arg(long, value_name = "S", requires = "problem")]
    shape: Option<String>,
}

/// Instructions, unless valgrind is missing.
type Count = Option<u64>;

#[derive(Clone, Copy)]
struct Cost {
    instructions: Count,
    time: Duration,
    memory: u64,
}

/// The submission's cost, and the baseline's unless it was left out.
type Costs = (Cost, Option<Cost>);

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let all = problems::KNOWN.iter().copied().filter(|known| known.generator.is_some());
    let chosen = options.problem.map_or(all.collect(), |problem| vec![problem]);
    chosen[0].generator()?;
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
            let mut worst = None;
            for shape in only.map_or(0..(generator.shapes)().len(), |shape| shape..shape + 1) {
                let recipe = Recipe::new(problem, shape, size, 1)?;
                let input = recipe.input().to_string();
                let costs = compare(&ours, textbook, &input, floor).context(recipe.command())?;
                writeln!(out, "{}", row(problem.name, size, recipe.shape_name(), costs))?;
                worst = Some(worse_of_each(worst.unwrap_or(costs), costs));
            }
            worst_rows.extend(worst.map(|costs| row(problem.name, size, "worst", costs)));
        }
    }
    writeln!(out, "\nEach column's worst over the shapes:\n\n{HEADER}\n{}", worst_rows.join("\n"))?;
    Ok(true)
}

fn build(source: &Path) -> Result<Program> {
    Program::build(source, &Toolchain::default(), Site::Baekjoon)
        .with_context(|| format!("cannot build {source:?}"))
}

/// The instructions that any Rust program spends.
fn empty_program() -> Result<Count> {
    if Command::new(COUNTER[0]).arg("--version").output().is_err() {
        eprintln!("warning: valgrind is not installed, so instructions are not counted");
        return Ok(None);
    }
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("empty.rs");
    fs::write(&source, "fn main() {}")?;
    count(&build(&source)?, "").map(Some)
}

fn compare(ours: &Program, theirs: Option<&Program>, input: &str, floor: Count) -> Result<Costs> {
    let (cost, answer) = measure(ours, input, floor)?;
    let Some(textbook) = theirs else { return Ok((cost, None)) };
    let (baseline, expected) = measure(textbook, input, floor)?;
    ensure!(answer == expected, "the submission and the textbook solution disagree");
    Ok((cost, Some(baseline)))
}

fn measure(program: &Program, input: &str, floor: Count) -> Result<(Cost, Vec<u8>)> {
    let net = |floor| count(program, input).map(|count| count.saturating_sub(floor));
    let instructions = floor.map(net).transpose()?;
    let runs: Vec<Run> = (0..TIMED_RUNS).map(|_| succeed(program, input)).collect::<Result<_>>()?;
    let time = runs.iter().map(|run| run.elapsed).fold(Duration::MAX, Duration::min);
    let memory = runs.iter().map(|run| run.usage.memory).fold(0, u64::max);
    Ok((Cost { instructions, time, memory }, runs[0].stdout.clone()))
}

fn count(program: &Program, input: &str) -> Result<u64> {
    let counter = COUNTER.map(OsString::from).into_iter().chain(program.invocation.words.clone());
    let report = succeed(&Program::given(counter.collect()), input)?.stderr;
    let total = report.split("refs:").nth(1).and_then(|rest| rest.lines().next());
    Ok(total.context("valgrind gave no count")?.trim().replace(',', "").parse()?)
}

fn succeed(program: &Program, input: &str) -> Result<Run> {
    let run = program.run(&[], input.as_bytes(), Limits::generous(600))?;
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

fn row(name: &str, size: usize, shape: &str, (ours, textbook): Costs) -> String {
    let [count, time, memory] = columns(Some(ours));
    let [their_count, their_time, their_memory] = columns(textbook);
    let counts = ours.instructions.zip(textbook.and_then(|cost| cost.instructions));
    let ahead = counts.map_or("-".into(), |(us, them)| format!("{:.1}x", them as f64 / us as f64));
    format!(
        "| {name:11} | {size:6} | {shape:11} | {count:>13} | {their_count:>14} | {ahead:>5} \
         | {time:>6} | {their_time:>8} | {memory:>5} | {their_memory:>8} |"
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
