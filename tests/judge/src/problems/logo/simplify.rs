//! Steps towards a simpler drawing: drop rectangles, then pull coordinates towards the origin.

use itertools::{chain, iproduct};

use super::{coordinates, Rectangle};
use crate::shrink::spans;

/// How far a coordinate may be pulled in one step.
const PULLS: [i64; 4] = [128, 16, 4, 1];

pub fn simpler(all: &[Rectangle]) -> impl Iterator<Item = Vec<Rectangle>> + '_ {
    let fewer = spans(all.len()).map(|span| [&all[..span.start], &all[span.end..]].concat());
    // Closes every gap on one axis to a unit.
    let squeezed = (0..2).map(|axis| {
        let used = coordinates(all, axis);
        let rank = |at| used.partition_point(|&other| other < at) as i64;
        moved(all, axis, |at| rank(at) - rank(0))
    });
    // Pulls in all on one axis that is at least as far out as `from`, on its side of the origin.
    let all_pulled = iproduct!(PULLS, 0..2).flat_map(move |(by, axis)| {
        let pull = move |from: i64, at| if by <= from.abs() && at / from >= 1 { by } else { 0 };
        let used = coordinates(all, axis).into_iter();
        used.map(move |from| moved(all, axis, |at| pulled(at, pull(from, at))))
    });
    let one_pulled = iproduct!(0..all.len(), 0..4, PULLS).map(|(index, place, by)| {
        let mut rectangles = all.to_vec();
        rectangles[index][place] = pulled(all[index][place], by);
        rectangles
    });
    chain!(fewer, squeezed, all_pulled, one_pulled)
}

fn moved(rectangles: &[Rectangle], axis: usize, to: impl Fn(i64) -> i64) -> Vec<Rectangle> {
    let mut rectangles = rectangles.to_vec();
    for corners in &mut rectangles {
        corners[axis] = to(corners[axis]);
        corners[axis + 2] = to(corners[axis + 2]);
    }
    rectangles
}

fn pulled(at: i64, by: i64) -> i64 {
    at - at.clamp(-by, by)
}
