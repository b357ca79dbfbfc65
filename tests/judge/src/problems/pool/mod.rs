//! pool and pool-juicer: bounds, formats and validator. A size is the longer side.

mod draw;
mod reference;
mod shapes;
mod simplify;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;

use self::shapes::Site;
use crate::grid::Grid;
use crate::picture::Picture;
use crate::problem::{Problem, Rng, Statement};
use crate::reader::Reader;

type Terrain = Grid<i64>;

pub struct Pool {
    statement: Statement,
    /// Heights run from 1 to this.
    max_height: i64,
    format: Format,
}

#[derive(PartialEq)]
enum Format {
    /// Rows first, and each row one word of digits.
    Digits,
    /// Columns first, and spaces between the heights.
    Numbers,
}

pub const POOL: Pool = Pool {
    statement: Statement {
        name: "pool",
        submission: "pool/src/main.rs",
        textbook: "pool/examples/pool-textbook.rs",
        time_limit: Duration::from_secs(2),
        memory_mib: 128,
        sizes: 1..=50,
        tiny: 6,
        huge: 500,
        textbook_is_quadratic: false,
    },
    max_height: 9,
    format: Format::Digits,
};

pub const JUICER: Pool = Pool {
    statement: Statement {
        name: "pool-juicer",
        submission: "pool/src/bin/pool-juicer.rs",
        textbook: "pool/examples/pool-juicer-textbook.rs",
        sizes: 3..=300,
        huge: 2000,
        ..POOL.statement
    },
    max_height: 1_000_000_000,
    format: Format::Numbers,
};

impl Pool {
    fn read(&self, reader: &mut Reader) -> Result<Terrain> {
        let (least, most): (usize, usize) = self.statement.sizes.clone().into_inner();
        let mut terrain: Terrain = Grid { height: 0, width: 0, values: Vec::new() };
        let mut sides: [(&str, &mut usize); 2] = [
            ("the number of rows", &mut terrain.height),
            ("the number of columns", &mut terrain.width),
        ];
        if self.format == Format::Numbers {
            sides.reverse();
        }
        for (what, side) in sides {
            *side = reader.number(what, least as i64..=most as i64)? as usize;
        }
        reader.end_line()?;
        for _ in 0..terrain.height {
            terrain.values.extend(self.read_row(reader, terrain.width)?);
            reader.end_line()?;
        }
        Ok(terrain)
    }

    fn read_row(&self, reader: &mut Reader, width: usize) -> Result<Vec<i64>> {
        match self.format {
            Format::Digits => reader.digits(width, 1..=self.max_height),
            Format::Numbers => {
                (0..width).map(|_: usize| reader.number("a height", 1..=self.max_height)).collect()
            }
        }
    }

    fn write(&self, terrain: &Terrain) -> String {
        match self.format {
            Format::Digits => {
                format!("{} {}\n{}", terrain.height, terrain.width, terrain.lines(""))
            }
            Format::Numbers => {
                format!("{} {}\n{}", terrain.width, terrain.height, terrain.lines(" "))
            }
        }
    }
}

impl Problem for Pool {
    fn statement(&self) -> &Statement {
        &self.statement
    }

    fn shapes(&self) -> Vec<&'static str> {
        shapes::ALL.map(|(name, _): shapes::Shape| name).to_vec()
    }

    fn generate(&self, shape: usize, size: usize, rng: &mut Rng) -> String {
        let site: Site =
            Site { side: size, least_side: *self.statement.sizes.start(), top: self.max_height };
        self.write(&shapes::ALL[shape].1(site, rng))
    }

    fn check(&self, reader: &mut Reader) -> Result<()> {
        self.read(reader).map(drop)
    }

    fn answer(&self, input: &str) -> Result<String> {
        Ok(format!("{}\n", reference::volume(&self.read(&mut Reader::exact(input))?)))
    }

    fn simplify(&self, input: &str, step: usize) -> Result<Option<String>> {
        let terrain: Terrain = self.read(&mut Reader::exact(input))?;
        Ok(simplify::simplify(terrain, step).map(|simpler: Terrain| self.write(&simpler)))
    }

    fn draw(&self, input: &str) -> Result<Picture> {
        Ok(draw::draw(&self.read(&mut Reader::exact(input))?))
    }
}
