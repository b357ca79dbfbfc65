//! Makes a failing input as small as its problem's simplifying steps allow.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::successors;
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use crate::problem::Problem;
use crate::reader::Spacing;

/// Takes every step that leaves the input valid and failing, until a whole round finds none.
pub fn shrink(
    problem: &'static dyn Problem,
    mut input: String,
    mut fails: impl FnMut(&str) -> Result<bool>,
) -> Result<String> {
    let hasher: RandomState = RandomState::new();
    let mut tried: HashSet<u64> = HashSet::from([hasher.hash_one(&input)]);
    loop {
        let (mut step, mut helped): (usize, bool) = (0, false);
        while let Some(simpler) = problem.simplify(&input, step)? {
            if tried.insert(hasher.hash_one(&simpler))
                && problem.validate(simpler.as_bytes(), Spacing::Exact).is_ok()
                && fails(&simpler)?
            {
                (input, helped) = (simpler, true);
            } else {
                step += 1;
            }
        }
        if !helped {
            return Ok(input);
        }
    }
}

/// Halves of `0..count`, then quarters, and so on down to single items.
pub fn spans(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths: Vec<usize> = successors(Some(count.div_ceil(2)), |&length: &usize| {
        (length > 1).then_some(length.div_ceil(2))
    })
    .collect();
    lengths.into_iter().flat_map(move |length: usize| {
        (0..count).step_by(length.max(1)).map(move |start: usize| start..count.min(start + length))
    })
}

/// The rows and the columns of a grid that stay.
pub type Crop = (Vec<usize>, Vec<usize>);

/// Ways to drop a band of rows or of columns. A small grid may also lose any two or three of its
/// rows and columns at once, since a bug often hangs on a balance that one alone would upset.
pub fn crops(height: usize, width: usize) -> Vec<Crop> {
    // The columns are numbered on from the rows.
    let lines: usize = height + width;
    let mut drops: Vec<Vec<usize>> = spans(height)
        .interleave(spans(width).map(|span: Range<usize>| height + span.start..height + span.end))
        .map(Vec::from_iter)
        .collect();
    if lines <= 16 {
        drops.extend((0..lines).combinations(2).chain((0..lines).combinations(3)));
    }
    drops
        .iter()
        .map(|dropped: &Vec<usize>| (kept(0..height, dropped), kept(height..lines, dropped)))
        .filter(|(rows, columns): &Crop| !rows.is_empty() && !columns.is_empty())
        .collect()
}

fn kept(lines: Range<usize>, dropped: &[usize]) -> Vec<usize> {
    lines.positions(|line: usize| dropped.binary_search(&line).is_err()).collect()
}
