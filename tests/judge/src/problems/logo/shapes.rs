//! The generators. Each takes the number of rectangles.

use rand::seq::SliceRandom;
use rand::RngExt;

use super::{Rectangle, MAX_COORDINATE};
use crate::problem::Rng;

pub type Shape = (&'static str, fn(i64, &mut Rng) -> Vec<Rectangle>);

pub const ALL: [Shape; 10] = [
    ("random", |count, rng| within(reach(count), count, rng)),
    ("crowded", crowded),
    ("sparse", sparse),
    ("clusters", |count, rng| tiled(count, 3, rng)),
    ("apart", |count, rng| tiled(count, 1, rng)),
    ("nested", nested),
    ("lattice", lattice),
    ("chain", chain),
    ("frame", frame),
    ("origin", origin),
];

/// The largest coordinate: the statement's, or more when there are more rectangles than it allows.
fn reach(count: i64) -> i64 {
    MAX_COORDINATE.max((count + 1) / 2)
}

fn span(reach: i64, rng: &mut Rng) -> (i64, i64) {
    let (one, other) = (rng.random_range(-reach..=reach), rng.random_range(-reach..reach));
    (one.min(other), if other < one { one } else { other + 1 })
}

fn any(reach: i64, rng: &mut Rng) -> Rectangle {
    let (x1, x2) = span(reach, rng);
    let (y1, y2) = span(reach, rng);
    [x1, y1, x2, y2]
}

fn within(reach: i64, count: i64, rng: &mut Rng) -> Vec<Rectangle> {
    (0..count).map(|_| any(reach, rng)).collect()
}

fn shuffled(rectangles: impl Iterator<Item = Rectangle>, rng: &mut Rng) -> Vec<Rectangle> {
    let mut rectangles: Vec<Rectangle> = rectangles.collect();
    rectangles.shuffle(rng);
    rectangles
}

/// So few coordinates that edges often meet, overlap or just miss.
fn crowded(count: i64, rng: &mut Rng) -> Vec<Rectangle> {
    within(rng.random_range(2..=count.isqrt() + 5), count, rng)
}

/// Small rectangles, about as dense as it takes for figures of every size.
fn sparse(count: i64, rng: &mut Rng) -> Vec<Rectangle> {
    let longest = rng.random_range(2..=count.isqrt().min(27) + 2);
    let reach = longest * (count.isqrt() + 2) / 2;
    let mut rectangles = Vec::new();
    for _ in 0..count {
        let x = rng.random_range(-reach..=reach - longest);
        let y = rng.random_range(-reach..=reach - longest);
        let [across, up] = [(); 2].map(|()| rng.random_range(1..=longest));
        rectangles.push([x, y, x + across, y + up]);
    }
    rectangles
}

/// A tiny drawing of `each` rectangles on every tile, so one input asks many small questions.
/// The origin lies between tiles.
fn tiled(count: i64, each: i64, rng: &mut Rng) -> Vec<Rectangle> {
    let across = (count / each).isqrt() + 1;
    let mut rectangles = within(4, count, rng);
    for (corners, index) in rectangles.iter_mut().zip(0..) {
        let tile = [index / each % across, index / each / across];
        for (place, coordinate) in corners.iter_mut().enumerate() {
            *coordinate += 10 * (tile[place % 2] - across / 2) + 5;
        }
    }
    shuffled(rectangles.into_iter(), rng)
}

/// Squares round the origin, one unit apart. They repeat when the room runs out.
fn nested(count: i64, rng: &mut Rng) -> Vec<Rectangle> {
    shuffled((0..count).map(|index| index % reach(count) + 1).map(|r| [-r, -r, r, r]), rng)
}

/// Bars across and bars down: the most crossings.
fn lattice(count: i64, rng: &mut Rng) -> Vec<Rectangle> {
    let end = (count + 1) / 2;
    let bar = |index: i64| match index - end {
        at if index % 2 == 0 => [-end, at, end, at + 1],
        at => [at - 1, -end, at, end],
    };
    shuffled((0..count).map(bar), rng)
}

/// A staircase of squares that touch only at their corners, and ends at the largest coordinate.
fn chain(count: i64, rng: &mut Rng) -> Vec<Rectangle> {
    let end = reach(count);
    let falling = rng.random();
    let square = &|x: i64| if falling { [x, -x - 1, x + 1, -x] } else { [x, x, x + 1, x + 1] };
    shuffled((end - count..end).map(square), rng)
}

/// Small squares on or just inside the four bounds, and last the frame that joins the former.
fn frame(count: i64, rng: &mut Rng) -> Vec<Rectangle> {
    let end = reach(count);
    let mut rectangles = Vec::new();
    for _ in 1..count {
        let along = rng.random_range(-end..end);
        let gap = rng.random_range(0..=1);
        let across = if rng.random() { gap - end } else { end - 1 - gap };
        let (x, y) = if rng.random() { (along, across) } else { (across, along) };
        rectangles.push([x, y, x + 1, y + 1]);
    }
    rectangles.push([-end, -end, end, end]);
    rectangles
}

/// Separate figures, and last a rectangle with the origin on, in or just off it.
fn origin(count: i64, rng: &mut Rng) -> Vec<Rectangle> {
    let mut rectangles = tiled(count - 1, 1, rng);
    rectangles.push(any(2, rng));
    rectangles
}
