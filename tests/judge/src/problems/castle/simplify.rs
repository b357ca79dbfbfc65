//! Steps towards a simpler castle: drop rows and columns, then take out walls.

use super::plan::{Plan, Wall};
use crate::shrink::{crops, spans, Crop};

pub fn simplify(plan: &Plan, step: usize) -> Option<Plan> {
    let crops: Vec<Crop> = crops(plan.cells.height, plan.cells.width);
    if let Some(crop) = crops.get(step / 2) {
        return Some(cropped(plan, crop, step % 2 == 1));
    }
    let walls: Vec<Wall> = plan.walls();
    let mut simpler: Plan = plan.clone();
    for &wall in &walls[spans(walls.len()).nth(step - 2 * crops.len())?] {
        simpler.set(wall, false);
    }
    Some(simpler)
}

/// Cells that become neighbours may disagree about their wall, so one side or the other decides.
fn cropped(plan: &Plan, (rows, columns): &Crop, far_side_decides: bool) -> Plan {
    Plan::new(rows.len(), columns.len(), |wall: Wall| {
        let ((row, column), side): ((usize, usize), u8) =
            if far_side_decides { wall.far_side() } else { (wall.cell, wall.side) };
        plan.cells[(rows[row], columns[column])] & side != 0
    })
}
