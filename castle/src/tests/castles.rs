//! Both binaries include these tests, against the reference solver.

use itertools::{iproduct, Itertools};
use judge::problem::{Input, Rng};
use judge::problems::castle::plan::{Plan, EAST, NORTH, WEST};
use judge::problems::castle::{generate, shapes, Castle, CASTLE};
use judge::recipe::Recipe;
use rand::{RngExt, SeedableRng};

use super::{parse, solve, NAMES_WALL};
use crate::fast_io;

fn input(plan: Plan) -> Castle {
    Castle { cells: plan.cells, names_wall: NAMES_WALL }
}

fn ours(input: &Castle) -> Option<String> {
    let (castle, warnings) = fast_io::scan(input.to_string().as_bytes(), parse).unwrap();
    assert!(warnings.is_empty(), "{warnings:?} on\n{input}");
    solve(castle).map(|answer| answer + "\n")
}

#[track_caller]
fn check(input: &Castle) {
    assert_eq!(ours(input), input.answer().ok(), "{input}");
}

#[test]
fn every_castle_of_up_to_12_cells() {
    let mut count = 0;
    for (height, width) in iproduct!(1..=12, 1..=12).filter(|(height, width)| height * width <= 12)
    {
        let full = Plan::new(height, width, |_| true);
        for gaps in full.walls().into_iter().powerset() {
            check(&input(Plan::new(height, width, |wall| !gaps.contains(&wall))));
            count += 1;
        }
    }
    assert_eq!(count, 424_205);
}

#[test]
fn widths_around_a_word_with_any_share_of_walls() {
    let mut rng = Rng::seed_from_u64(1);
    let widths = [62, 63, 64, 65, 66, 127, 128, 129, 193];
    for (width, height, percent) in iproduct!(widths, [1, 2, 3, 7], [5, 30, 50, 70, 90, 99]) {
        check(&input(Plan::new(height, width, |_| rng.random_ratio(percent, 100))));
    }
    for (side, shape) in iproduct!([65, 129], 0..shapes::ALL.len()) {
        check(&input(generate(shape, side, &mut rng, false).plan()));
    }
}

#[test]
fn castles_past_the_bounds_or_with_no_border() {
    let mut rng = Rng::seed_from_u64(1);
    for (height, width) in [(9, 63), (9, 64), (9, 65), (20, 129), (130, 17), (70, 70), (2, 3000)] {
        let mut castle = input(shapes::random(height, width, &mut rng));
        let answer = castle.answer().ok();
        for (row, column) in castle.cells.cells() {
            let border = [column == 0, row == 0, column + 1 == width, row + 1 == height];
            for side in border.into_iter().positions(|outer| outer && rng.random()) {
                castle.cells[(row, column)] ^= 1 << side;
            }
        }
        assert_eq!(ours(&castle), answer, "{castle}");
    }
}

#[test]
fn mirroring_and_transposing_keep_the_three_numbers() {
    let numbers = |plan: &Plan| ours(&input(plan.clone())).unwrap().lines().take(3).join(" ");
    for (recipe, _) in Recipe::fixed_set(&CASTLE).unwrap() {
        let mut plan = generate(recipe.shape, recipe.size, &mut recipe.rng(), false).plan();
        let answer = numbers(&plan);
        for _ in 0..4 {
            plan = plan.transposed();
            assert_eq!(numbers(&plan), answer, "{}", recipe.command());
            plan = Plan::new(plan.cells.height, plan.cells.width, |wall| {
                let side = if wall.side == EAST { WEST } else { NORTH };
                plan.cells[(wall.cell.0, plan.cells.width - 1 - wall.cell.1)] & side != 0
            });
            assert_eq!(numbers(&plan), answer, "{}", recipe.command());
        }
    }
}
