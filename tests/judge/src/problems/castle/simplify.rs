//! Steps towards a simpler castle: drop rows and columns, then take out walls.

use itertools::iproduct;

use super::plan::Plan;
use crate::shrink::{crops, spans, Crop};

pub fn simpler(plan: Plan) -> impl Iterator<Item = Plan> {
    let whole = plan.clone();
    let walls = plan.walls();
    let smaller = iproduct!(crops(plan.cells.height, plan.cells.width), [false, true])
        .map(move |(crop, far_side_decides)| cropped(&whole, &crop, far_side_decides));
    smaller.chain(spans(walls.len()).map(move |span| {
        let mut opened = plan.clone();
        walls[span].iter().for_each(|&wall| opened.set(wall, false));
        opened
    }))
}

/// Cells that become neighbours may disagree about their wall, so one side or the other decides.
fn cropped(plan: &Plan, (rows, columns): &Crop, far_side_decides: bool) -> Plan {
    Plan::new(rows.len(), columns.len(), |wall| {
        let ((row, column), side) =
            if far_side_decides { wall.far_side() } else { (wall.cell, wall.side) };
        plan.cells[(rows[row], columns[column])] & side != 0
    })
}
