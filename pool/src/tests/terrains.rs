//! Both binaries include these tests, against the reference solver.

use itertools::{iproduct, repeat_n, Itertools};
use judge::grid::Grid;
use judge::problem::{Input, Rng};
use judge::problems::pool::{shapes, Pool, Terrain};
use judge::recipe::Recipe;
use rand::{RngExt, SeedableRng};

use super::{KIND, PROBLEM};
use crate::{fast_io, parse, solve};

pub fn rng() -> Rng {
    Rng::seed_from_u64(1)
}

fn ours(input: &Pool) -> String {
    let (terrain, warnings) = fast_io::scan(input.to_string().as_bytes(), parse).unwrap();
    assert!(warnings.is_empty(), "{warnings:?} on\n{input}");
    format!("{}\n", solve(terrain))
}

#[track_caller]
fn check(ground: Terrain) {
    let input = Pool { kind: KIND, ground };
    assert_eq!(ours(&input), input.answer().unwrap(), "{input}");
}

/// Checks every terrain of that size and those heights, and counts them.
fn every_terrain(height: usize, width: usize, heights: &[i64]) -> usize {
    let all = repeat_n(heights.iter().copied(), height * width).multi_cartesian_product();
    all.inspect(|values| check(Grid { height, width, values: values.clone() })).count()
}

#[test]
fn every_4_by_4_pool_of_two_heights() {
    assert_eq!(every_terrain(4, 4, &[1, 9]), 65_536);
}

#[test]
fn every_3_by_4_pool_of_three_heights() {
    assert_eq!(every_terrain(3, 4, &[1, 4, 9]), 531_441);
}

fn transposed(terrain: &Terrain) -> Terrain {
    Grid::new(terrain.width, terrain.height, |(row, column)| terrain[(column, row)])
}

#[test]
fn terrains_wider_than_a_word_and_with_zeros() {
    let mut rng = rng();
    for (side, shape) in iproduct!([63, 64, 65, 127, 128, 129, 200], 0..shapes::ALL.len()) {
        let mut terrain = KIND.generate(shape, side, &mut rng).ground;
        if rng.random() {
            terrain = transposed(&terrain);
            terrain.values.iter_mut().for_each(|height| *height -= 1);
        }
        check(terrain);
    }
}

#[test]
fn mirroring_and_transposing_keep_the_answer() {
    let set = Recipe::fixed_set(PROBLEM).unwrap();
    for (recipe, _) in set.iter().filter(|(_, input)| input.to_string().len() < 200_000) {
        let mut pool = KIND.generate(recipe.shape, recipe.size, &mut recipe.rng());
        let answer = ours(&pool);
        for turn in 0..8 {
            if turn % 2 == 0 {
                pool.ground = transposed(&pool.ground);
            } else {
                pool.ground.values.chunks_mut(pool.ground.width).for_each(<[i64]>::reverse);
            }
            assert_eq!(ours(&pool), answer, "{}", recipe.command());
        }
    }
}
