//! Outlines by figure, and the origin.

use anyhow::Result;

use super::reference::{self, Figures};
use super::{coordinates, Rectangle};
use crate::picture::{Canvas, Picture, Svg, HUES, INK, RED};

const MAX_PIXELS: f64 = 3000.0;

pub fn draw(rectangles: &[Rectangle]) -> Result<Picture> {
    let figures = reference::figures(rectangles)?;
    let (xs, ys) = (coordinates(rectangles, 0), coordinates(rectangles, 1));
    let origin = if figures.origin_is_inked { "on an outline" } else { "on no outline" };
    let (count, lifts) = (figures.count, figures.lifts());
    Ok(Picture {
        answer: format!("Figures: {count}. The origin is {origin}. Lifts: {lifts}."),
        canvas: text(rectangles, &figures, &xs, &ys),
        canvas_key: "Letters name the figures, and @ is the origin. Not to scale.",
        svg: svg(rectangles, &figures, &xs, &ys),
        svg_key: "A figure has one colour. The red ring is the origin.",
    })
}

/// Only the coordinates in use get a row or a column, so far-flung rectangles fit too.
fn text(rectangles: &[Rectangle], figures: &Figures, xs: &[i64], ys: &[i64]) -> Canvas {
    let digits = ys.iter().map(|y| y.to_string().len()).fold(4, usize::max);
    let pitch = xs.iter().map(|x| x.to_string().len() + 1).fold(4, usize::max);
    let margin = pitch.max(digits + 3);
    let place = |x: i64, y: i64| {
        let above = ys.len() - ys.partition_point(|&other| other <= y);
        (2 * above, margin + pitch * xs.partition_point(|&other| other < x))
    };
    let mut canvas = Canvas::default();
    for (&[x1, y1, x2, y2], figure) in rectangles.iter().zip(&figures.of) {
        canvas.outline(place(x1, y2), place(x2, y1), Some(HUES[figure % HUES.len()]));
    }
    for (&[x1, _, x2, y2], figure) in rectangles.iter().zip(&figures.of) {
        let (row, column) = place(x1, y2);
        // A point or an upright segment has no top edge to write on.
        let column = if x1 == x2 { column } else { column + 2 };
        let letter = char::from(b'A' + (figure % 26) as u8);
        canvas.write((row, column), letter, Some(HUES[figure % HUES.len()]));
    }
    canvas.write(place(0, 0), '@', Some(RED));
    for &y in ys {
        canvas.write((place(0, y).0, 0), format!("{y:>digits$}"), None);
    }
    for &x in xs {
        let label = x.to_string();
        canvas.write((2 * ys.len() - 1, place(x, 0).1 + 1 - label.len()), label, None);
    }
    canvas
}

/// To scale. Within the statement's bounds, the lines are thin enough to show a gap of one unit.
fn svg(rectangles: &[Rectangle], figures: &Figures, xs: &[i64], ys: &[i64]) -> Svg {
    let (left, top) = (xs[0], ys[ys.len() - 1]);
    let place = &|x: i64, y: i64| ((top - y) as usize, (x - left) as usize);
    let (height, width) = place(xs[xs.len() - 1], ys[0]);
    let extent = width.max(height).max(1);
    let unit = ((420 / extent).clamp(3, 60) as f64).min(MAX_PIXELS / extent as f64);
    let mut svg = Svg::new(height, width, unit);
    for (&[x1, y1, x2, y2], figure) in rectangles.iter().zip(&figures.of) {
        let colour = HUES[figure % HUES.len()];
        svg.outline(place(x1, y2), place(x2, y1), colour, (unit * 0.6).clamp(1.0, 3.0));
        if (x1, y1) == (x2, y2) {
            svg.ring(place(x1, y1), place(x1, y1), 1.0, colour);
        }
    }
    svg.ring(place(0, 0), place(0, 0), 0.5, INK);
    svg.ring(place(0, 0), place(0, 0), 0.75 * svg.font_size(), RED);
    svg
}
