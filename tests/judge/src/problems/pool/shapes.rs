//! The generators. A terrain is square unless its shape's name says otherwise.

use rand::RngExt;

use super::Terrain;
use crate::grid::{Cell, Grid};
use crate::problem::Rng;

#[derive(Clone, Copy)]
pub struct Site {
    pub side: usize,
    /// The shortest side that the statement allows.
    pub least_side: usize,
    /// The greatest height.
    pub top: i64,
}

pub type Shape = (&'static str, fn(Site, &mut Rng) -> Terrain);

pub const ALL: [Shape; 15] = [
    ("random", |site: Site, rng: &mut Rng| site.random(site.side, site.side, rng)),
    ("wide", |site: Site, rng: &mut Rng| site.random(site.shorter(rng), site.side, rng)),
    ("tall", |site: Site, rng: &mut Rng| site.random(site.side, site.shorter(rng), rng)),
    ("row", |site: Site, rng: &mut Rng| site.random(site.least_side, site.side, rng)),
    ("column", |site: Site, rng: &mut Rng| site.random(site.side, site.least_side, rng)),
    ("two-heights", two_heights),
    ("basin", basin),
    ("bowl", bowl),
    ("notches", notches),
    ("last-south", |site: Site, rng: &mut Rng| {
        leaking((site.side - 1, site.side.saturating_sub(2)), site, rng)
    }),
    ("last-east", |site: Site, rng: &mut Rng| {
        leaking((site.side.saturating_sub(2), site.side - 1), site, rng)
    }),
    ("snake", snake),
    ("checker", checker),
    ("terraces", terraces),
    ("hill", hill),
];

impl Site {
    fn shorter(self, rng: &mut Rng) -> usize {
        let most: usize = self.least_side.max(self.side - 1);
        rng.random_range((self.side / 2).max(3).min(most)..=most)
    }

    fn random(self, height: usize, width: usize, rng: &mut Rng) -> Terrain {
        Grid::new(height, width, |_: Cell| rng.random_range(1..=self.top))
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
fn two_heights(site: Site, rng: &mut Rng) -> Terrain {
    let high: i64 = rng.random_range(2..=site.top);
    let low: i64 = rng.random_range(1..high);
    site.square(|_: Cell| if rng.random_ratio(55, 100) { low } else { high })
}

/// The greatest volume.
fn basin(site: Site, _: &mut Rng) -> Terrain {
    site.square(|cell: Cell| if site.inset(cell) == 0 { site.top } else { 1 })
}

/// A basin with one notch in its rim.
fn leaking(notch: Cell, site: Site, rng: &mut Rng) -> Terrain {
    let mut terrain: Terrain = basin(site, rng);
    terrain[notch] = rng.random_range(1..site.top);
    terrain
}

/// The highest rim round rough ground.
fn bowl(site: Site, rng: &mut Rng) -> Terrain {
    site.square(
        |cell: Cell| if site.inset(cell) == 0 { site.top } else { rng.random_range(1..site.top) },
    )
}

/// Four basins parted by the diagonals. Each spills through one notch in its own side.
fn notches(site: Site, rng: &mut Rng) -> Terrain {
    let last: usize = site.side - 1;
    let mut terrain: Terrain = site.square(|(row, column): Cell| {
        if site.inset((row, column)) == 0 || row == column || row + column == last {
            site.top
        } else {
            1
        }
    });
    for side in 0..4 {
        let along: usize = rng.random_range(last.min(2)..=last.saturating_sub(2).max(last.min(2)));
        terrain[[(0, along), (last, along), (along, 0), (along, last)][side]] =
            rng.random_range(1..site.top);
    }
    terrain
}

/// One channel that winds up and down the columns, and spills at one end.
fn snake(site: Site, rng: &mut Rng) -> Terrain {
    let spill: i64 = rng.random_range(1..site.top);
    site.square(|(row, column): Cell| match (row, column) {
        (0, 1) => spill,
        _ if site.inset((row, column)) == 0 => site.top,
        _ if column % 2 == 1 || row == (if column % 4 == 2 { site.side - 2 } else { 1 }) => 1,
        _ => site.top,
    })
}

/// Pits that touch only at their corners, each with its own level.
fn checker(site: Site, rng: &mut Rng) -> Terrain {
    let half: i64 = site.top / 2;
    site.square(|(row, column): Cell| {
        rng.random_range(if (row + column) % 2 == 0 { 1..=half } else { half + 1..=site.top })
    })
}

/// Rings that step down from the edge, and start again from the top.
fn terraces(site: Site, _: &mut Rng) -> Terrain {
    site.square(|cell: Cell| site.top - site.inset(cell) % 9 * (site.top / 9))
}

/// Rough ground that rises towards the middle, so that little of it is under water.
fn hill(site: Site, rng: &mut Rng) -> Terrain {
    let rings: i64 = site.side as i64 / 2 + 2;
    site.square(|cell: Cell| {
        (site.inset(cell) * site.top + rng.random_range(0..2 * site.top)) / rings + 1
    })
}
