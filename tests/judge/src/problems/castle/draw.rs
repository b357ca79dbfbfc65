//! Walls, rooms and the best wall to remove.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::plan::{Plan, Wall, NORTH};
use super::reference::{self, Rooms};
use crate::grid::Cell;
use crate::picture::{Canvas, Colour, Picture, Sheet, HUES, INK, PAPER, RED};

const LETTERS: usize = 26;

pub fn draw(plan: &Plan) -> Result<Picture> {
    let rooms: Rooms = reference::rooms(plan);
    let (best, merged): (Wall, usize) = reference::best_wall(plan).context("no wall to remove")?;
    let marks: Vec<usize> = marks(plan, &rooms);
    let largest: usize = rooms.areas.iter().copied().fold(0, usize::max);
    Ok(Picture {
        answer: format!(
            "Rooms: {}. Largest: {largest}. Without wall {best}: {merged}.",
            rooms.areas.len()
        ),
        canvas: text(plan, &rooms, &marks, best),
        canvas_key: "Letters tell neighbouring rooms apart. # is the wall to remove.",
        sheet: svg(plan, &rooms, &marks, best),
        sheet_key: "Numbers are areas. The red wall is the one to remove.",
    })
}

/// A letter for each room, unlike its neighbours' in colour too where that can be. Large rooms
/// choose first, since they have the most neighbours.
fn marks(plan: &Plan, rooms: &Rooms) -> Vec<usize> {
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); rooms.areas.len()];
    for wall in plan.walls() {
        let (one, other): (usize, usize) = (rooms.of[wall.cell], rooms.of[wall.far_side().0]);
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    let mut marks: Vec<Option<usize>> = vec![None; rooms.areas.len()];
    for room in (0..marks.len()).sorted_by_key(|&room: &usize| Reverse(rooms.areas[room])) {
        let taken: Vec<usize> =
            neighbours[room].iter().filter_map(|&other: &usize| marks[other]).collect();
        marks[room] =
            (room..room + LETTERS).map(|mark: usize| mark % LETTERS).min_by_key(|mark: &usize| {
                (
                    taken.contains(mark),
                    taken.iter().any(|other: &usize| other % HUES.len() == mark % HUES.len()),
                )
            });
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

fn text(plan: &Plan, rooms: &Rooms, marks: &[usize], best: Wall) -> Canvas {
    let pitch: usize = if plan.cells.width < 20 { 4 } else { 2 };
    let place: &dyn Fn(Cell) -> Cell = &|(row, column): Cell| (2 * row, pitch * column);
    let mut canvas: Canvas = Canvas::default();
    canvas.outline((0, 0), place((plan.cells.height, plan.cells.width)), None);
    for (from, to) in plan.walls().into_iter().map(ends) {
        canvas.outline(place(from), place(to), None);
    }
    for cell in plan.cells.cells() {
        let (mark, (row, column)): (usize, Cell) = (marks[rooms.of[cell]], place(cell));
        canvas.write(
            (row + 1, column + pitch / 2),
            char::from(b'A' + mark as u8),
            Some(HUES[mark % HUES.len()]),
        );
    }
    let (row, column): Cell = place(ends(best).0);
    match best.side {
        NORTH => canvas.write((row, column + 1), "#".repeat(pitch - 1), Some(RED)),
        _ => canvas.write((row + 1, column), '#', Some(RED)),
    }
    canvas
}

fn svg(plan: &Plan, rooms: &Rooms, marks: &[usize], best: Wall) -> Sheet {
    let (height, width): (usize, usize) = (plan.cells.height, plan.cells.width);
    let unit: f64 = (420 / width.max(height)).clamp(28, 60) as f64;
    let mut sheet: Sheet = Sheet::new(height, width, unit);
    for cell in plan.cells.cells() {
        let colour: Colour = HUES[marks[rooms.of[cell]] % HUES.len()];
        sheet.tile(cell, colour.towards(PAPER, 0.62));
    }
    for cell in plan.cells.cells().unique_by(|&cell: &Cell| rooms.of[cell]) {
        sheet.label(cell, rooms.areas[rooms.of[cell]], INK);
    }
    sheet.outline((0, 0), (height, width), INK, 3.0);
    for (from, to) in plan.walls().into_iter().map(ends) {
        sheet.outline(from, to, INK, 2.0);
    }
    sheet.outline(ends(best).0, ends(best).1, RED, 8.0);
    if width.max(height) > 10 {
        sheet.ring(ends(best).0, ends(best).1, 1.2 * unit, RED);
    }
    sheet
}
