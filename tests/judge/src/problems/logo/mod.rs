//! logo: bounds, format and validator. A size is the number of rectangles.

mod draw;
mod reference;
mod shapes;
mod simplify;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::{ensure, Result};
use itertools::Itertools;

use crate::picture::Picture;
use crate::problem::{Problem, Rng, Statement};
use crate::reader::Reader;

const MAX_RECTANGLES: usize = 1000;
const MAX_COORDINATE: i64 = 500;

/// `[x1, y1, x2, y2]`, so that the even places are x and the odd ones y.
type Rectangle = [i64; 4];

pub struct Logo(Statement);

pub const LOGO: Logo = Logo(Statement {
    name: "logo",
    submission: "logo/src/main.rs",
    textbook: "logo/examples/logo-textbook.rs",
    time_limit: Duration::from_secs(1),
    memory_mib: 128,
    sizes: 1..=MAX_RECTANGLES,
    tiny: 6,
    huge: 100 * MAX_RECTANGLES,
    textbook_is_quadratic: true,
});

fn read(reader: &mut Reader) -> Result<Vec<Rectangle>> {
    let count: i64 = reader.number("the number of rectangles", 1..=MAX_RECTANGLES as i64)?;
    reader.end_line()?;
    let mut rectangles: Vec<Rectangle> = vec![[0; 4]; count as usize];
    for corners in &mut rectangles {
        let names: [&str; 4] = ["x1", "y1", "x2", "y2"];
        for (place, name) in names.into_iter().enumerate() {
            corners[place] = reader.number(name, -MAX_COORDINATE..=MAX_COORDINATE)?;
            ensure!(
                place < 2 || corners[place - 2] < corners[place],
                reader.invalid(format!("{name} must be greater than {}", names[place - 2]))
            );
        }
        reader.end_line()?;
    }
    Ok(rectangles)
}

fn write(rectangles: &[Rectangle]) -> String {
    let lines: String =
        rectangles.iter().map(|corners: &Rectangle| corners.iter().join(" ") + "\n").collect();
    format!("{}\n{lines}", rectangles.len())
}

/// The distinct coordinates on one axis, 0 for x or 1 for y, in order and with the origin's.
fn coordinates(rectangles: &[Rectangle], axis: usize) -> Vec<i64> {
    rectangles
        .iter()
        .flat_map(|corners: &Rectangle| [corners[axis], corners[axis + 2]])
        .chain([0])
        .sorted()
        .dedup()
        .collect()
}

impl Problem for Logo {
    fn statement(&self) -> &Statement {
        &self.0
    }

    fn shapes(&self) -> Vec<&'static str> {
        shapes::ALL.map(|(name, _): shapes::Shape| name).to_vec()
    }

    fn generate(&self, shape: usize, size: usize, rng: &mut Rng) -> String {
        write(&shapes::ALL[shape].1(size as i64, rng))
    }

    fn check(&self, reader: &mut Reader) -> Result<()> {
        read(reader).map(drop)
    }

    fn answer(&self, input: &str) -> Result<String> {
        Ok(format!("{}\n", reference::figures(&read(&mut Reader::exact(input))?).lifts()))
    }

    fn simplify(&self, input: &str, step: usize) -> Result<Option<String>> {
        Ok(simplify::simplify(read(&mut Reader::exact(input))?, step).as_deref().map(write))
    }

    fn draw(&self, input: &str) -> Result<Picture> {
        Ok(draw::draw(&read(&mut Reader::exact(input))?))
    }
}
