//! castle and castle-ioi: bounds, format and validator. A size is the longer side.

mod draw;
mod plan;
mod reference;
mod shapes;
mod simplify;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::{ensure, Result};

use self::plan::{Plan, EAST, NORTH, SOUTH, WEST};
use crate::grid::{Cell, Grid};
use crate::picture::Picture;
use crate::problem::{Problem, Rng, Statement};
use crate::reader::Reader;

const MAX_SIDE: usize = 50;

pub struct Castle {
    statement: Statement,
    /// Whether the output's fourth line is the wall to remove.
    names_wall: bool,
}

pub const CASTLE: Castle = Castle {
    statement: Statement {
        name: "castle",
        submission: "castle/src/main.rs",
        textbook: "castle/examples/castle-textbook.rs",
        time_limit: Duration::from_secs(2),
        memory_mib: 128,
        sizes: 2..=MAX_SIDE,
        tiny: 5,
        huge: 10 * MAX_SIDE,
        textbook_is_quadratic: false,
    },
    names_wall: false,
};

pub const IOI: Castle = Castle {
    statement: Statement {
        name: "castle-ioi",
        submission: "castle/src/bin/castle-ioi.rs",
        textbook: "castle/examples/castle-ioi-textbook.rs",
        ..CASTLE.statement
    },
    names_wall: true,
};

fn read(reader: &mut Reader) -> Result<Plan> {
    let width: usize = reader.number("the number of columns", 1..=MAX_SIDE as i64)? as usize;
    let height: usize = reader.number("the number of rows", 1..=MAX_SIDE as i64)? as usize;
    reader.end_line()?;
    let mut cells: Grid<u8> = Grid::new(height, width, |_: Cell| 0);
    for row in 0..height {
        for column in 0..width {
            cells[(row, column)] = reader.number("a cell's walls", 0..=15)? as u8;
            if let Some(fault) = fault(&cells, (row, column)) {
                return Err(reader.invalid(fault));
            }
        }
        reader.end_line()?;
    }
    Ok(Plan { cells })
}

/// What is wrong with a cell, given those before it.
fn fault(cells: &Grid<u8>, (row, column): Cell) -> Option<String> {
    let has: &dyn Fn(Cell, u8) -> bool = &|cell: Cell, wall: u8| cells[cell] & wall != 0;
    let borders: [(bool, u8, &str); 4] = [
        (column == 0, WEST, "west"),
        (row == 0, NORTH, "north"),
        (column + 1 == cells.width, EAST, "east"),
        (row + 1 == cells.height, SOUTH, "south"),
    ];
    for (on_border, wall, side) in borders {
        if on_border && !has((row, column), wall) {
            return Some(format!("the {side} border has no wall here"));
        }
    }
    if column > 0 && has((row, column), WEST) != has((row, column - 1), EAST) {
        return Some("this cell and the one to its west disagree about their wall".into());
    }
    if row > 0 && has((row, column), NORTH) != has((row - 1, column), SOUTH) {
        return Some("this cell and the one to its north disagree about their wall".into());
    }
    None
}

impl Castle {
    fn output(&self, plan: &Plan) -> String {
        let areas: Vec<usize> = reference::rooms(plan).areas;
        let largest: usize = areas.iter().copied().fold(0, usize::max);
        let mut output: String = format!("{}\n{largest}\n", areas.len());
        output += &match reference::best_wall(plan) {
            Some((wall, merged)) if self.names_wall => format!("{merged}\n{wall}\n"),
            Some((_, merged)) => format!("{merged}\n"),
            None => format!("{largest}\n"),
        };
        output
    }
}

impl Problem for Castle {
    fn statement(&self) -> &Statement {
        &self.statement
    }

    fn shapes(&self) -> Vec<&'static str> {
        shapes::ALL.map(|(name, _): shapes::Shape| name).to_vec()
    }

    fn generate(&self, shape: usize, size: usize, rng: &mut Rng) -> String {
        shapes::with_two_rooms(shapes::ALL[shape].1(size, rng), rng).to_string()
    }

    fn check(&self, reader: &mut Reader) -> Result<()> {
        let rooms: usize = reference::rooms(&read(reader)?).areas.len();
        ensure!(
            rooms >= 2,
            reader.invalid("the castle ends with one room, and needs at least two")
        );
        Ok(())
    }

    fn answer(&self, input: &str) -> Result<String> {
        Ok(self.output(&read(&mut Reader::exact(input))?))
    }

    fn simplify(&self, input: &str, step: usize) -> Result<Option<String>> {
        Ok(simplify::simplify(&read(&mut Reader::exact(input))?, step)
            .as_ref()
            .map(Plan::to_string))
    }

    fn draw(&self, input: &str) -> Result<Picture> {
        draw::draw(&read(&mut Reader::exact(input))?)
    }
}
