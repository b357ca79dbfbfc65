//! An SVG drawing on a grid. It has a white background, so it can be read on dark pages too.

use std::fmt::Display;

use super::{Colour, INK, PAPER};
use crate::grid::Cell;

/// The width of a character, as a share of the font's size. It errs on the wide side.
const ADVANCE: f64 = 0.62;

pub struct Svg {
    /// In pixels, as is `unit`, the side of one square.
    width: f64,
    height: f64,
    unit: f64,
    /// The elements so far, one to a line. Text takes far less memory than a document's tree.
    drawing: String,
}

impl Svg {
    pub fn new(rows: usize, columns: usize, unit: f64) -> Svg {
        let (width, height) = (columns as f64 * unit, rows as f64 * unit);
        Svg { width, height, unit, drawing: String::new() }
    }

    /// The caption's, which grows with the drawing so that it reads when the whole is in view.
    pub fn font_size(&self) -> f64 {
        (self.width.max(self.height) / 60.0).round().max(14.0)
    }

    pub fn tile(&mut self, cell: Cell, fill: Colour) {
        let (x, y) = self.point(cell);
        let unit = self.unit;
        let size = format!(r#"height="{unit}" shape-rendering="crispEdges" width="{unit}""#);
        self.add(format!(r#"<rect fill="{fill}" {size} x="{x}" y="{y}"/>"#));
    }

    /// Writes in the middle of a square, as large as fits.
    pub fn label(&mut self, cell: Cell, text: impl Display, ink: Colour) {
        let text = text.to_string();
        let (x, y) = self.point(cell);
        let size = (0.76 * self.unit / ADVANCE / text.len() as f64).clamp(1.0, 16.0).floor();
        let middle = (x + self.unit / 2.0, y + (self.unit / 2.0 + 0.35 * size).round());
        self.add(line_of_text(&text, middle, size, ink));
    }

    /// Draws a rectangle between two grid points, or a line if those are in line.
    pub fn outline(&mut self, from: Cell, to: Cell, colour: Colour, thickness: f64) {
        let (left, top) = self.point(from);
        let (right, bottom) = self.point(to);
        let path = format!("M{left} {top}H{right}V{bottom}H{left}Z");
        self.add(format!(r#"<path d="{path}" fill="none" {}/>"#, stroke(colour, thickness)));
    }

    /// Circles the point halfway between two grid points.
    pub fn ring(&mut self, from: Cell, to: Cell, radius: f64, colour: Colour) {
        let (left, top) = self.point(from);
        let (right, bottom) = self.point(to);
        let (x, y) = (left.midpoint(right), top.midpoint(bottom));
        let stroke = stroke(colour, (self.font_size() / 6.0).round());
        self.add(format!(r#"<circle cx="{x}" cy="{y}" fill="none" r="{radius}" {stroke}/>"#));
    }

    /// The whole document, with the answer and the key as a caption under the drawing.
    pub fn finish(self, answer: &str, key: &str) -> String {
        let font = self.font_size();
        let margin = 2.0 * font;
        let letters = answer.len().max(key.len());
        let caption_width = (letters as f64 * ADVANCE * font * 0.85).round();
        let width = self.width.max(caption_width) + 2.0 * margin;
        let height = self.height + 3.5 * margin;
        let answer = line_of_text(answer, (width / 2.0, height - 2.5 * font), font, INK);
        let key = line_of_text(key, (width / 2.0, height - font), font, INK.towards(PAPER, 0.3));
        let left = ((width - self.width) / 2.0).round();
        let drawing = self.drawing;
        format!(
            r#"<svg font-family="sans-serif" height="{height}" stroke-linejoin="round" text-anchor="middle" viewBox="0 0 {width} {height}" width="{width}" xmlns="http://www.w3.org/2000/svg">
<rect fill="{PAPER}" height="{height}" rx="8" width="{width}"/>
<g transform="translate({left} {margin})">
{drawing}</g>
{answer}
{key}
</svg>
"#
        )
    }

    fn add(&mut self, element: String) {
        self.drawing += &element;
        self.drawing.push('\n');
    }

    fn point(&self, (row, column): Cell) -> (f64, f64) {
        (column as f64 * self.unit, row as f64 * self.unit)
    }
}

fn line_of_text(text: &str, (x, y): (f64, f64), size: f64, ink: Colour) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text fill=\"{ink}\" font-size=\"{size}\" x=\"{x}\" y=\"{y}\">\n{text}\n</text>")
}

fn stroke(colour: Colour, thickness: f64) -> String {
    format!(r#"stroke="{colour}" stroke-width="{thickness}""#)
}
