//! An SVG drawing on a grid. It has a white background, so it can be read on dark pages too.

use std::fmt::Display;

use svg::node::element::{Circle, Group, Path, Rectangle, Text};
use svg::{Document, Node};

use super::{Colour, INK, PAPER};
use crate::grid::Cell;

/// The width of a character, as a share of the font's size. It errs on the wide side.
const ADVANCE: f64 = 0.62;

pub struct Svg {
    /// In pixels, as is `unit`, the side of one square.
    width: f64,
    height: f64,
    unit: f64,
    drawing: Group,
}

impl Svg {
    pub fn new(rows: usize, columns: usize, unit: f64) -> Svg {
        Svg {
            width: columns as f64 * unit,
            height: rows as f64 * unit,
            unit,
            drawing: Group::new(),
        }
    }

    /// The caption's, which grows with the drawing so that it reads when the whole is in view.
    pub fn font_size(&self) -> f64 {
        (self.width.max(self.height) / 60.0).round().max(14.0)
    }

    pub fn tile(&mut self, cell: Cell, fill: Colour) {
        let (x, y) = self.point(cell);
        let tile = Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", self.unit)
            .set("height", self.unit);
        self.drawing
            .append(tile.set("fill", fill.to_string()).set("shape-rendering", "crispEdges"));
    }

    /// Writes in the middle of a square, as large as fits.
    pub fn label(&mut self, cell: Cell, text: impl Display, ink: Colour) {
        let (text, (x, y)) = (text.to_string(), self.point(cell));
        let size = (0.76 * self.unit / ADVANCE / text.len() as f64).clamp(1.0, 16.0).floor();
        let middle = (x + self.unit / 2.0, y + (self.unit / 2.0 + 0.35 * size).round());
        self.drawing.append(line_of_text(&text, middle, size, ink));
    }

    /// Draws a rectangle between two grid points, or a line if those are in line.
    pub fn outline(&mut self, from: Cell, to: Cell, colour: Colour, thickness: f64) {
        let ((left, top), (right, bottom)) = (self.point(from), self.point(to));
        let path = Path::new().set("d", format!("M{left} {top}H{right}V{bottom}H{left}Z"));
        self.drawing.append(stroked(path, colour, thickness));
    }

    /// Circles the point halfway between two grid points.
    pub fn ring(&mut self, from: Cell, to: Cell, radius: f64, colour: Colour) {
        let (x, y) = self.point((from.0 + to.0, from.1 + to.1));
        let circle = Circle::new().set("cx", x / 2.0).set("cy", y / 2.0).set("r", radius);
        self.drawing.append(stroked(circle, colour, (self.font_size() / 6.0).round()));
    }

    pub fn finish(self, answer: &str, key: &str) -> String {
        let font = self.font_size();
        let margin = 2.0 * font;
        let caption = (answer.len().max(key.len()) as f64 * ADVANCE * font * 0.85).round();
        let (width, height) = (self.width.max(caption) + 2.0 * margin, self.height + 3.5 * margin);
        let paper = Rectangle::new().set("width", width).set("height", height).set("rx", 8);
        let document = Document::new()
            .set("width", width)
            .set("height", height)
            .set("viewBox", (0, 0, width, height))
            .set("font-family", "sans-serif")
            .set("text-anchor", "middle")
            .set("stroke-linejoin", "round")
            .add(paper.set("fill", PAPER.to_string()))
            .add(self.drawing.set(
                "transform",
                format!("translate({} {margin})", ((width - self.width) / 2.0).round()),
            ))
            .add(line_of_text(answer, (width / 2.0, height - 2.5 * font), font, INK))
            .add(line_of_text(key, (width / 2.0, height - font), font, INK.towards(PAPER, 0.3)));
        format!("{document}\n")
    }

    fn point(&self, (row, column): Cell) -> (f64, f64) {
        (column as f64 * self.unit, row as f64 * self.unit)
    }
}

fn line_of_text(text: &str, (x, y): (f64, f64), size: f64, ink: Colour) -> Text {
    Text::new(text).set("x", x).set("y", y).set("font-size", size).set("fill", ink.to_string())
}

fn stroked<T: Node>(mut shape: T, colour: Colour, thickness: f64) -> T {
    shape.assign("fill", "none");
    shape.assign("stroke", colour.to_string());
    shape.assign("stroke-width", thickness);
    shape
}
