//! The statement, taken literally: ink the outlines on paper, and count the blots.
//!
//! Only the order of the coordinates matters, so the paper has a line of dots for each one in use,
//! and a blank line on either side of it.

use anyhow::{ensure, Result};

use super::{coordinates, Rectangle};
use crate::grid::{Cell, Grid};

/// Enough for 4,000 distinct coordinates on each axis.
const MAX_DOTS: usize = 1 << 26;
const BLANK: u32 = 0;
const INKED: u32 = 1;
/// A dot of blot `n` holds `FIRST_BLOT + n`.
const FIRST_BLOT: u32 = 2;

pub struct Figures {
    /// Each rectangle's figure, numbered in order of appearance.
    pub of: Vec<usize>,
    pub count: usize,
    pub origin_is_inked: bool,
}

impl Figures {
    pub fn lifts(&self) -> usize {
        self.count - usize::from(self.origin_is_inked)
    }
}

pub fn figures(rectangles: &[Rectangle]) -> Result<Figures> {
    let (xs, ys) = (coordinates(rectangles, 0), coordinates(rectangles, 1));
    let line = |used: &[i64], at| 2 * used.partition_point(|&other| other < at) + 1;
    let dot = |x, y| (line(&ys, y), line(&xs, x));
    let (height, width) = (2 * ys.len() + 1, 2 * xs.len() + 1);
    ensure!(height * width <= MAX_DOTS, "too many distinct coordinates for the reference solver");
    let mut paper = Grid { height, width, values: vec![BLANK; height * width] };
    for &[x1, y1, x2, y2] in rectangles {
        ink(&mut paper, dot(x1, y1), dot(x2, y2));
    }
    let mut figures =
        Figures { of: Vec::new(), count: 0, origin_is_inked: paper[dot(0, 0)] == INKED };
    for &[x, y, ..] in rectangles {
        if paper[dot(x, y)] == INKED {
            trace(&mut paper, dot(x, y), FIRST_BLOT + figures.count as u32);
            figures.count += 1;
        }
        figures.of.push((paper[dot(x, y)] - FIRST_BLOT) as usize);
    }
    Ok(figures)
}

fn ink(paper: &mut Grid<u32>, (bottom, left): Cell, (top, right): Cell) {
    for column in left..=right {
        paper[(bottom, column)] = INKED;
        paper[(top, column)] = INKED;
    }
    for row in bottom..=top {
        paper[(row, left)] = INKED;
        paper[(row, right)] = INKED;
    }
}

fn trace(paper: &mut Grid<u32>, start: Cell, blot: u32) {
    let mut stack = vec![start];
    paper[start] = blot;
    while let Some((row, column)) = stack.pop() {
        for next in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
            if paper[next] == INKED {
                paper[next] = blot;
                stack.push(next);
            }
        }
    }
}
