//! The ground, and the depth of the water on it.

use super::{reference, Terrain};
use crate::grid::Grid;
use crate::picture::{Canvas, Colour, Picture, Svg, INK, PAPER};

const SAND: Colour = Colour(240, 228, 204);
const ROCK: Colour = Colour(176, 142, 96);
const SHALLOW: Colour = Colour(60, 130, 220);
const DEEP: Colour = Colour(10, 45, 120);
/// Past this side, an SVG has colours and no numbers.
const MAX_LABELLED: usize = 50;

pub fn draw(ground: &Terrain) -> Picture {
    let depths = reference::depths(ground);
    let labelled = ground.width.max(ground.height) <= MAX_LABELLED;
    Picture {
        answer: format!("Volume: {}.", depths.values.iter().sum::<i64>()),
        canvas: text(ground, &depths),
        canvas_key: "A dot is dry ground.",
        svg: svg(ground, &depths, labelled),
        svg_key: if labelled {
            "Brown shows height. Blue shows height+depth of water."
        } else {
            "Darker brown is higher ground. Darker blue is deeper water."
        },
    }
}

fn highest(grid: &Grid<i64>) -> i64 {
    grid.values.iter().copied().fold(1, i64::max)
}

/// Two panels: side by side if they fit in 80 columns, or else one above the other.
fn text(ground: &Terrain, depths: &Grid<i64>) -> Canvas {
    let digits = highest(ground).to_string().len();
    let pitch = digits + usize::from(digits > 1 || ground.width <= 40);
    let panel = (pitch * ground.width).max(7) + 3;
    let (down, across) = if panel <= 40 { (0, panel) } else { (ground.height + 2, 0) };
    let mut canvas = Canvas::default();
    canvas.write((0, 0), "ground", None);
    canvas.write((down, across), "water", None);
    for (row, column) in ground.cells() {
        let (height, depth) = (ground[(row, column)], depths[(row, column)]);
        let colour = (depth > 0).then_some(SHALLOW);
        let water = if depth > 0 { depth.to_string() } else { ".".into() };
        canvas.write((row + 1, pitch * column), format!("{height:>digits$}"), colour);
        let place = (down + row + 1, across + pitch * column);
        canvas.write(place, format!("{water:>digits$}"), colour);
    }
    canvas
}

fn svg(ground: &Terrain, depths: &Grid<i64>, labelled: bool) -> Svg {
    let (top, deepest) = (highest(ground), highest(depths));
    let least = if labelled { 18 + 16 * top.to_string().len() } else { 5 };
    let unit = (420 / ground.width.max(ground.height)).min(60).max(least) as f64;
    let mut svg = Svg::new(ground.height, ground.width, unit);
    for cell in ground.cells() {
        let (height, depth) = (ground[cell], depths[cell]);
        let water = SHALLOW.towards(DEEP, depth as f64 / deepest as f64);
        let (fill, label, ink) = match depth {
            0 => (SAND.towards(ROCK, height as f64 / top as f64), height.to_string(), INK),
            _ => (water, format!("{height}+{depth}"), PAPER),
        };
        svg.tile(cell, fill);
        if labelled {
            svg.label(cell, label, ink);
        }
    }
    svg
}
