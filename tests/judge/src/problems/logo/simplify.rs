//! Steps towards a simpler drawing: drop rectangles, then pull coordinates towards the origin.

use std::ops::Range;

use itertools::iproduct;

use super::{coordinates, Rectangle};
use crate::shrink::spans;

/// How far a coordinate may be pulled in one step.
const PULLS: [i64; 4] = [128, 16, 4, 1];

enum Step {
    Drop(Range<usize>),
    /// Closes every gap on one axis to a unit.
    Squeeze {
        axis: usize,
    },
    /// Pulls in all on one axis that is at least as far out as `from`, on its side of the origin.
    PullAll {
        axis: usize,
        from: i64,
        by: i64,
    },
    PullOne {
        rectangle: usize,
        place: usize,
        by: i64,
    },
}

pub fn simplify(mut rectangles: Vec<Rectangle>, step: usize) -> Option<Vec<Rectangle>> {
    let axes: [Vec<i64>; 2] = [coordinates(&rectangles, 0), coordinates(&rectangles, 1)];
    let step: Step = spans(rectangles.len())
        .map(Step::Drop)
        .chain((0..2).map(|axis: usize| Step::Squeeze { axis }))
        .chain(iproduct!(PULLS, 0..2).flat_map(|(by, axis): (i64, usize)| {
            axes[axis].iter().map(move |&from: &i64| Step::PullAll { axis, from, by })
        }))
        .chain(iproduct!(0..rectangles.len(), 0..4, PULLS).map(
            |(rectangle, place, by): (usize, usize, i64)| Step::PullOne { rectangle, place, by },
        ))
        .nth(step)?;
    match step {
        Step::Drop(span) => drop(rectangles.drain(span)),
        Step::Squeeze { axis } => {
            let rank: &dyn Fn(i64) -> i64 =
                &|at: i64| axes[axis].partition_point(|&other: &i64| other < at) as i64;
            move_all(&mut rectangles, axis, |at: i64| rank(at) - rank(0));
        }
        Step::PullAll { axis, from, by } => move_all(&mut rectangles, axis, |at: i64| {
            if by <= from.abs() && at / from >= 1 {
                pulled(at, by)
            } else {
                at
            }
        }),
        Step::PullOne { rectangle, place, by } => {
            rectangles[rectangle][place] = pulled(rectangles[rectangle][place], by)
        }
    }
    Some(rectangles)
}

fn move_all(rectangles: &mut [Rectangle], axis: usize, to: impl Fn(i64) -> i64) {
    for corners in rectangles {
        corners[axis] = to(corners[axis]);
        corners[axis + 2] = to(corners[axis + 2]);
    }
}

fn pulled(at: i64, by: i64) -> i64 {
    at - at.clamp(-by, by)
}
