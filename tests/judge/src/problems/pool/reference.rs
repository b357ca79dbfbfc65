//! The statement, taken literally: cover all in water, and let it run off until nothing moves.

use std::collections::BTreeMap;

use itertools::{iproduct, Itertools};

use super::Terrain;
use crate::grid::{Cell, Grid};

/// Running off can take a pass for each cell, so larger ground is drained first.
const MOST_CELLS_TO_RUN_OFF: usize = 300 * 300;

pub fn depths(ground: &Terrain) -> Grid<i64> {
    let top = ground.values.iter().copied().fold(0, i64::max);
    // A cell on the edge holds nothing, since the ground beside it is lower than any column.
    let mut inner: Vec<Cell> = iproduct!(1..ground.height - 1, 1..ground.width - 1).collect();
    let mut surface = ground.clone();
    for &cell in &inner {
        surface[cell] = top;
    }
    if ground.values.len() > MOST_CELLS_TO_RUN_OFF {
        drain_lowest_first(ground, &mut surface);
    }
    while run_off(ground, &mut surface, &inner) {
        // Any order gives the same water. Going to and fro just gets there sooner.
        inner.reverse();
    }
    Grid::new(ground.height, ground.width, |cell| surface[cell] - ground[cell])
}

/// Lets each cell's water fall to its lowest neighbour's surface, and says whether any did.
fn run_off(ground: &Terrain, surface: &mut Grid<i64>, cells: &[Cell]) -> bool {
    let mut moved = false;
    for &(row, column) in cells {
        let across = surface[(row, column - 1)].min(surface[(row, column + 1)]);
        let down = surface[(row - 1, column)].min(surface[(row + 1, column)]);
        let level = across.min(down).max(ground[(row, column)]);
        if level < surface[(row, column)] {
            surface[(row, column)] = level;
            moved = true;
        }
    }
    moved
}

/// Leaves nothing to run off: the cell with the lowest surface sets the level of its neighbours.
fn drain_lowest_first(ground: &Terrain, surface: &mut Grid<i64>) {
    let (bottom, right) = (ground.height - 1, ground.width - 1);
    let is_edge = |&(row, column): &Cell| row.min(column) == 0 || row == bottom || column == right;
    let edge = ground.cells().filter(is_edge);
    let mut levels = BTreeMap::from_iter(edge.into_group_map_by(|&cell| ground[cell]));
    while let Some((level, cells)) = levels.pop_first() {
        for (row, column) in cells {
            let (north, west) = (row.saturating_sub(1), column.saturating_sub(1));
            let (south, east) = (bottom.min(row + 1), right.min(column + 1));
            for next in [(north, column), (south, column), (row, west), (row, east)] {
                if level.max(ground[next]) < surface[next] {
                    surface[next] = level.max(ground[next]);
                    levels.entry(surface[next]).or_default().push(next);
                }
            }
        }
    }
}
