//! The statement, taken literally: cover all in water, and let it run off until nothing moves.

use itertools::iproduct;

use super::Terrain;
use crate::grid::{Cell, Grid};

pub fn volume(ground: &Terrain) -> i64 {
    depths(ground).values.iter().sum()
}

pub fn depths(ground: &Terrain) -> Grid<i64> {
    let top = ground.values.iter().copied().fold(0, i64::max);
    // A cell on the edge holds nothing, since the ground beside it is lower than any column.
    let mut inner: Vec<Cell> = iproduct!(1..ground.height - 1, 1..ground.width - 1).collect();
    let mut surface = ground.clone();
    for &cell in &inner {
        surface[cell] = top;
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
