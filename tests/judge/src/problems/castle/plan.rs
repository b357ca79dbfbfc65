//! A castle in memory.

use std::fmt;

use itertools::iproduct;

use crate::grid::{Cell, Grid};

pub const WEST: u8 = 1;
pub const NORTH: u8 = 2;
pub const EAST: u8 = 4;
pub const SOUTH: u8 = 8;

/// The border is closed, and neighbours agree.
#[derive(Clone)]
pub struct Plan {
    pub cells: Grid<u8>,
}

/// A place for an inner wall: the north or east side of a cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Wall {
    pub cell: Cell,
    pub side: u8,
}

impl Wall {
    /// The cell on its other side, and that cell's name for it.
    pub fn far_side(self) -> (Cell, u8) {
        let (row, column) = self.cell;
        if self.side == NORTH {
            ((row - 1, column), SOUTH)
        } else {
            ((row, column + 1), WEST)
        }
    }
}

impl Plan {
    pub fn new(height: usize, width: usize, mut stands: impl FnMut(Wall) -> bool) -> Plan {
        let mut plan = Plan { cells: Grid::new(height, width, |_| WEST | NORTH | EAST | SOUTH) };
        for wall in plan.places() {
            plan.set(wall, stands(wall));
        }
        plan
    }

    /// Has a wall wherever two neighbours get different numbers.
    pub fn from_rooms(side: usize, room: impl Fn(Cell) -> usize) -> Plan {
        Plan::new(side, side, |wall| room(wall.cell) != room(wall.far_side().0))
    }

    /// Every place for an inner wall, whether one stands there or not.
    pub fn places(&self) -> impl Iterator<Item = Wall> {
        let width = self.cells.width;
        let sides = iproduct!(self.cells.cells(), [NORTH, EAST]);
        sides.map(|(cell, side)| Wall { cell, side }).filter(move |wall| match wall.side {
            NORTH => wall.cell.0 > 0,
            _ => wall.cell.1 + 1 < width,
        })
    }

    /// The inner walls that stand.
    pub fn walls(&self) -> Vec<Wall> {
        self.places().filter(|wall| self.cells[wall.cell] & wall.side != 0).collect()
    }

    pub fn set(&mut self, wall: Wall, stands: bool) {
        for (cell, side) in [(wall.cell, wall.side), wall.far_side()] {
            self.cells[cell] = (self.cells[cell] & !side) | (side * u8::from(stands));
        }
    }

    /// Mirrored in the main diagonal, which swaps west with north and east with south.
    pub fn transposed(&self) -> Plan {
        let cells = Grid::new(self.cells.width, self.cells.height, |(row, column)| {
            let walls = self.cells[(column, row)];
            ((walls & (WEST | EAST)) << 1) | ((walls & (NORTH | SOUTH)) >> 1)
        });
        Plan { cells }
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let side = if self.side == NORTH { 'N' } else { 'E' };
        write!(out, "{} {} {side}", self.cell.0 + 1, self.cell.1 + 1)
    }
}
