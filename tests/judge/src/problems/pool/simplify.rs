//! Steps towards a simpler terrain: drop rows and columns, then lower the heights.

use std::ops::Range;

use itertools::{iproduct, Itertools};

use super::Terrain;
use crate::grid::{Cell, Grid};
use crate::shrink::{crops, spans, Crop};

enum Step {
    Crop(Crop),
    /// Replaces each height by its rank.
    Rank,
    Flatten(Range<usize>),
    /// Lowers one cell by a power of two.
    Lower {
        index: usize,
        power: u32,
    },
}

pub fn simplify(mut terrain: Terrain, step: usize) -> Option<Terrain> {
    let heights: Vec<i64> = terrain.values.iter().copied().sorted().dedup().collect();
    let powers: Range<u32> = 0..heights.last()?.ilog2() + 1;
    let step: Step = crops(terrain.height, terrain.width)
        .into_iter()
        .map(Step::Crop)
        .chain([Step::Rank])
        .chain(spans(terrain.values.len()).map(Step::Flatten))
        .chain(
            iproduct!(0..terrain.values.len(), powers.rev())
                .map(|(index, power): (usize, u32)| Step::Lower { index, power }),
        )
        .nth(step)?;
    match step {
        Step::Crop((rows, columns)) => {
            terrain = Grid::new(rows.len(), columns.len(), |(row, column): Cell| {
                terrain[(rows[row], columns[column])]
            });
        }
        Step::Rank => {
            for height in &mut terrain.values {
                *height = heights.partition_point(|other: &i64| other <= height) as i64;
            }
        }
        Step::Flatten(span) => terrain.values[span].fill(1),
        Step::Lower { index, power } => terrain.values[index] -= 1 << power,
    }
    Some(terrain)
}
