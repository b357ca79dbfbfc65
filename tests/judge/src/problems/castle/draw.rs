//! Walls, rooms and the best wall to remove.

use std::cmp::Reverse;

use itertools::Itertools;

use super::plan::{Plan, Wall, NORTH};
use super::reference::{self, Rooms};
use crate::grid::Cell;
use crate::picture::{Canvas, Picture, Svg, HUES, INK, PAPER, RED};

const LETTERS: usize = 26;

pub fn draw(plan: &Plan) -> Picture {
    let rooms = reference::rooms(plan);
    let (best, outcome) = match reference::best_wall(plan, &rooms) {
        Some((wall, merged)) => (Some(wall), format!("Without wall {wall}: {merged}.")),
        None => (None, "There is no wall to remove.".into()),
    };
    let marks = marks(plan, &rooms);
    Picture {
        answer: format!("Rooms: {}. Largest: {}. {outcome}", rooms.areas.len(), rooms.largest()),
        canvas: text(plan, &rooms, &marks, best),
        canvas_key: "Letters tell neighbouring rooms apart. # is the wall to remove.",
        svg: svg(plan, &rooms, &marks, best),
        svg_key: "Numbers are areas. The red wall is the one to remove.",
    }
}

/// A letter for each room, unlike its neighbours' in colour too where that can be. Large rooms
/// choose first, since they have the most neighbours.
fn marks(plan: &Plan, rooms: &Rooms) -> Vec<usize> {
    let mut neighbours = vec![Vec::new(); rooms.areas.len()];
    for wall in plan.walls() {
        let (one, other) = (rooms.of[wall.cell], rooms.of[wall.far_side().0]);
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    let mut marks = vec![None; rooms.areas.len()];
    for room in (0..marks.len()).sorted_by_key(|&room| Reverse(rooms.areas[room])) {
        let taken: Vec<usize> = neighbours[room].iter().filter_map(|&other| marks[other]).collect();
        let shares_hue = |mark| taken.iter().any(|other| other % HUES.len() == mark % HUES.len());
        let choices = (room..room + LETTERS).map(|mark| mark % LETTERS);
        marks[room] = choices.min_by_key(|&mark| (taken.contains(&mark), shares_hue(mark)));
    }
    marks.into_iter().flatten().collect()
}

/// The grid points at the two ends of a wall.
fn ends(Wall { cell: (row, column), side }: Wall) -> (Cell, Cell) {
    if side == NORTH {
        ((row, column), (row, column + 1))
    } else {
        ((row, column + 1), (row + 1, column + 1))
    }
}

fn text(plan: &Plan, rooms: &Rooms, marks: &[usize], best: Option<Wall>) -> Canvas {
    let pitch = if plan.cells.width < 20 { 4 } else { 2 };
    let place = |(row, column): Cell| (2 * row, pitch * column);
    let mut canvas = Canvas::default();
    canvas.outline((0, 0), place((plan.cells.height, plan.cells.width)), None);
    for (from, to) in plan.walls().into_iter().map(ends) {
        canvas.outline(place(from), place(to), None);
    }
    for cell in plan.cells.cells() {
        let mark = marks[rooms.of[cell]];
        let (row, column) = place(cell);
        let letter = char::from(b'A' + mark as u8);
        canvas.write((row + 1, column + pitch / 2), letter, Some(HUES[mark % HUES.len()]));
    }
    let Some(best) = best else { return canvas };
    let (row, column) = place(ends(best).0);
    match best.side {
        NORTH => canvas.write((row, column + 1), "#".repeat(pitch - 1), Some(RED)),
        _ => canvas.write((row + 1, column), '#', Some(RED)),
    }
    canvas
}

fn svg(plan: &Plan, rooms: &Rooms, marks: &[usize], best: Option<Wall>) -> Svg {
    let (height, width) = (plan.cells.height, plan.cells.width);
    let unit = (420 / width.max(height)).clamp(28, 60) as f64;
    let mut svg = Svg::new(height, width, unit);
    for cell in plan.cells.cells() {
        let colour = HUES[marks[rooms.of[cell]] % HUES.len()];
        svg.tile(cell, colour.towards(PAPER, 0.62));
    }
    for cell in plan.cells.cells().unique_by(|&cell| rooms.of[cell]) {
        svg.label(cell, rooms.areas[rooms.of[cell]], INK);
    }
    svg.outline((0, 0), (height, width), INK, 3.0);
    for (from, to) in plan.walls().into_iter().map(ends) {
        svg.outline(from, to, INK, 2.0);
    }
    let Some(best) = best else { return svg };
    svg.outline(ends(best).0, ends(best).1, RED, 8.0);
    if width.max(height) > 10 {
        svg.ring(ends(best).0, ends(best).1, 1.2 * unit, RED);
    }
    svg
}
