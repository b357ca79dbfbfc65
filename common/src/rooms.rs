//! Finds a castle's rooms, and the walls between them.
//!
//! A sweep goes through the rows from south to north, and keeps a label for each column. A cell
//! that is open to the south keeps the label of the cell below, so only a south wall makes work.
//! Labels are handed out in a fixed order, so a second sweep can replay the first, and no label
//! is stored for a cell.

use std::{iter, mem};

use super::castle::{Castle, Walls};

/// All rooms of one cell share this label. Its area counts them.
const SINGLE: usize = 0;

/// A label's parent in a union-find forest, and its cells. A root is its own parent.
#[derive(Clone, Copy)]
struct Label {
    parent: u32,
    area: u32,
}

pub struct Rooms {
    pub count: u32,
    pub largest: u32,
    castle: Castle,
    /// Each label's parent is its root, and a root has the area of the whole room.
    labels: Vec<Label>,
}

/// The north or east side of a cell, counted from 1 at the north-west.
#[derive(Clone, Copy, Default)]
pub struct Wall {
    pub row: usize,
    pub column: usize,
    pub side: char,
}

impl Rooms {
    pub fn find(castle: Castle) -> Rooms {
        let mut labels = label_cells(&castle);
        let (mut count, mut largest) = (labels[SINGLE].area, 1);
        // A parent comes before its children, so it already points to the root.
        for label in 1..labels.len() {
            let parent = labels[labels[label].parent as usize].parent;
            let area = mem::replace(&mut labels[label], Label { parent, area: 0 }).area;
            let root = &mut labels[parent as usize];
            root.area += area;
            largest = largest.max(root.area);
            count += u32::from(parent as usize == label);
        }
        Rooms { count, largest, castle, labels }
    }

    /// Visits walls, each with the area that its removal would join. It may leave out a wall if
    /// one as good is further south in the same column, or if the wall is between single cells.
    pub fn for_each_wall(&self, mut visit: impl FnMut(Wall, u32)) {
        let (castle, labels) = (&self.castle, &self.labels[..]);
        if self.largest == 1 && self.count > 1 {
            // All walls are as good as the one in the south-west corner.
            let side = if castle.height > 1 { 'N' } else { 'E' };
            return visit(Wall { row: castle.height, column: 1, side }, 2);
        }
        let single = Label { parent: SINGLE as u32, area: 1 };
        // The outside has no area, so a border wall gains nothing.
        let mut front = vec![Label { area: 0, ..single }; 64 * castle.stride + 1];
        let mut roots = labels[1..].iter().map(|label| labels[label.parent as usize]);
        sweep(castle, |step| {
            let (row, west) = (step.row + 1, step.column);
            let rooms = &mut front[west..][..65];
            step.relabel(rooms, single, &mut roots, |bit, below, room| {
                visit(Wall { row: row + 1, column: west + bit + 1, side: 'N' }, merged(below, room))
            });
            for bit in ones(step.new_neighbours) {
                let area = merged(rooms[bit], rooms[bit + 1]);
                visit(Wall { row, column: west + bit, side: 'E' }, area);
            }
        });
    }
}

/// The area of two rooms together, or 0 if they are the same. The mask saves a branch that would
/// be hard to predict.
fn merged(one: Label, other: Label) -> u32 {
    (one.area + other.area) & u32::from(one.parent == other.parent).wrapping_sub(1)
}

/// Labels every cell, and joins the labels of each room.
fn label_cells(castle: &Castle) -> Vec<Label> {
    let cells = castle.width * castle.height;
    // Memory that is reserved and never written costs nothing.
    let mut labels = Vec::with_capacity(cells);
    labels.push(Label { parent: 0, area: cells as u32 });
    let mut front = vec![SINGLE; 64 * castle.stride + 1];
    sweep(castle, |step| {
        let first = labels.len();
        let fresh = first as u32..first as u32 + step.fresh.count_ones();
        labels.extend(fresh.map(|parent| Label { parent, area: 0 }));
        let (labels, front) = (&mut labels[..], &mut front[step.column..][..65]);
        // A label owns its column up to the north border, until another takes over the rest.
        let rest = step.row as u32 + 1;
        step.relabel(front, SINGLE, &mut (first..), |_, old, new| {
            labels[old].area -= rest;
            labels[new].area += rest;
        });
        for bit in ones(step.joins) {
            let (one, other) = (root(labels, front[bit]), root(labels, front[bit + 1]));
            labels[one.max(other) as usize].parent = one.min(other);
        }
    });
    labels
}

/// Climbs two steps at a time, and halves the path on the way.
fn root(labels: &mut [Label], mut label: usize) -> u32 {
    loop {
        let parent = labels[label].parent;
        let grandparent = labels[parent as usize].parent;
        if parent == grandparent {
            return parent;
        }
        labels[label].parent = grandparent;
        label = grandparent as usize;
    }
}

/// What the sweep must do for 64 cells of a row, from `column` on. Both count from 0.
struct Step {
    row: usize,
    column: usize,
    /// Rooms of one cell, unless the cell below is one too.
    singles: u64,
    /// Other cells with a south wall and a west wall. Each needs a new label.
    fresh: u64,
    /// Cells with a south wall that are open to the west, and take the label from there.
    inherited: u64,
    /// Cells open to the south and the west, unless the row below has joined those two labels.
    joins: u64,
    /// Cells with a west wall, where the label on either side of it has changed.
    new_neighbours: u64,
}

fn sweep(castle: &Castle, mut visit: impl FnMut(Step)) {
    let (words, stride) = (&castle.words[..], castle.stride);
    let mut row_below = vec![(0, 0); stride];
    for row in (0..castle.height).rev() {
        let mut carry = 0;
        for (word, below) in row_below.iter_mut().enumerate() {
            let at = row * stride + word;
            let Walls { west, south } = words[at];
            let east = west >> 1 | words.get(at + 1).map_or(1, |next| next.west) << 63;
            let north = if row > 0 { words[at - stride].south } else { !0 };
            let single = west & north & east & south;
            let (west_below, single_below) = mem::replace(below, (west, single));
            let changed = south & !(single & single_below);
            let changed_to_west = changed << 1 | mem::replace(&mut carry, changed >> 63);
            visit(Step {
                row,
                column: 64 * word,
                singles: single & !single_below,
                fresh: south & west & !single,
                inherited: south & !west,
                joins: !south & !west & (west_below | changed_to_west),
                new_neighbours: west & (changed | changed_to_west),
            });
        }
    }
}

impl Step {
    /// Gives each cell with a south wall its label, and reports its bit, the old label and the new.
    /// `front` holds the labels of the cell to the west and then of these 64.
    fn relabel<T: Copy>(
        &self,
        front: &mut [T],
        single: T,
        fresh: &mut impl Iterator<Item = T>,
        mut report: impl FnMut(usize, T, T),
    ) {
        for bit in ones(self.singles) {
            report(bit, mem::replace(&mut front[bit + 1], single), single);
        }
        for (bit, label) in ones(self.fresh).zip(fresh) {
            report(bit, mem::replace(&mut front[bit + 1], label), label);
        }
        for bit in ones(self.inherited) {
            let label = front[bit];
            report(bit, mem::replace(&mut front[bit + 1], label), label);
        }
    }
}

/// The places of a word's ones, lowest first. Subtracting 1 borrows from the lowest one, so the
/// `&` clears it.
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests;
