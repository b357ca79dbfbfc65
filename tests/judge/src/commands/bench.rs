//! `cargo judge bench`

use std::io::{Stdout, Write};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::HumanCount;
use judge::bench::{Cost, Costs, Meter, Rivals};
use judge::problem::Problem;
use judge::problems;
use judge::recipe::Recipe;
use judge::run::MIB;

use super::{find_problem, find_shape, with_problems};

const METHOD: &str = "Instructions need valgrind, and are net of an empty program's. Time is the \
    best of five runs.";
const HEADER: &str = "\
| problem     |   size | shape       |  instructions |       textbook | ahead |     ms | textbook |   MiB | textbook |
| ----------- | -----: | ----------- | ------------: | -------------: | ----: | -----: | -------: | ----: | -------: |";

#[derive(Args)]
#[command(after_help = METHOD)]
pub struct Options {
    #[arg(help = with_problems("The problem [default: all]"))]
    problem: Option<String>,
    /// Measure only this shape
    #[arg(long, value_name = "S", requires = "problem")]
    shape: Option<String>,
}

/// A problem, and the places of the shapes to measure it on.
type Choice = (&'static Problem, Vec<usize>);

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let choices = choices(&options)?;
    let meter = Meter::calibrate()?;
    let mut worst_rows = Vec::new();
    writeln!(out, "{HEADER}")?;
    for (problem, shapes) in choices {
        let generator = problem.generator()?;
        let rivals = Rivals::build(problem)?;
        for size in [*generator.sizes.end(), generator.huge] {
            let mut all_costs = Vec::new();
            for &shape in &shapes {
                let recipe = Recipe::new(problem, shape, size, 1)?;
                let costs = meter.compare(&rivals, recipe).context(recipe.command())?;
                writeln!(out, "{}", row(problem.name, size, recipe.shape_name(), costs))?;
                all_costs.push(costs);
            }
            if let Some(worst) = all_costs.into_iter().reduce(Costs::worse_of_each) {
                worst_rows.push(row(problem.name, size, "worst", worst));
            }
        }
    }
    writeln!(out, "\nEach column's worst over the shapes:\n\n{HEADER}\n{}", worst_rows.join("\n"))?;
    Ok(true)
}

fn choices(options: &Options) -> Result<Vec<Choice>> {
    let Some(name) = &options.problem else {
        let generated = problems::KNOWN.iter().filter(|problem| problem.generator.is_some());
        return generated.map(|problem| with_every_shape(problem)).collect();
    };
    let problem = find_problem(name)?;
    Ok(vec![match &options.shape {
        Some(shape) => (problem, vec![find_shape(problem, shape)?]),
        None => with_every_shape(problem)?,
    }])
}

fn with_every_shape(problem: &'static Problem) -> Result<Choice> {
    let shapes = (problem.generator()?.shapes)();
    Ok((problem, (0..shapes.len()).collect()))
}

fn row(name: &str, size: usize, shape: &str, Costs { ours, textbook }: Costs) -> String {
    let [count, time, memory] = columns(Some(ours));
    let [their_count, their_time, their_memory] = columns(textbook);
    let ahead = match (ours.instructions, textbook.and_then(|cost| cost.instructions)) {
        (Some(ours), Some(theirs)) => format!("{:.1}x", theirs as f64 / ours as f64),
        _ => "-".into(),
    };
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
