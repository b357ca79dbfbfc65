//! Makes a failing input as small as its problem's simplifying steps allow.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::successors;
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use crate::Input;

/// Takes every step that leaves the input valid and failing, until a whole round finds none, and
/// says whether it got that far. `fails` can stop it with `None` or an error, and `input` is then
/// the smallest so far.
pub fn shrink(
    input: &mut Box<dyn Input>,
    mut fails: impl FnMut(&dyn Input) -> Result<Option<bool>>,
) -> Result<bool> {
    let hasher = RandomState::new();
    let mut tried = HashSet::from([hasher.hash_one(input.to_string())]);
    // The bold steps that were no use will seldom be of use at once, so they wait for a new round.
    let mut resume = 0;
    loop {
        let mut found = None;
        for (place, simpler) in input.simpler().enumerate().skip(resume) {
            let is_new = tried.insert(hasher.hash_one(simpler.to_string()));
            if is_new && simpler.check().is_ok() {
                let Some(fails) = fails(&*simpler)? else { return Ok(false) };
                if fails {
                    found = Some((place, simpler));
                    break;
                }
            }
        }
        match found {
            Some(step) => (resume, *input) = step,
            None if resume > 0 => resume = 0,
            None => return Ok(true),
        }
    }
}

/// Halves of `0..count`, then quarters, and so on down to single items.
pub fn spans(count: usize) -> impl Iterator<Item = Range<usize>> {
    let halved = |&length: &usize| (length > 1).then_some(length.div_ceil(2));
    successors(Some(count.div_ceil(2)), halved).flat_map(move |length| {
        (0..count).step_by(length.max(1)).map(move |start| start..count.min(start + length))
    })
}

/// The rows and the columns of a grid that stay.
pub type Crop = (Vec<usize>, Vec<usize>);

/// Ways to drop a band of rows or of columns. A small grid may also lose any two or three of its
/// rows and columns at once, since a bug often hangs on a balance that one alone would upset.
pub fn crops(height: usize, width: usize) -> Vec<Crop> {
    // The columns are numbered on from the rows.
    let lines = height + width;
    let columns = spans(width).map(|span| height + span.start..height + span.end);
    let mut drops = spans(height).interleave(columns).map(Vec::from_iter).collect_vec();
    if lines <= 16 {
        drops.extend((0..lines).combinations(2).chain((0..lines).combinations(3)));
    }
    let crops = drops.iter().map(|gone| (kept(0..height, gone), kept(height..lines, gone)));
    crops.filter(|(rows, columns)| !rows.is_empty() && !columns.is_empty()).collect()
}

fn kept(lines: Range<usize>, dropped: &[usize]) -> Vec<usize> {
    lines.positions(|line| dropped.binary_search(&line).is_err()).collect()
}
