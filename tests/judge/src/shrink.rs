//! Makes a failing input as small as its problem's simplifying steps allow.

use std::iter::successors;
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use crate::problem::Input;
use crate::seen::Seen;

/// What came of trying a simpler input.
pub enum Trial {
    Fails,
    Passes,
    /// It was not tried, and no other will be.
    GaveUp,
}

#[derive(Debug, PartialEq)]
pub enum Shrunk {
    Fully,
    Partly,
}

/// Takes every step that leaves the input valid and failing, until a whole round finds none.
/// However it ends, `input` is the smallest so far.
pub fn shrink(
    input: &mut Box<dyn Input>,
    mut try_input: impl FnMut(&dyn Input) -> Result<Trial>,
) -> Result<Shrunk> {
    let mut tried = Seen::default();
    tried.insert(input.to_string());
    // The bold steps that were no use will seldom be of use at once, so they wait for a new round.
    let mut resume = 0;
    loop {
        let mut failing = None;
        for (place, simpler) in input.simpler().enumerate().skip(resume) {
            if !tried.insert(simpler.to_string()) || simpler.check().is_err() {
                continue;
            }
            match try_input(&*simpler)? {
                Trial::Passes => {}
                Trial::GaveUp => return Ok(Shrunk::Partly),
                Trial::Fails => {
                    failing = Some(simpler);
                    resume = place;
                    break;
                }
            }
        }
        match failing {
            Some(simpler) => *input = simpler,
            None if resume > 0 => resume = 0,
            None => return Ok(Shrunk::Fully),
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
