//! castle and castle-ioi: bounds, format and validator. A size is the longer side.

mod draw;
pub mod plan;
mod reference;
pub mod shapes;
mod simplify;

use std::fmt;

use anyhow::{Context, Result};

use self::plan::{Plan, EAST, NORTH, SOUTH, WEST};
use crate::grid::{Cell, Grid};
use crate::picture::Picture;
use crate::problem::{Bounds, Format, Generator, Input, Problem, Rng};
use crate::reader::{Fault, Reader};
use crate::site::Site;

const MAX_SIDE: usize = 50;

pub const CASTLE: Problem = Problem { number: Some("2234"), ..problem::<false>("castle") };
pub const IOI: Problem =
    Problem { number: Some("P1457"), site: Site::Luogu, ..problem::<true>("castle-ioi") };

const fn problem<const NAMES_WALL: bool>(name: &'static str) -> Problem {
    Problem {
        format: Some(Format {
            parse: |reader, bounds| Ok(Box::new(parse(reader, bounds, NAMES_WALL)?)),
            allowed: Bounds { sizes: 1..=MAX_SIDE as i64, values: 0..=15 },
            accepted: Bounds { sizes: 1..=5000, values: 0..=15 },
        }),
        generator: Some(Generator {
            shapes: || shapes::ALL.map(|(name, _)| name).to_vec(),
            generate: |shape, size, rng| Box::new(generate(shape, size, rng, NAMES_WALL)),
            sizes: 2..=MAX_SIDE,
            tiny: 5,
            huge: 10 * MAX_SIDE,
            textbook_is_quadratic: false,
        }),
        ..Problem::named(name)
    }
}

pub struct Castle {
    /// As they were written, so neighbours may disagree.
    pub cells: Grid<u8>,
    /// Whether the output's fourth line is the wall to remove.
    pub names_wall: bool,
}

fn parse(reader: &mut Reader, bounds: &Bounds, names_wall: bool) -> Result<Castle> {
    let width = reader.number("the number of columns", &bounds.sizes)? as usize;
    let height = reader.number("the number of rows", &bounds.sizes)? as usize;
    reader.end_line()?;
    let numbers = reader.grid(height, width, "a cell's walls", &bounds.values)?;
    Ok(Castle { cells: Grid::new(height, width, |cell| numbers[cell] as u8), names_wall })
}

pub fn generate(shape: usize, size: usize, rng: &mut Rng, names_wall: bool) -> Castle {
    let plan = shapes::with_two_rooms(shapes::ALL[shape].1(size, rng), rng);
    Castle { cells: plan.cells, names_wall }
}

impl Castle {
    /// As the submissions take it: the border is closed, and a wall stands if either side names it.
    pub fn plan(&self) -> Plan {
        let has = |(cell, side)| self.cells[cell] & side != 0;
        let (height, width) = (self.cells.height, self.cells.width);
        Plan::new(height, width, |wall| has((wall.cell, wall.side)) || has(wall.far_side()))
    }

    /// What is wrong with a cell, given those before it.
    fn fault(&self, (row, column): Cell) -> Option<String> {
        let has = |cell, wall| self.cells[cell] & wall != 0;
        let borders = [
            (column == 0, WEST, "west"),
            (row == 0, NORTH, "north"),
            (column + 1 == self.cells.width, EAST, "east"),
            (row + 1 == self.cells.height, SOUTH, "south"),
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
}

impl Input for Castle {
    fn check(&self) -> Result<(), Fault> {
        let longer = self.cells.height.max(self.cells.width);
        Fault::unless(longer <= MAX_SIDE, 0, "the castle is too large")?;
        for (cell, value) in self.cells.cells().zip(2..) {
            if let Some(reason) = self.fault(cell) {
                return Err(Fault { value, reason });
            }
        }
        let rooms = reference::rooms(&self.plan());
        let last = 1 + self.cells.values.len();
        let reason = "the castle ends with one room, and needs at least two";
        Fault::unless(rooms.areas.len() >= 2, last, reason)
    }

    fn answer(&self) -> Result<String> {
        let plan = self.plan();
        let rooms = reference::rooms(&plan);
        let (count, largest) = (rooms.areas.len(), rooms.largest());
        let best = reference::best_wall(&plan, &rooms);
        if self.names_wall {
            let (wall, merged) = best.context("there is one room, and so no wall to remove")?;
            return Ok(format!("{count}\n{largest}\n{merged}\n{wall}\n"));
        }
        Ok(format!("{count}\n{largest}\n{}\n", best.map_or(largest, |(_, merged)| merged)))
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Input>> + '_> {
        let plans = simplify::simpler(self.plan());
        Box::new(plans.map(|plan| Box::new(Castle { cells: plan.cells, ..*self }) as _))
    }

    fn draw(&self) -> Result<Picture> {
        Picture::check_size(self.cells.values.len())?;
        Ok(draw::draw(&self.plan()))
    }
}

impl fmt::Display for Castle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}\n{}", self.cells.width, self.cells.height, self.cells.lines(" "))
    }
}
