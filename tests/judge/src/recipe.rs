//! A shape, a size and a seed: all that it takes to make an input again.

use anyhow::Result;
use itertools::iproduct;
use rand::{RngExt, SeedableRng};

use crate::problem::{Generator, Input, Problem, Rng};
use crate::seen::Seen;
use crate::shell;

#[derive(Clone, Copy)]
pub struct Recipe {
    problem: &'static str,
    pub generator: &'static Generator,
    pub shape: usize,
    pub size: usize,
    pub seed: u64,
}

impl Recipe {
    pub fn new(problem: &'static Problem, shape: usize, size: usize, seed: u64) -> Result<Recipe> {
        Ok(Recipe { problem: problem.name, generator: problem.generator()?, shape, size, seed })
    }

    /// Lets the seed choose: nine times in ten a tiny input, and now and then the largest.
    pub fn from_seed(problem: &'static Problem, seed: u64) -> Result<Recipe> {
        let generator = problem.generator()?;
        let (least, most) = generator.sizes.clone().into_inner();
        let mut rng = Rng::seed_from_u64(seed);
        rng.set_stream(1);
        let sizes = match rng.random_range(0..100) {
            0 => most..=most,
            1 => least..=most,
            2..10 => generator.tiny..=most.min(3 * generator.tiny),
            _ => least..=generator.tiny,
        };
        let size = rng.random_range(sizes);
        Recipe::new(problem, rng.random_range(0..(generator.shapes)().len()), size, seed)
    }

    /// The inputs of `cargo judge test`, smallest first: every shape at every tiny size, at a
    /// middling one, and at and just under the largest.
    pub fn fixed_set(problem: &'static Problem) -> Result<Vec<(Recipe, Box<dyn Input>)>> {
        let generator = problem.generator()?;
        let (least, most) = generator.sizes.clone().into_inner();
        let sizes = (least..=generator.tiny)
            .flat_map(|size| [size; 6])
            .chain([2 * generator.tiny, most / 3, most - 1, most, most, most])
            .map(|size| size.clamp(least, most));
        let mut set = Vec::new();
        let mut seen = Seen::default();
        for ((size, shape), seed) in iproduct!(sizes, 0..(generator.shapes)().len()).zip(1..) {
            let recipe = Recipe::new(problem, shape, size, seed)?;
            let input = recipe.input();
            if seen.insert(input.to_string()) {
                set.push((recipe, input));
            }
        }
        Ok(set)
    }

    pub fn is_tiny(&self) -> bool {
        self.size <= self.generator.tiny
    }

    pub fn input(&self) -> Box<dyn Input> {
        (self.generator.generate)(self.shape, self.size, &mut self.rng())
    }

    pub fn rng(&self) -> Rng {
        Rng::seed_from_u64(self.seed)
    }

    pub fn shape_name(&self) -> &'static str {
        (self.generator.shapes)()[self.shape]
    }

    /// The command that prints this input.
    pub fn command(&self) -> String {
        let Recipe { problem, size, seed, .. } = self;
        let shape = self.shape_name();
        format!("{} gen {problem} --shape {shape} --size {size} --seed {seed}", shell::judge())
    }
}
