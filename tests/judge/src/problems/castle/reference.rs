//! The statement, taken literally: take out each wall, and count its room again.

use std::cmp::Reverse;

use super::plan::{Plan, Wall, EAST, NORTH, SOUTH, WEST};
use crate::grid::{Cell, Grid};

const UNPAINTED: usize = usize::MAX;

pub struct Rooms {
    /// Each cell's room, numbered in reading order.
    pub of: Grid<usize>,
    pub areas: Vec<usize>,
}

pub fn rooms(plan: &Plan) -> Rooms {
    let mut rooms: Rooms = Rooms { of: unpainted(plan), areas: Vec::new() };
    for cell in plan.cells.cells() {
        if rooms.of[cell] == UNPAINTED {
            rooms.areas.push(paint(plan, &mut rooms.of, cell, rooms.areas.len()));
        }
    }
    rooms
}

/// The wall that leaves the largest room where it stood, and that room's area. Ties go to the
/// westmost cell, then the southmost, then north before east.
pub fn best_wall(plan: &Plan) -> Option<(Wall, usize)> {
    let mut trial: Plan = plan.clone();
    let mut floor: Grid<usize> = unpainted(plan);
    let mut results: Vec<(Wall, usize)> = Vec::new();
    for (colour, wall) in plan.walls().into_iter().enumerate() {
        trial.set(wall, false);
        results.push((wall, paint(&trial, &mut floor, wall.cell, colour)));
        trial.set(wall, true);
    }
    results.into_iter().max_by_key(|&(wall, area): &(Wall, usize)| {
        (area, Reverse(wall.cell.1), wall.cell.0, wall.side == NORTH)
    })
}

fn unpainted(plan: &Plan) -> Grid<usize> {
    Grid::new(plan.cells.height, plan.cells.width, |_: Cell| UNPAINTED)
}

/// Walks the room around `start`, painting it a new colour, and returns its area.
fn paint(plan: &Plan, floor: &mut Grid<usize>, start: Cell, colour: usize) -> usize {
    let mut area: usize = 0;
    let mut stack: Vec<Cell> = vec![start];
    floor[start] = colour;
    while let Some((row, column)) = stack.pop() {
        area += 1;
        for (wall, down, right) in [(WEST, 0, -1), (NORTH, -1, 0), (EAST, 0, 1), (SOUTH, 1, 0)] {
            let next: Cell = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if plan.cells[(row, column)] & wall == 0 && floor[next] != colour {
                floor[next] = colour;
                stack.push(next);
            }
        }
    }
    area
}
