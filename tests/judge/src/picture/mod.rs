//! An input drawn with its answer, for the terminal and as SVG.

mod canvas;
mod colour;
mod sheet;

use std::env;
use std::io::{self, IsTerminal};

use console::Term;

pub use self::canvas::Canvas;
pub use self::colour::{Colour, HUES, INK, PAPER, RED};
pub use self::sheet::Sheet;

/// The widest picture that goes into a file or a pipe.
const PIPE_COLUMNS: usize = 240;

pub struct Picture {
    /// The answer, in words.
    pub answer: String,
    pub canvas: Canvas,
    pub canvas_key: &'static str,
    pub sheet: Sheet,
    pub sheet_key: &'static str,
}

impl Picture {
    /// As it suits stdout. A tall picture scrolls, but a wide one would wrap into nonsense.
    pub fn for_stdout(&self) -> String {
        let columns: usize = Term::stdout()
            .size_checked()
            .map_or(PIPE_COLUMNS, |(_, columns): (u16, u16)| columns.into());
        let needed: usize = self.canvas.width();
        if needed > columns {
            return format!(
                "{}\nThe picture needs {needed} columns, and there are {columns}. Use `cargo judge show` with --svg OUT.\n",
                self.answer
            );
        }
        let coloured: bool = io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none();
        format!("{}{}\n{}\n", self.canvas.render(coloured), self.answer, self.canvas_key)
    }

    pub fn into_svg(self) -> String {
        self.sheet.finish(&self.answer, self.sheet_key)
    }
}
