use itertools::{iproduct, Itertools};
use rand::RngExt;

use super::plan::Plan;
use super::*;
use crate::evidence::{fixed_inputs, in_process, invalid, rng, Binary};
use crate::recipe::Recipe;

in_process!(castle, "../../../../../castle/src/main.rs", castle::parse);
in_process!(ioi, "../../../../../castle/src/bin/castle-ioi.rs", parse, |(castle, _)| ioi::solve(
    castle
)
.unwrap());

#[test]
fn every_castle_of_up_to_12_cells() {
    let mut count = 0;
    for (height, width) in iproduct!(1..=12, 1..=12).filter(|(height, width)| height * width <= 12)
    {
        let full = Plan::new(height, width, |_| true);
        for gaps in full.walls().into_iter().powerset() {
            let plan = Plan::new(height, width, |wall| !gaps.contains(&wall));
            let (input, answer) = (plan.to_string(), IOI.output(&plan));
            assert_eq!(castle(&input), answer.split_inclusive('\n').take(3).join(""), "{input}");
            if !answer.starts_with("1\n") {
                assert_eq!(ioi(&input), answer, "{input}");
            }
            count += 1;
        }
    }
    assert_eq!(count, 424_205);
}

#[test]
fn castles_past_the_bounds_or_with_no_border() {
    let (ours, with_wall, mut rng) = (Binary::of(&CASTLE), Binary::of(&IOI), rng());
    for (height, width) in [(9, 63), (9, 64), (9, 65), (20, 129), (130, 17), (70, 70), (2, 3000)] {
        let mut plan = shapes::random(height, width, &mut rng);
        let answers = (CASTLE.output(&plan), IOI.output(&plan));
        for (row, column) in plan.cells.cells() {
            let border = [column == 0, row == 0, column + 1 == width, row + 1 == height];
            for side in border.into_iter().positions(|outer| outer && rng.random()) {
                plan.cells[(row, column)] ^= 1 << side;
            }
        }
        ours.answers(&plan.to_string(), &answers.0);
        with_wall.answers(&plan.to_string(), &answers.1);
    }
}

#[test]
fn mirroring_and_transposing_keep_the_answer() {
    for input in fixed_inputs(&CASTLE) {
        let (mut plan, answer) = (read(&mut Reader::exact(&input)).unwrap(), castle(&input));
        for _ in 0..4 {
            plan = plan.transposed();
            assert_eq!(castle(&plan.to_string()), answer, "{plan}");
            plan = Plan::new(plan.cells.height, plan.cells.width, |wall| {
                let side = if wall.side == EAST { WEST } else { NORTH };
                plan.cells[(wall.cell.0, plan.cells.width - 1 - wall.cell.1)] & side != 0
            });
            assert_eq!(castle(&plan.to_string()), answer, "{plan}");
        }
    }
}

#[test]
fn the_fixed_set_reaches_every_bound() {
    let inputs = fixed_inputs(&CASTLE);
    for header in ["1 2\n", "2 1\n", "1 50\n", "50 1\n", "50 50\n"] {
        assert!(inputs.iter().any(|input| input.starts_with(header)), "{header}");
    }
    let areas = inputs
        .iter()
        .map(|input| reference::rooms(&read(&mut Reader::exact(input)).unwrap()).areas)
        .collect_vec();
    assert_eq!(areas.iter().map(Vec::len).minmax().into_option(), Some((2, 2500)));
    assert_eq!(areas.iter().flatten().max(), Some(&2499));
}

#[test]
fn a_seed_always_gives_the_same_castle() {
    assert_eq!(
        Recipe { problem: &CASTLE, shape: 0, size: 3, seed: 1 }.input(),
        "3 3\n11 6 7\n11 12 5\n15 11 12\n"
    );
}

#[test]
fn the_validator_says_where_and_why() {
    invalid(&CASTLE, "51 1\n", "line 1, column 1: expected the number of columns from 1 to 50");
    invalid(&CASTLE, "2 1\n15 16\n", "line 2, column 4: expected a cell's walls from 0 to 15");
    invalid(&CASTLE, "2 1\n15 15 \n", "line 2, column 6: expected a line feed, found ' '");
    invalid(&CASTLE, "2 1\n14 15\n", "line 2, column 1: the west border");
    invalid(&CASTLE, "2 1\n15 13\n", "line 2, column 4: the north border");
    invalid(&CASTLE, "2 1\n15 11\n", "the east border");
    invalid(&CASTLE, "2 1\n7 15\n", "the south border");
    invalid(&CASTLE, "2 1\n11 15\n", "line 2, column 4: this cell and the one to its west");
    invalid(&CASTLE, "1 2\n15\n13\n", "line 3, column 1: this cell and the one to its north");
    invalid(&CASTLE, "2 1\n11 14\n", "at least two");
}

#[test]
fn the_picture_marks_the_best_wall() {
    let picture = CASTLE.draw("3 2\n7 15 15\n13 11 14\n").unwrap();
    let expected = "\
┌───┬───┬───┐
│ A │ B │ C │
│   ├───┴───┤
│ A # D   D │
└───┴───────┘
";
    assert_eq!(picture.canvas.render(false), expected);
    assert_eq!(picture.answer, "Rooms: 4. Largest: 2. Without wall 2 1 E: 4.");
}
