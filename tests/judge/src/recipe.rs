//! A shape, a size and a seed: all that it takes to make an input again.

use std::ops::RangeInclusive;

use itertools::{iproduct, Itertools};
use rand::{RngExt, SeedableRng};

use crate::problem::{Problem, Rng, Statement};

#[derive(Clone, Copy)]
pub struct Recipe {
    pub problem: &'static dyn Problem,
    pub shape: usize,
    pub size: usize,
    pub seed: u64,
}

impl Recipe {
    /// Lets the seed choose: nine times in ten a tiny input, and now and then the largest.
    pub fn from_seed(problem: &'static dyn Problem, seed: u64) -> Recipe {
        let statement: &Statement = problem.statement();
        let (least, most): (usize, usize) = statement.sizes.clone().into_inner();
        let mut rng: Rng = Rng::seed_from_u64(seed);
        rng.set_stream(1);
        let sizes: RangeInclusive<usize> = match rng.random_range(0..100) {
            0 => most..=most,
            1 => least..=most,
            2..10 => statement.tiny..=3 * statement.tiny,
            _ => least..=statement.tiny,
        };
        let size: usize = rng.random_range(sizes);
        Recipe { problem, shape: rng.random_range(0..problem.shapes().len()), size, seed }
    }

    /// The inputs of `cargo judge test`, smallest first: every shape at every tiny size, at a
    /// middling one, and at and just under the largest.
    pub fn fixed_set(problem: &'static dyn Problem) -> Vec<(Recipe, String)> {
        let statement: &Statement = problem.statement();
        let (least, most): (usize, usize) = statement.sizes.clone().into_inner();
        let sizes: Vec<usize> = (least..=statement.tiny)
            .flat_map(|size: usize| [size; 6])
            .chain([2 * statement.tiny, most / 3, most - 1, most, most, most])
            .collect();
        iproduct!(sizes, 0..problem.shapes().len())
            .zip(1..)
            .map(|((size, shape), seed): ((usize, usize), u64)| Recipe {
                problem,
                shape,
                size,
                seed,
            })
            .map(|recipe: Recipe| (recipe, recipe.input()))
            .unique_by(|(_, input): &(Recipe, String)| input.clone())
            .collect()
    }

    pub fn input(&self) -> String {
        self.problem.generate(self.shape, self.size, &mut Rng::seed_from_u64(self.seed))
    }

    pub fn shape_name(&self) -> &'static str {
        self.problem.shapes()[self.shape]
    }

    /// The command that prints this input.
    pub fn command(&self) -> String {
        let (name, shape): (&str, &str) = (self.problem.statement().name, self.shape_name());
        format!("cargo judge gen {name} --shape {shape} --size {} --seed {}", self.size, self.seed)
    }
}
