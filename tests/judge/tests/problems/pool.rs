use itertools::iproduct;
use judge::grid::Grid;
use judge::problem::{Input, Rng};
use judge::problems::pool::{shapes, Kind, Pool, JUICER, POOL};
use judge::recipe::Recipe;
use rand::SeedableRng;

use crate::{fixed_inputs, invalid, picture};

#[test]
fn the_fixed_sets_reach_every_bound() {
    for (problem, least, most, top) in [(&POOL, 1, 50, 9), (&JUICER, 3, 300, 1_000_000_000_i64)] {
        let inputs = fixed_inputs(problem);
        for (one, other) in iproduct!([least, most], [least, most]) {
            let header = format!("{one} {other}\n");
            assert!(inputs.iter().any(|input| input.to_string().starts_with(&header)), "{header}");
        }
        let greatest = format!("{}\n", (most - 2) * (most - 2) * (top - 1));
        assert!(inputs.iter().rev().any(|input| input.answer().unwrap() == greatest));
    }
}

/// Ground of height 0 round a pool changes nothing, but takes it past the size that only runs off.
#[test]
fn the_reference_gives_the_same_volume_past_the_statements_bounds() {
    for shape in 0..shapes::ALL.len() {
        let small = Kind::Numbers.generate(shape, 40, &mut Rng::seed_from_u64(1));
        let ground = Grid::new(301, 301, |(row, column)| {
            let is_inside = row < small.ground.height && column < small.ground.width;
            if is_inside {
                small.ground[(row, column)]
            } else {
                0
            }
        });
        assert_eq!(Pool { ground, ..small }.answer().unwrap(), small.answer().unwrap());
    }
}

#[test]
fn a_seed_always_gives_the_same_terrain() {
    assert_eq!(Recipe::new(&POOL, 0, 3, 1).unwrap().input().to_string(), "3 3\n416\n237\n528\n");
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
    let picture = picture(&POOL, "3 5\n99955\n91915\n99955\n");
    let expected = "\
ground       water
9 9 9 5 5    . . . . .
9 1 9 1 5    . 8 . 4 .
9 9 9 5 5    . . . . .
";
    assert_eq!(picture.canvas.render(false), expected);
    assert_eq!(picture.answer, "Volume: 12.");
}
