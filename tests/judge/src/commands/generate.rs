//! `cargo judge gen`

use std::io::{Stdout, Write};

use anyhow::{ensure, Result};
use clap::Args;
use itertools::Itertools;

use super::{find_shape, problem_parser};
use crate::problem::{Problem, Statement};
use crate::problems;
use crate::recipe::Recipe;

#[derive(Args)]
#[command(after_help = shapes_and_sizes())]
pub struct Options {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: &'static dyn Problem,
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
    let mut recipe: Recipe = Recipe::from_seed(options.problem, options.seed);
    if let Some(name) = &options.shape {
        recipe.shape = find_shape(options.problem, name)?;
    }
    if let Some(size) = options.size {
        let statement: &Statement = options.problem.statement();
        ensure!(
            (*statement.sizes.start()..=statement.huge).contains(&size),
            "--size {size} is out of range: {}",
            sizes(statement)
        );
        recipe.size = size;
    }
    out.write_all(recipe.input().as_bytes())?;
    Ok(true)
}

fn sizes(statement: &Statement) -> String {
    let (least, most): (&usize, &usize) = (statement.sizes.start(), statement.sizes.end());
    format!("sizes {least} to {most}, or past the statement's bounds up to {}", statement.huge)
}

fn shapes_and_sizes() -> String {
    problems::ALL
        .iter()
        .map(|problem: &&dyn Problem| {
            format!(
                "{}: {}\n  {}",
                problem.statement().name,
                sizes(problem.statement()),
                problem.shapes().join(" ")
            )
        })
        .join("\n")
}
