use std::collections::BTreeMap;

use itertools::iproduct;
use rand::seq::SliceRandom;
use rand::RngExt;

use super::*;
use crate::evidence::{fixed_inputs, in_process, invalid, rng, Binary};
use crate::recipe::Recipe;

in_process!(logo, "../../../../../logo/src/main.rs", parse);

fn expected(rectangles: &[Rectangle]) -> String {
    format!("{}\n", reference::figures(rectangles).lifts())
}

/// Checks every set of up to `most` rectangles whose sides are among `spans`, and counts the sets.
fn every_set(spans: impl Iterator<Item = Vec<i64>> + Clone, most: usize) -> usize {
    let all = iproduct!(spans.clone(), spans).map(|(x, y)| [x[0], y[0], x[1], y[1]]).collect_vec();
    (0..=most)
        .flat_map(|count| all.iter().copied().combinations(count))
        .inspect(|set| assert_eq!(logo(&write(set)), expected(set), "{set:?}"))
        .count()
}

#[test]
fn every_set_of_up_to_three_rectangles_on_a_5_by_5_lattice() {
    assert_eq!(every_set((-2..=2).combinations(2), 3), 1 + 100 + 4950 + 161_700);
}

#[test]
fn every_pair_with_segments_and_points_too() {
    assert_eq!(every_set((-2..=2).combinations_with_replacement(2), 2), 1 + 225 + 25_200);
}

/// Small rectangles within ±40, many of them segments or points.
fn degenerate(rng: &mut Rng) -> Vec<Rectangle> {
    let count = rng.random_range(1..300);
    let mut one = |_| {
        let [x, y] = [0; 2].map(|_| rng.random_range(-40..=25));
        let [across, up] = [0; 2].map(|_| rng.random_range(-3..=15).max(0));
        [x, y, x + across, y + up]
    };
    (0..count).map(&mut one).collect()
}

/// Moves the coordinates far apart, which keeps their order and so the answer.
fn stretched(rectangles: &[Rectangle], rng: &mut Rng) -> Vec<Rectangle> {
    let jitter = |at: i64| (at, at * 25_000_000 - at.signum() * rng.random_range(0..20_000_000));
    let moved: BTreeMap<_, _> = (-40..=40).map(jitter).collect();
    rectangles.iter().map(|corners| corners.map(|at| moved[&at])).collect()
}

#[test]
fn degenerate_far_off_and_reversed_rectangles() {
    let (ours, mut rng) = (Binary::of(&LOGO), rng());
    for round in 0..200 {
        let small = degenerate(&mut rng);
        let mut wide = stretched(&small, &mut rng);
        for (corners, axis) in iproduct!(0..wide.len(), 0..2).filter(|_| rng.random()) {
            wide[corners].swap(axis, axis + 2);
        }
        // Far-off segments, each a figure, spread the others' ranks over every level of the sets.
        let extra = [0, 3000, 150_000][usize::from(round < 30) + usize::from(round < 3)];
        let mut y = || rng.random_range(-1_000_000_000..=1_000_000_000);
        wide = wide
            .into_iter()
            .map(|corners| [corners[0] / 2, corners[1], corners[2] / 2, corners[3]])
            .collect();
        wide.extend((600_000_000..).take(extra).map(|x| [x, y(), x, y()]));
        ours.answers(&write(&wide), &format!("{}\n", reference::figures(&small).lifts() + extra));
    }
}

#[test]
fn mirroring_transposing_and_reordering_keep_the_answer() {
    let mut rng = rng();
    for input in fixed_inputs(&LOGO) {
        let (mut rectangles, answer) = (read(&mut Reader::exact(&input)).unwrap(), logo(&input));
        for turn in 0..8 {
            for corners in &mut rectangles {
                let [x1, y1, x2, y2] = *corners;
                *corners = if turn % 2 == 0 { [y1, x1, y2, x2] } else { [-x2, y1, -x1, y2] };
            }
            rectangles.shuffle(&mut rng);
            assert_eq!(logo(&write(&rectangles)), answer, "{rectangles:?}");
        }
    }
}

#[test]
fn the_fixed_set_reaches_every_bound() {
    let sets = fixed_inputs(&LOGO)
        .iter()
        .map(|input| read(&mut Reader::exact(input)).unwrap())
        .collect_vec();
    assert_eq!(sets.iter().map(Vec::len).minmax().into_option(), Some((1, 1000)));
    assert!(sets.iter().flatten().contains(&[-500, -500, 500, 500]));
    let lifts =
        sets.iter().filter(|set| set.len() == 1000).map(|set| reference::figures(set).lifts());
    assert_eq!(lifts.minmax().into_option(), Some((0, 1000)));
}

#[test]
fn a_seed_always_gives_the_same_drawing() {
    assert_eq!(
        Recipe { problem: &LOGO, shape: 0, size: 2, seed: 1 }.input(),
        "2\n-420 -281 -98 97\n-217 -348 211 -39\n"
    );
}

#[test]
fn the_validator_says_where_and_why() {
    invalid(&LOGO, "0\n", "line 1, column 1: expected the number of rectangles from 1 to 1000");
    invalid(&LOGO, "1001\n", "from 1 to 1000");
    invalid(&LOGO, "1\n0 -501 1 1\n", "line 2, column 3: expected y1 from -500 to 500");
    invalid(&LOGO, "1\n1 0 1 1\n", "line 2, column 5: x2 must be greater than x1");
    invalid(&LOGO, "1\n0 2 1 1\n", "line 2, column 7: y2 must be greater than y1");
    invalid(&LOGO, "1\n-0 0 1 1\n", "found \"-0\"");
    invalid(&LOGO, "2\n0 0 1 1\n", "line 3, column 1: expected x1");
}

#[test]
fn the_picture_names_the_figures_and_the_origin() {
    let picture = LOGO.draw("2\n0 0 1 1\n7 0 9 1\n").unwrap();
    let expected = "   1   ┌─A─┐   ┌─B─┐
       │   │   │   │
   0   @───┘   └───┘
       0   1   7   9
";
    assert_eq!(picture.canvas.render(false), expected);
    assert_eq!(picture.answer, "Figures: 2. The origin is on an outline. Lifts: 1.");
}
