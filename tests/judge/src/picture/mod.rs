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
        ensure!(items <= 250_000, "the input is too large to draw; try `cargo judge answer`");
        Ok(())
    }

    /// As it suits stdout. A tall picture scrolls, but a wide one would wrap into nonsense.
    pub fn for_stdout(&self) -> String {
        let columns =
            Term::stdout().size_checked().map_or(PIPE_COLUMNS, |(_, columns)| columns.into());
        let columns = columns.min(canvas::MAX_COLUMNS);
        let needed = self.canvas.width();
        if needed > columns {
            return format!(
                "{}\nThe picture needs {needed} columns, and there are {columns}. Use `cargo judge show` with --svg OUT.\n",
                self.answer
            );
        }
        let coloured = io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none();
        format!("{}{}\n{}\n", self.canvas.render(coloured), self.answer, self.canvas_key)
    }

    pub fn into_svg(self) -> String {
        self.svg.finish(&self.answer, self.svg_key)
    }
}
