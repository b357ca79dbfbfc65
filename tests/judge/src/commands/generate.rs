//! `cargo judge gen`

use std::io::{Stdout, Write};

use anyhow::{ensure, Result};
use clap::Args;
use itertools::Itertools;
use judge::problem::{Generator, Problem};
use judge::problems;
use judge::recipe::Recipe;

use super::{find_shape, problem_parser};

#[derive(Args)]
#[command(after_help = shapes_and_sizes())]
pub struct Options {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
    /// The kind of input [default: the seed chooses]
    #[arg(long, value_name = "S")]
    shape: Option<String>,
    /// A grid's longer side, or a list's length [default: the seed chooses]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The same seed gives the same input on every platform
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u64,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let mut recipe = Recipe::from_seed(options.problem, options.seed)?;
    if let Some(name) = &options.shape {
        recipe.shape = find_shape(options.problem, name)?;
    }
    if let Some(size) = options.size {
        ensure!(
            (*recipe.generator.sizes.start()..=recipe.generator.huge).contains(&size),
            "--size {size} is out of range: {}",
            sizes(recipe.generator)
        );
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
    let generators =
        problems::KNOWN.iter().filter_map(|it| Some((it.name, it.generator.as_ref()?)));
    generators
        .map(|(name, it)| format!("{name}: {}\n  {}", sizes(it), (it.shapes)().join(" ")))
        .join("\n")
}
