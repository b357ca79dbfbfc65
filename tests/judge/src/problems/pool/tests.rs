use itertools::{iproduct, repeat_n, Itertools};
use rand::RngExt;

use super::*;
use crate::evidence::{fixed_inputs, in_process, invalid, rng, Binary};
use crate::recipe::Recipe;

in_process!(pool, "../../../../../pool/src/main.rs", parse);
in_process!(juicer, "../../../../../pool/src/bin/pool-juicer.rs", parse);

fn expected(terrain: &Terrain) -> String {
    format!("{}\n", reference::volume(terrain))
}

/// Checks both submissions on every terrain of that size and those heights, and counts them.
fn every_terrain(height: usize, width: usize, heights: &[i64]) -> usize {
    let all = repeat_n(heights.iter().copied(), height * width).multi_cartesian_product();
    all.map(|values| Grid { height, width, values })
        .inspect(|terrain| {
            let (input, answer) = (POOL.write(terrain), expected(terrain));
            assert_eq!(pool(&input), answer, "{input}");
            assert_eq!(juicer(&JUICER.write(terrain)), answer, "{input}");
        })
        .count()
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
    for problem in [&POOL, &JUICER] {
        let ours = Binary::of(problem);
        for (side, (_, shape)) in iproduct!([63, 64, 65, 127, 128, 129, 200], shapes::ALL) {
            let mut terrain =
                shape(Site { side, least_side: 1, top: problem.max_height }, &mut rng);
            if rng.random() {
                terrain = transposed(&terrain);
                terrain.values.iter_mut().for_each(|height| *height -= 1);
            }
            ours.answers(&problem.write(&terrain), &expected(&terrain));
        }
    }
}

#[test]
fn mirroring_and_transposing_keep_the_answer() {
    for (problem, solve) in [(&POOL, pool as fn(&str) -> String), (&JUICER, juicer)] {
        for input in fixed_inputs(problem).iter().filter(|input| input.len() < 200_000) {
            let (mut terrain, answer) =
                (problem.read(&mut Reader::exact(input)).unwrap(), solve(input));
            for turn in 0..8 {
                if turn % 2 == 0 {
                    terrain = transposed(&terrain);
                } else {
                    terrain.values.chunks_mut(terrain.width).for_each(<[i64]>::reverse);
                }
                assert_eq!(solve(&problem.write(&terrain)), answer, "{input}");
            }
        }
    }
}

#[test]
fn the_fixed_sets_reach_every_bound() {
    for (problem, least, most, top) in [(&POOL, 1, 50, 9), (&JUICER, 3, 300, 1_000_000_000)] {
        let terrains = fixed_inputs(problem)
            .iter()
            .map(|input| problem.read(&mut Reader::exact(input)).unwrap())
            .collect_vec();
        for size in iproduct!([least, most], [least, most]) {
            assert!(terrains.iter().any(|terrain| (terrain.height, terrain.width) == size));
        }
        let greatest = ((most - 2) * (most - 2)) as i64 * (top - 1);
        assert!(terrains.iter().rev().any(|terrain| reference::volume(terrain) == greatest));
    }
}

#[test]
fn a_seed_always_gives_the_same_terrain() {
    assert_eq!(
        Recipe { problem: &POOL, shape: 0, size: 3, seed: 1 }.input(),
        "3 3\n416\n237\n528\n"
    );
}

#[test]
fn the_validator_says_where_and_why() {
    invalid(&POOL, "51 1\n", "line 1, column 1: expected the number of rows from 1 to 50");
    invalid(
        &POOL,
        "2 2\n11\n10\n",
        "line 3, column 1: expected 2 digits from 1 to 9, found \"10\"",
    );
    invalid(&POOL, "1 2\n111\n", "line 2, column 1: expected 2 digits");
    invalid(&POOL, "1 2\n1 1\n", "line 2, column 1: expected 2 digits");
    invalid(&JUICER, "2 3\n", "expected the number of columns from 3 to 300");
    invalid(&JUICER, "3 3\n1 0 1\n", "line 2, column 3: expected a height from 1 to 1000000000");
    invalid(&JUICER, "3 3\n1 1\n1\n", "line 2, column 4: expected a space and another value");
}

#[test]
fn the_picture_shows_ground_and_water() {
    let picture = POOL.draw("3 5\n99955\n91915\n99955\n").unwrap();
    let expected = "\
ground       water
9 9 9 5 5    . . . . .
9 1 9 1 5    . 8 . 4 .
9 9 9 5 5    . . . . .
";
    assert_eq!(picture.canvas.render(false), expected);
    assert_eq!(picture.answer, "Volume: 12.");
}
