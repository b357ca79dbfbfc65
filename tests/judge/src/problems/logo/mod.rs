//! logo: bounds, format and validator. A size is the number of rectangles.

mod draw;
mod reference;
pub mod shapes;
mod simplify;

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use crate::picture::Picture;
use crate::problem::{Bounds, Format, Generator, Input, Problem};
use crate::reader::{Fault, Reader};

const MAX_RECTANGLES: usize = 1000;
const MAX_COORDINATE: i64 = 500;
const ALLOWED: Bounds =
    Bounds { sizes: 1..=MAX_RECTANGLES as i64, values: -MAX_COORDINATE..=MAX_COORDINATE };

pub const LOGO: Problem = Problem {
    number: Some("3108"),
    time_limit: Duration::from_secs(1),
    format: Some(Format {
        parse,
        allowed: ALLOWED,
        accepted: Bounds { sizes: 0..=1_000_000, values: -1_000_000_000..=1_000_000_000 },
    }),
    generator: Some(Generator {
        shapes: || shapes::ALL.map(|(name, _)| name).to_vec(),
        generate: |shape, size, rng| Box::new(Drawing(shapes::ALL[shape].1(size as i64, rng))),
        sizes: 1..=MAX_RECTANGLES,
        tiny: 6,
        huge: 100 * MAX_RECTANGLES,
        textbook_is_quadratic: true,
    }),
    ..Problem::named("logo")
};

/// `[x1, y1, x2, y2]`, so that the even places are x and the odd ones y.
pub type Rectangle = [i64; 4];

/// As it was written, so corners may be reversed.
pub struct Drawing(pub Vec<Rectangle>);

fn parse(reader: &mut Reader, bounds: &Bounds) -> Result<Box<dyn Input>> {
    let count = reader.number("the number of rectangles", &bounds.sizes)?;
    reader.end_line()?;
    let mut rectangles = vec![[0; 4]; count as usize];
    for corners in &mut rectangles {
        for (coordinate, name) in corners.iter_mut().zip(["x1", "y1", "x2", "y2"]) {
            *coordinate = reader.number(name, &bounds.values)?;
        }
        reader.end_line()?;
    }
    Ok(Box::new(Drawing(rectangles)))
}

impl Drawing {
    /// Each with its south-west corner first.
    fn rectangles(&self) -> Vec<Rectangle> {
        let ordered =
            |&[x1, y1, x2, y2]: &Rectangle| [x1.min(x2), y1.min(y2), x1.max(x2), y1.max(y2)];
        self.0.iter().map(ordered).collect()
    }
}

/// The distinct coordinates on one axis, 0 for x or 1 for y, in order and with the origin's.
fn coordinates(rectangles: &[Rectangle], axis: usize) -> Vec<i64> {
    let all = rectangles.iter().flat_map(|corners| [corners[axis], corners[axis + 2]]);
    all.chain([0]).sorted().dedup().collect()
}

impl Input for Drawing {
    fn check(&self) -> Result<(), Fault> {
        let fits = ALLOWED.sizes.contains(&(self.0.len() as i64))
            && self.0.iter().flatten().all(|at| ALLOWED.values.contains(at));
        Fault::unless(fits, 0, "the drawing is out of bounds")?;
        for ([x1, y1, x2, y2], first) in self.0.iter().zip((1..).step_by(4)) {
            Fault::unless(x1 < x2, first + 2, "x2 must be greater than x1")?;
            Fault::unless(y1 < y2, first + 3, "y2 must be greater than y1")?;
        }
        Ok(())
    }

    fn answer(&self) -> Result<String> {
        Ok(format!("{}\n", reference::figures(&self.rectangles())?.lifts()))
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Input>> + '_> {
        Box::new(simplify::simpler(&self.0).map(|simpler| Box::new(Drawing(simpler)) as _))
    }

    fn draw(&self) -> Result<Picture> {
        Picture::check_size(self.0.len())?;
        draw::draw(&self.rectangles())
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.0.len())?;
        self.0.iter().try_for_each(|[x1, y1, x2, y2]| writeln!(out, "{x1} {y1} {x2} {y2}"))
    }
}
