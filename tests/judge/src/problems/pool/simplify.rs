//! Steps towards a simpler terrain: drop rows and columns, then lower the heights.

use itertools::{chain, iproduct, Itertools};

use super::Terrain;
use crate::grid::Grid;
use crate::shrink::{crops, spans};

pub fn simpler(ground: &Terrain) -> impl Iterator<Item = Terrain> + '_ {
    let heights = ground.values.iter().copied().sorted().dedup().collect_vec();
    let powers = 0..heights[heights.len() - 1].max(1).ilog2() + 1;
    let cropped = crops(ground.height, ground.width).into_iter().map(|(rows, columns)| {
        Grid::new(rows.len(), columns.len(), |(row, column)| ground[(rows[row], columns[column])])
    });
    let ranked = Grid::new(ground.height, ground.width, |cell| {
        heights.partition_point(|&other| other <= ground[cell]) as i64
    });
    let flattened = spans(ground.values.len()).map(|span| edited(ground, |all| all[span].fill(1)));
    let lowered = iproduct!(0..ground.values.len(), powers.rev())
        .map(|(index, power)| edited(ground, |all| all[index] -= 1 << power));
    chain!(cropped, [ranked], flattened, lowered)
}

fn edited(ground: &Terrain, edit: impl FnOnce(&mut [i64])) -> Terrain {
    let mut copy = ground.clone();
    edit(&mut copy.values);
    copy
}
