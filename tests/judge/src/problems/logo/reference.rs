//! The statement, taken literally: ink the outlines on paper, and count the blots.
//!
//! The paper has two dots to a unit, so that outlines one unit apart leave a gap.

use super::Rectangle;
use crate::grid::{Cell, Grid};

const BLANK: u16 = 0;
const INKED: u16 = 1;
/// A dot of blot `n` holds `FIRST_BLOT + n`.
const FIRST_BLOT: u16 = 2;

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

pub fn figures(rectangles: &[Rectangle]) -> Figures {
    // One blank unit all round keeps every step on the paper.
    let reach: i64 = rectangles.iter().flatten().copied().map(i64::abs).fold(0, i64::max) + 1;
    let dot: &dyn Fn(i64, i64) -> Cell =
        &|x: i64, y: i64| (2 * (y + reach) as usize, 2 * (x + reach) as usize);
    let side: usize = 4 * reach as usize + 1;
    let mut paper: Grid<u16> = Grid { height: side, width: side, values: vec![BLANK; side * side] };
    for &[x1, y1, x2, y2] in rectangles {
        ink(&mut paper, dot(x1, y1), dot(x2, y2));
    }
    let mut figures: Figures =
        Figures { of: Vec::new(), count: 0, origin_is_inked: paper[dot(0, 0)] == INKED };
    for &[x, y, ..] in rectangles {
        if paper[dot(x, y)] == INKED {
            trace(&mut paper, dot(x, y), FIRST_BLOT + figures.count as u16);
            figures.count += 1;
        }
        figures.of.push(usize::from(paper[dot(x, y)] - FIRST_BLOT));
    }
    figures
}

fn ink(paper: &mut Grid<u16>, (bottom, left): Cell, (top, right): Cell) {
    for column in left..=right {
        paper[(bottom, column)] = INKED;
        paper[(top, column)] = INKED;
    }
    for row in bottom..=top {
        paper[(row, left)] = INKED;
        paper[(row, right)] = INKED;
    }
}

fn trace(paper: &mut Grid<u16>, start: Cell, blot: u16) {
    let mut stack: Vec<Cell> = vec![start];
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
