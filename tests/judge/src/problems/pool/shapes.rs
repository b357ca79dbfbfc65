//! The generators. A terrain is square unless its shape's name says otherwise.

use rand::RngExt;

use super::Terrain;
use crate::grid::{Cell, Grid};
use crate::problem::Rng;

#[derive(Clone, Copy)]
pub struct Plot {
    pub side: usize,
    /// The shortest side that the statement allows.
    pub least_side: usize,
    /// The greatest height.
    pub top: i64,
}

pub type Shape = (&'static str, fn(Plot, &mut Rng) -> Terrain);

pub const ALL: [Shape; 15] = [
    ("random", |plot, rng| plot.random(plot.side, plot.side, rng)),
    ("wide", |plot, rng| plot.random(plot.shorter(rng), plot.side, rng)),
    ("tall", |plot, rng| plot.random(plot.side, plot.shorter(rng), rng)),
    ("row", |plot, rng| plot.random(plot.least_side, plot.side, rng)),
    ("column", |plot, rng| plot.random(plot.side, plot.least_side, rng)),
    ("two-heights", two_heights),
    ("basin", basin),
    ("bowl", bowl),
    ("notches", notches),
    ("last-south", |plot, rng| leaking((plot.side - 1, plot.side.saturating_sub(2)), plot, rng)),
    ("last-east", |plot, rng| leaking((plot.side.saturating_sub(2), plot.side - 1), plot, rng)),
    ("snake", snake),
    ("checker", checker),
    ("terraces", terraces),
    ("hill", hill),
];

impl Plot {
    fn shorter(self, rng: &mut Rng) -> usize {
        let most = self.least_side.max(self.side - 1);
        rng.random_range((self.side / 2).max(3).min(most)..=most)
    }

    fn random(self, height: usize, width: usize, rng: &mut Rng) -> Terrain {
        Grid::new(height, width, |_| rng.random_range(1..=self.top))
    }

    fn square(self, height: impl FnMut(Cell) -> i64) -> Terrain {
        Grid::new(self.side, self.side, height)
    }

    /// How many cells lie between this one and the nearest edge.
    fn inset(self, (row, column): Cell) -> i64 {
        row.min(column).min(self.side - 1 - row.max(column)) as i64
    }
}

/// A maze of ties, with low ground about as likely to lead out as not.
fn two_heights(plot: Plot, rng: &mut Rng) -> Terrain {
    let high = rng.random_range(2..=plot.top);
    let low = rng.random_range(1..high);
    plot.square(|_| if rng.random_ratio(55, 100) { low } else { high })
}

/// The greatest volume.
fn basin(plot: Plot, _: &mut Rng) -> Terrain {
    plot.square(|cell| if plot.inset(cell) == 0 { plot.top } else { 1 })
}

/// A basin with one notch in its rim.
fn leaking(notch: Cell, plot: Plot, rng: &mut Rng) -> Terrain {
    let mut terrain = basin(plot, rng);
    terrain[notch] = rng.random_range(1..plot.top);
    terrain
}

/// The highest rim round rough ground.
fn bowl(plot: Plot, rng: &mut Rng) -> Terrain {
    plot.square(
        |cell: Cell| if plot.inset(cell) == 0 { plot.top } else { rng.random_range(1..plot.top) },
    )
}

/// Four basins separated by the diagonals. Each spills through one notch in its own side.
fn notches(plot: Plot, rng: &mut Rng) -> Terrain {
    let last = plot.side - 1;
    let mut terrain = plot.square(|(row, column)| {
        if plot.inset((row, column)) == 0 || row == column || row + column == last {
            plot.top
        } else {
            1
        }
    });
    for side in 0..4 {
        let along = rng.random_range(last.min(2)..=last.saturating_sub(2).max(last.min(2)));
        terrain[[(0, along), (last, along), (along, 0), (along, last)][side]] =
            rng.random_range(1..plot.top);
    }
    terrain
}

/// One channel that winds up and down the columns, and spills at one end.
fn snake(plot: Plot, rng: &mut Rng) -> Terrain {
    let spill = rng.random_range(1..plot.top);
    plot.square(|(row, column)| match (row, column) {
        (0, 1) => spill,
        _ if plot.inset((row, column)) == 0 => plot.top,
        _ if column % 2 == 1 || row == (if column % 4 == 2 { plot.side - 2 } else { 1 }) => 1,
        _ => plot.top,
    })
}

/// Pits that touch only at their corners, each with its own level.
fn checker(plot: Plot, rng: &mut Rng) -> Terrain {
    let half = plot.top / 2;
    plot.square(|(row, column)| {
        rng.random_range(if (row + column) % 2 == 0 { 1..=half } else { half + 1..=plot.top })
    })
}

/// Rings that step down from the edge, and start again from the top.
fn terraces(plot: Plot, _: &mut Rng) -> Terrain {
    plot.square(|cell| plot.top - plot.inset(cell) % 9 * (plot.top / 9))
}

/// Rough ground that rises towards the middle, so that little of it is under water.
fn hill(plot: Plot, rng: &mut Rng) -> Terrain {
    let rings = plot.side as i64 / 2 + 2;
    plot.square(|cell| {
        (plot.inset(cell) * plot.top + rng.random_range(0..2 * plot.top)) / rings + 1
    })
}
