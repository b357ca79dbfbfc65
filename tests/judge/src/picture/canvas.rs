//! A page of characters that grows as it is drawn on. Lines that meet get the right junction.

use std::fmt::Display;

use console::Style;

use super::Colour;
use crate::grid::Cell;

/// No terminal is wider, so what lies further right is measured and not kept.
pub const MAX_COLUMNS: usize = 1000;
const LEFT: u8 = 1;
const UP: u8 = 2;
const RIGHT: u8 = 4;
const DOWN: u8 = 8;
/// The character for each sum of the four arms.
const JUNCTIONS: [char; 16] =
    [' ', '╴', '╵', '┘', '╶', '─', '└', '┴', '╷', '┐', '│', '┤', '┌', '┬', '├', '┼'];

#[derive(Clone, Copy, Default)]
struct Glyph {
    arms: u8,
    /// Hides the lines, if there are any.
    letter: Option<char>,
    colour: Option<Colour>,
}

impl Glyph {
    fn character(&self) -> char {
        self.letter.unwrap_or(JUNCTIONS[usize::from(self.arms)])
    }
}

#[derive(Default)]
pub struct Canvas {
    rows: Vec<Vec<Glyph>>,
    width: usize,
}

impl Canvas {
    pub fn write(&mut self, (row, column): Cell, text: impl Display, colour: Option<Colour>) {
        for (letter, column) in text.to_string().chars().zip(column..) {
            *self.glyph((row, column)) = Glyph { arms: 0, letter: Some(letter), colour };
        }
    }

    /// Draws a rectangle from its top left to its bottom right, or a line if those are in line.
    pub fn outline(&mut self, (top, left): Cell, (bottom, right): Cell, colour: Option<Colour>) {
        self.width = self.width.max(right + 1);
        if self.width > MAX_COLUMNS {
            return;
        }
        for row in [top, bottom] {
            for column in left..right {
                self.arm((row, column), RIGHT, colour);
                self.arm((row, column + 1), LEFT, colour);
            }
        }
        for column in [left, right] {
            for row in top..bottom {
                self.arm((row, column), DOWN, colour);
                self.arm((row + 1, column), UP, colour);
            }
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn render(&self, coloured: bool) -> String {
        let mut page = String::new();
        for row in &self.rows {
            for run in row.chunk_by(|one, other| one.colour == other.colour) {
                let text = String::from_iter(run.iter().map(Glyph::character));
                let style = match run[0].colour {
                    Some(colour) => Style::new().color256(colour.terminal_code()),
                    None => Style::new(),
                };
                page += &style.force_styling(coloured).apply_to(text).to_string();
            }
            page.push('\n');
        }
        page
    }

    fn arm(&mut self, cell: Cell, arm: u8, colour: Option<Colour>) {
        let glyph = self.glyph(cell);
        glyph.arms |= arm;
        glyph.colour = colour;
    }

    fn glyph(&mut self, (row, column): Cell) -> &mut Glyph {
        self.width = self.width.max(column + 1);
        let column = column.min(MAX_COLUMNS);
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let glyphs = &mut self.rows[row];
        glyphs.resize(glyphs.len().max(column + 1), Glyph::default());
        &mut glyphs[column]
    }
}
