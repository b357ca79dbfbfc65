//! `cargo judge gen`

use std::io::{Stdout, Write};
use std::path::PathBuf;

use anyhow::{ensure, Result};
use clap::Args;
use itertools::Itertools;
use judge::{problems, Generator, Problem, Recipe, Settings, Task};

use super::{find_problem, find_shape};

#[derive(Args)]
#[command(after_help = shapes_and_sizes())]
pub struct Options {
    /// The problem, by name or number, or any name with --generator
    problem: String,
    /// A source that is run as `GENERATOR SEED SIZE`, in place of the problem's own generator
    #[arg(long, value_name = "FILE", conflicts_with = "shape")]
    generator: Option<PathBuf>,
    /// The kind of input [default: the seed chooses]
    #[arg(long, value_name = "S")]
    shape: Option<String>,
    /// A grid's longer side, or a list's length [default: the seed chooses, or 10 for a source]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The same seed gives the same input on every platform
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u64,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let problem = find_problem(&options.problem, options.generator.is_some())?;
    let flags = Settings { generator: options.generator, ..Settings::default() };
    let task = Task::new(problem, &[], flags)?;
    if task.generator.is_some() && options.shape.is_none() {
        out.write_all(&task.generate(options.seed, options.size.unwrap_or(10))?)?;
        return Ok(true);
    }
    let mut recipe = Recipe::from_seed(problem, options.seed)?;
    if let Some(name) = &options.shape {
        recipe.shape = find_shape(problem, name)?;
    }
    if let Some(size) = options.size {
        let fits = (*recipe.generator.sizes.start()..=recipe.generator.huge).contains(&size);
        ensure!(fits, "--size {size} is out of range: {}", sizes(recipe.generator));
        recipe.size = size;
    }
    out.write_all(recipe.input().to_string().as_bytes())?;
    Ok(true)
}

fn sizes(generator: &Generator) -> String {
    let (least, most) = (generator.sizes.start(), generator.sizes.end());
    format!("sizes {least} to {most}, or past the statement's bounds up to {}", generator.huge)
}

fn shapes_and_sizes() -> String {
    let describe = |problem: &&Problem| {
        let generator = problem.generator.as_ref()?;
        let shapes = (generator.shapes)().join(" ");
        Some(format!("{}: {}\n  {shapes}", problem.name, sizes(generator)))
    };
    problems::KNOWN.iter().filter_map(describe).join("\n")
}
