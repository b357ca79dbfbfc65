//! logo against the reference solver, and its rank set against a plain one.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{iproduct, Itertools};
use judge::problem::{Input, Rng};
use judge::problems::logo::{shapes, Drawing, Rectangle, LOGO};
use judge::recipe::Recipe;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{fast_io, parse, solve, RankSet};

fn rng() -> Rng {
    Rng::seed_from_u64(1)
}

fn ours(rectangles: &[Rectangle]) -> usize {
    let text = Drawing(rectangles.to_vec()).to_string();
    let (drawing, warnings) = fast_io::scan(text.as_bytes(), parse).unwrap();
    assert!(warnings.is_empty(), "{warnings:?} on\n{text}");
    solve(drawing) as usize
}

fn expected(rectangles: &[Rectangle]) -> usize {
    Drawing(rectangles.to_vec()).answer().unwrap().trim().parse().unwrap()
}

/// Checks every set of up to `most` rectangles whose sides are among `spans`, and counts the sets.
fn every_set(spans: impl Iterator<Item = Vec<i64>> + Clone, most: usize) -> usize {
    let all = iproduct!(spans.clone(), spans).map(|(x, y)| [x[0], y[0], x[1], y[1]]).collect_vec();
    (0..=most)
        .flat_map(|count| all.iter().copied().combinations(count))
        .inspect(|set| assert_eq!(ours(set), expected(set), "{set:?}"))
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
    let mut rng = rng();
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
        assert_eq!(ours(&wide), expected(&small) + extra, "{small:?}");
    }
}

#[test]
fn ys_that_are_shifted_or_sorted_give_the_same_figures() {
    // The ys span 2,048 values or fewer in the first two, and more in the others.
    for top in [1046, 1047, 1048, 1049] {
        let rectangles = [[1, -1000, 3, top], [2, top - 1, 5, top], [5, -1000, 6, top - 2]];
        assert_eq!(ours(&rectangles), 2);
    }
}

#[test]
fn mirroring_transposing_and_reordering_keep_the_answer() {
    let mut rng = rng();
    for (recipe, _) in Recipe::fixed_set(&LOGO).unwrap() {
        let mut rectangles = shapes::ALL[recipe.shape].1(recipe.size as i64, &mut recipe.rng());
        let answer = ours(&rectangles);
        for turn in 0..8 {
            for corners in &mut rectangles {
                let [x1, y1, x2, y2] = *corners;
                *corners = if turn % 2 == 0 { [y1, x1, y2, x2] } else { [-x2, y1, -x1, y2] };
            }
            rectangles.shuffle(&mut rng);
            assert_eq!(ours(&rectangles), answer, "{rectangles:?}");
        }
    }
}

#[test]
fn rank_set_agrees_with_a_btree_at_every_level() {
    let mut rng = rng();
    for end in [1, 63, 64, 65, 4095, 4096, 4097, 262_143, 262_144, 2_000_002] {
        let (mut set, mut plain) = (RankSet::new(end), BTreeSet::from([end]));
        for _ in 0..2000 {
            let rank = rng.random_range(0..end);
            let next = *plain.range(rank + 1..).next().unwrap();
            assert_eq!((set.after(rank), set.contains(rank)), (next, plain.contains(&rank)));
            if rng.random_bool(0.4) {
                set.insert(rank);
                plain.insert(rank);
            } else if next < end {
                set.remove(next);
                plain.remove(&next);
            }
        }
    }
}
