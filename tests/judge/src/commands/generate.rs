//! `cargo judge gen`

use std::io::{Stdout, Write};
use std::path::PathBuf;

use anyhow::{ensure, Result};
use clap::Args;
use judge::problem::Generator;
use judge::problems;
use judge::recipe::Recipe;
use judge::settings::Settings;
use judge::task::{NoGenerator, Task};
use judge::user_generator::Request;

use super::{find_or_name_problem, find_shape};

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
    let problem = find_or_name_problem(&options.problem, options.generator.is_some())?;
    let flags = Settings { generator: options.generator, ..Settings::default() };
    let task = Task::new(problem, &[], flags)?;
    ensure!(task.has_generator(), NoGenerator);
    // A shape is always one of the problem's own generator.
    if let Some(generator) = task.generator.filter(|_| options.shape.is_none()) {
        let request = Request { seed: options.seed, size: options.size.unwrap_or(10) };
        out.write_all(&generator.output(request)?)?;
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
    let mut paragraphs = Vec::new();
    for problem in problems::KNOWN {
        if let Some(generator) = &problem.generator {
            let shapes = (generator.shapes)().join(" ");
            paragraphs.push(format!("{}: {}\n  {shapes}", problem.name, sizes(generator)));
        }
    }
    paragraphs.join("\n")
}
