//! The statement, taken literally: take out each wall, and count its room again.

use std::cmp::Reverse;

use super::plan::{Plan, Wall, EAST, NORTH, SOUTH, WEST};
use crate::grid::{Cell, Grid};

const UNPAINTED: usize = usize::MAX;
/// Counting again takes quadratic time, so far past the statement's bounds two areas are added.
const MOST_CELLS_TO_RECOUNT: usize = 10_000;

pub struct Rooms {
    /// Each cell's room, numbered in reading order.
    pub of: Grid<usize>,
    pub areas: Vec<usize>,
}

impl Rooms {
    pub fn largest(&self) -> usize {
        self.areas.iter().copied().fold(0, usize::max)
    }
}

pub fn rooms(plan: &Plan) -> Rooms {
    let mut rooms = Rooms { of: unpainted(plan), areas: Vec::new() };
    for cell in plan.cells.cells() {
        if rooms.of[cell] == UNPAINTED {
            rooms.areas.push(paint(plan, &mut rooms.of, cell, rooms.areas.len()));
        }
    }
    rooms
}

/// The wall that leaves the largest room where it stood, and that room's area. Ties go to the
/// westmost cell, then the southmost, then north before east.
pub fn best_wall(plan: &Plan, rooms: &Rooms) -> Option<(Wall, usize)> {
    let mut trial = plan.clone();
    let mut floor = unpainted(plan);
    let results = plan.walls().into_iter().enumerate().map(|(colour, wall)| {
        if plan.cells.values.len() > MOST_CELLS_TO_RECOUNT {
            let (one, other) = (rooms.of[wall.cell], rooms.of[wall.far_side().0]);
            return (wall, rooms.areas[one] + if one == other { 0 } else { rooms.areas[other] });
        }
        trial.set(wall, false);
        let area = paint(&trial, &mut floor, wall.cell, colour);
        trial.set(wall, true);
        (wall, area)
    });
    let best = results
        .max_by_key(|&(wall, area)| (area, Reverse(wall.cell.1), wall.cell.0, wall.side == NORTH));
    best.filter(|_| rooms.areas.len() > 1)
}

fn unpainted(plan: &Plan) -> Grid<usize> {
    Grid::new(plan.cells.height, plan.cells.width, |_| UNPAINTED)
}

/// Walks the room around `start`, painting it a new colour, and returns its area.
fn paint(plan: &Plan, floor: &mut Grid<usize>, start: Cell, colour: usize) -> usize {
    let mut area = 0;
    let mut stack = vec![start];
    floor[start] = colour;
    while let Some((row, column)) = stack.pop() {
        area += 1;
        for (wall, down, right) in [(WEST, 0, -1), (NORTH, -1, 0), (EAST, 0, 1), (SOUTH, 1, 0)] {
            let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if plan.cells[(row, column)] & wall == 0 && floor[next] != colour {
                floor[next] = colour;
                stack.push(next);
            }
        }
    }
    area
}
