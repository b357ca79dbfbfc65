//! The generators. A castle is square unless its shape's name says otherwise.

use rand::RngExt;

use super::plan::{Plan, Wall, EAST, NORTH};
use super::reference;
use crate::problem::Rng;

pub type Shape = (&'static str, fn(usize, &mut Rng) -> Plan);

pub const ALL: [Shape; 16] = [
    ("random", |side, rng| random(side, side, rng)),
    ("wide", |side, rng| random(rng.random_range(side / 2..side), side, rng)),
    ("tall", |side, rng| random(side, rng.random_range(side / 2..side), rng)),
    ("row", |side, rng| random(1, side, rng)),
    ("column", |side, rng| random(side, 1, rng)),
    ("cells", |side, _| Plan::new(side, side, |_| true)),
    ("halls", halls),
    ("closet", closet),
    ("comb", comb),
    ("snake", snake),
    ("tiles", tiles),
    ("last-row", last_row),
    ("last-column", |side, rng| last_row(side, rng).transposed()),
    ("last-east", last_east),
    ("last-north", |side, rng| last_east(side, rng).transposed()),
    ("runners-up", runners_up),
];

/// Walls in one cell if the castle is a single room.
pub fn with_two_rooms(mut plan: Plan, rng: &mut Rng) -> Plan {
    if reference::rooms(&plan).areas.len() == 1 {
        let cell = (rng.random_range(0..plan.cells.height), rng.random_range(0..plan.cells.width));
        for wall in plan.places().filter(|wall| wall.cell == cell || wall.far_side().0 == cell) {
            plan.set(wall, true);
        }
    }
    plan
}

pub fn random(height: usize, width: usize, rng: &mut Rng) -> Plan {
    let percent = rng.random_range(35..=75);
    Plan::new(height, width, |_| rng.random_ratio(percent, 100))
}

/// Two open rooms, side by side.
fn halls(side: usize, rng: &mut Rng) -> Plan {
    let split = rng.random_range(1..side);
    Plan::from_rooms(side, |(_, column)| usize::from(column < split))
}

/// The largest room there can be, and one cell in the last corner.
fn closet(side: usize, _: &mut Rng) -> Plan {
    Plan::from_rooms(side, |cell| usize::from(cell == (side - 1, side - 1)))
}

/// Two rooms whose teeth meet only in the last row.
fn comb(side: usize, rng: &mut Rng) -> Plan {
    let split = rng.random_range(0..side - 1);
    Plan::new(side, side, |wall| {
        wall.side == EAST && (wall.cell.0 + 1 < side || wall.cell.1 == split)
    })
}

/// One corridor that winds through all but the last cell of its way: the deepest search.
fn snake(side: usize, _: &mut Rng) -> Plan {
    Plan::new(side, side, |Wall { cell: (row, column), side: facing }| {
        let from_entry = if row % 2 == 1 { side - 1 - column } else { column };
        match facing {
            NORTH => from_entry != 0,
            _ => row == side - 1 && from_entry == side - 2 + row % 2,
        }
    })
}

/// Equal rooms, so that many walls tie.
fn tiles(side: usize, rng: &mut Rng) -> Plan {
    let (down, across) = (rng.random_range(1..=3), rng.random_range(1..=3));
    Plan::from_rooms(side, |(row, column)| row / down * side + column / across)
}

/// Single cells, but for the two rooms of the last row that decide the answers.
fn last_row(side: usize, rng: &mut Rng) -> Plan {
    let split = rng.random_range(0..side - 1);
    Plan::new(side, side, |wall| {
        wall.side == NORTH || wall.cell.0 + 1 < side || wall.cell.1 == split
    })
}

/// The one best wall is the very last, where the last row meets the last column.
fn last_east(side: usize, _: &mut Rng) -> Plan {
    Plan::from_rooms(side, |(row, column)| match (row + 1 == side, column + 1 == side) {
        (_, true) => 0,
        (true, _) => 1,
        _ => 2 + row * side + column,
    })
}

/// The largest room is the first column. The best pair, if there is space, lies away from it.
fn runners_up(side: usize, rng: &mut Rng) -> Plan {
    let first = rng.random_range(2..=side.max(4) - 2);
    Plan::from_rooms(side, |(row, column)| match column {
        0 => 0,
        _ if row > 0 && (first..first + 2).contains(&column) => column,
        _ => (row + 1) * side + column,
    })
}
