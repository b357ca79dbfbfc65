//! An input drawn with its answer, for the terminal and as SVG.

mod canvas;
mod colour;
mod svg;

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{ensure, Result};
use console::Term;

pub use self::canvas::Canvas;
pub use self::colour::{Colour, HUES, INK, PAPER, RED};
pub use self::svg::Svg;
use crate::shell;

/// The widest picture that goes into a file or a pipe.
const PIPE_COLUMNS: usize = 240;

pub struct Picture {
    /// The answer, in words.
    pub answer: String,
    pub canvas: Canvas,
    pub canvas_key: &'static str,
    pub svg: Svg,
    pub svg_key: &'static str,
}

impl Picture {
    /// Refuses an input with so many cells or other items that its picture would fill the memory.
    pub fn check_size(items: usize) -> Result<()> {
        let advice = format!("try `{} answer`", shell::judge());
        ensure!(items <= 250_000, "a picture holds at most 250,000 cells or rectangles; {advice}");
        Ok(())
    }

    /// A tall picture scrolls, but a wide one would wrap into nonsense.
    pub fn is_too_wide(&self) -> bool {
        self.canvas.width() > columns()
    }

    pub fn for_stdout(&self) -> String {
        if self.is_too_wide() {
            let needed = self.canvas.width();
            let columns = columns();
            let judge = shell::judge();
            let cause = format!("The picture needs {needed} columns, and there are {columns}.");
            return format!("{}\n{cause} Use `{judge} show` with --svg OUT.\n", self.answer);
        }
        let coloured = io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none();
        format!("{}{}\n{}\n", self.canvas.render(coloured), self.answer, self.canvas_key)
    }

    pub fn into_svg(self) -> String {
        self.svg.finish(&self.answer, self.svg_key)
    }
}

fn columns() -> usize {
    let columns = Term::stdout().size_checked().map_or(PIPE_COLUMNS, |(_, columns)| columns.into());
    columns.min(canvas::MAX_COLUMNS)
}
