//! Outlines by figure, and the origin.

use super::reference::{self, Figures};
use super::{coordinates, Rectangle};
use crate::grid::Cell;
use crate::picture::{Canvas, Picture, Sheet, HUES, INK, RED};

pub fn draw(rectangles: &[Rectangle]) -> Picture {
    let figures: Figures = reference::figures(rectangles);
    let (xs, ys): (Vec<i64>, Vec<i64>) = (coordinates(rectangles, 0), coordinates(rectangles, 1));
    let origin: &str = if figures.origin_is_inked { "on an outline" } else { "on no outline" };
    Picture {
        answer: format!(
            "Figures: {}. The origin is {origin}. Lifts: {}.",
            figures.count,
            figures.lifts()
        ),
        canvas: text(rectangles, &figures, &xs, &ys),
        canvas_key: "Letters name the figures, and @ is the origin. Not to scale.",
        sheet: svg(rectangles, &figures, &xs, &ys),
        sheet_key: "A figure has one colour. The red ring is the origin.",
    }
}

/// Only the coordinates in use get a row or a column, so far-flung rectangles fit too.
fn text(rectangles: &[Rectangle], figures: &Figures, xs: &[i64], ys: &[i64]) -> Canvas {
    const MARGIN: usize = 7;
    let pitch: usize = xs.iter().map(|x: &i64| x.to_string().len() + 1).fold(4, usize::max);
    let place: &dyn Fn(i64, i64) -> Cell = &|x: i64, y: i64| {
        let above: usize = ys.len() - ys.partition_point(|&other: &i64| other <= y);
        (2 * above, MARGIN + pitch * xs.partition_point(|&other: &i64| other < x))
    };
    let mut canvas: Canvas = Canvas::default();
    for (&[x1, y1, x2, y2], figure) in rectangles.iter().zip(&figures.of) {
        canvas.outline(place(x1, y2), place(x2, y1), Some(HUES[figure % HUES.len()]));
    }
    for (&[x1, _, _, y2], figure) in rectangles.iter().zip(&figures.of) {
        let (row, column): Cell = place(x1, y2);
        canvas.write(
            (row, column + 2),
            char::from(b'A' + (figure % 26) as u8),
            Some(HUES[figure % HUES.len()]),
        );
    }
    canvas.write(place(0, 0), '@', Some(RED));
    for &y in ys {
        canvas.write((place(0, y).0, 0), format!("{y:>4}"), None);
    }
    for &x in xs {
        let label: String = x.to_string();
        canvas.write((2 * ys.len() - 1, place(x, 0).1 + 1 - label.len()), label, None);
    }
    canvas
}

/// To scale, with lines thin enough to show a gap of one unit.
fn svg(rectangles: &[Rectangle], figures: &Figures, xs: &[i64], ys: &[i64]) -> Sheet {
    let (left, top): (i64, i64) = (xs[0], ys[ys.len() - 1]);
    let place: &dyn Fn(i64, i64) -> Cell =
        &|x: i64, y: i64| ((top - y) as usize, (x - left) as usize);
    let (height, width): Cell = place(xs[xs.len() - 1], ys[0]);
    let unit: f64 = (420 / width.max(height)).clamp(3, 60) as f64;
    let mut sheet: Sheet = Sheet::new(height, width, unit);
    for (&[x1, y1, x2, y2], figure) in rectangles.iter().zip(&figures.of) {
        sheet.outline(
            place(x1, y2),
            place(x2, y1),
            HUES[figure % HUES.len()],
            (unit * 0.6).min(3.0),
        );
    }
    sheet.ring(place(0, 0), place(0, 0), 0.5, INK);
    sheet.ring(place(0, 0), place(0, 0), 0.75 * sheet.font_size(), RED);
    sheet
}
