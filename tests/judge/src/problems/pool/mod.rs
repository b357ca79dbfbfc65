//! pool and pool-juicer: bounds, formats and validator. A size is the longer side.

mod draw;
mod reference;
pub mod shapes;
mod simplify;

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::{ensure, Result};

use self::shapes::Plot;
use crate::grid::Grid;
use crate::picture::Picture;
use crate::problem::{Bounds, Format, Generator, Input, Problem, Rng};
use crate::reader::{Fault, Reader};
use crate::site::Site;

pub const POOL: Problem = Problem {
    number: Some("1113"),
    format: Some(Format {
        parse: parse_digits,
        allowed: Kind::Digits.allowed(),
        accepted: Bounds { sizes: 1..=5000, values: 0..=9 },
    }),
    generator: Some(GENERATOR),
    ..Problem::named("pool")
};

pub const JUICER: Problem = Problem {
    number: Some("P6063"),
    site: Site::Luogu,
    format: Some(Format {
        parse: parse_numbers,
        allowed: Kind::Numbers.allowed(),
        accepted: Bounds { sizes: 1..=2000, values: 0..=1_000_000_000 },
    }),
    generator: Some(Generator {
        generate: |shape, size, rng| Box::new(Kind::Numbers.generate(shape, size, rng)),
        sizes: Kind::Numbers.sides(),
        huge: 2000,
        ..GENERATOR
    }),
    ..Problem::named("pool-juicer")
};

const GENERATOR: Generator = Generator {
    shapes: || shapes::ALL.map(|(name, _)| name).to_vec(),
    generate: |shape, size, rng| Box::new(Kind::Digits.generate(shape, size, rng)),
    sizes: Kind::Digits.sides(),
    tiny: 6,
    huge: 500,
    textbook_is_quadratic: false,
};

pub type Terrain = Grid<i64>;

pub struct Pool {
    pub kind: Kind,
    pub ground: Terrain,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// pool: rows first, and each row one word of digits.
    Digits,
    /// pool-juicer: columns first, and spaces between the heights.
    Numbers,
}

impl Kind {
    const fn allowed(self) -> Bounds {
        match self {
            Kind::Digits => Bounds { sizes: 1..=50, values: 1..=9 },
            Kind::Numbers => Bounds { sizes: 3..=300, values: 1..=1_000_000_000 },
        }
    }

    const fn sides(self) -> RangeInclusive<usize> {
        let sizes = self.allowed().sizes;
        *sizes.start() as usize..=*sizes.end() as usize
    }

    pub fn generate(self, shape: usize, side: usize, rng: &mut Rng) -> Pool {
        let plot =
            Plot { side, least_side: *self.sides().start(), top: *self.allowed().values.end() };
        Pool { kind: self, ground: shapes::ALL[shape].1(plot, rng) }
    }
}

fn parse_numbers(reader: &mut Reader, bounds: &Bounds) -> Result<Box<dyn Input>> {
    let width = reader.number("the number of columns", &bounds.sizes)? as usize;
    let height = reader.number("the number of rows", &bounds.sizes)? as usize;
    reader.end_line()?;
    let ground = reader.grid(height, width, "a height", &bounds.values)?;
    Ok(Box::new(Pool { kind: Kind::Numbers, ground }))
}

/// Like the submission, it takes a row as one word, or as single digits on one line. More digits
/// may follow those only if the whole grid is on that line.
fn parse_digits(reader: &mut Reader, bounds: &Bounds) -> Result<Box<dyn Input>> {
    let height = reader.number("the number of rows", &bounds.sizes)? as usize;
    let width = reader.number("the number of columns", &bounds.sizes)? as usize;
    reader.end_line()?;
    let on_first_line = reader.peek_line().flat_map(str::bytes).filter(u8::is_ascii_digit).count();
    let what = format!("{width} digits from {} to {}", bounds.values.start(), bounds.values.end());
    let mut values = Vec::new();
    for _ in 0..height {
        let words = if reader.is_spaced() { width } else { 1 };
        for place in 0..words {
            ensure!(place == 0 || reader.peek_line().next().is_some(), reader.expected(&what));
            values.extend(reader.word(&what, |word| digits(word, width / words, bounds))?);
        }
        if words > 1 && on_first_line < width * height {
            let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
            let goes_on = reader.peek_line().next().is_some_and(is_digits);
            ensure!(!goes_on, reader.expected("a new line"));
        }
        reader.end_line()?;
    }
    Ok(Box::new(Pool { kind: Kind::Digits, ground: Grid { height, width, values } }))
}

fn digits(word: &str, count: usize, bounds: &Bounds) -> Option<Vec<i64>> {
    let is_allowed = |height: &i64| bounds.values.contains(height);
    let value = |digit: char| digit.to_digit(10).map(i64::from).filter(is_allowed);
    word.chars().map(value).collect::<Option<_>>().filter(|_| word.len() == count)
}

impl Input for Pool {
    fn check(&self) -> Result<(), Fault> {
        let Bounds { sizes, values } = self.kind.allowed();
        let ground = &self.ground;
        let fits = [ground.height, ground.width].iter().all(|&side| sizes.contains(&(side as i64)))
            && ground.values.iter().all(|height| values.contains(height));
        Fault::unless(fits, 0, "the ground is out of bounds")
    }

    fn answer(&self) -> Result<String> {
        Ok(format!("{}\n", reference::depths(&self.ground).values.iter().sum::<i64>()))
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Box<dyn Input>> + '_> {
        let terrains = simplify::simpler(&self.ground);
        Box::new(terrains.map(|ground| Box::new(Pool { ground, ..*self }) as _))
    }

    fn draw(&self) -> Result<Picture> {
        Picture::check_size(self.ground.values.len())?;
        Ok(draw::draw(&self.ground))
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Grid { height, width, .. } = self.ground;
        match self.kind {
            Kind::Digits => write!(out, "{height} {width}\n{}", self.ground.lines("")),
            Kind::Numbers => write!(out, "{width} {height}\n{}", self.ground.lines(" ")),
        }
    }
}
