//! # Castle (Baekjoon 2234; IOI 1994, "The Castle")
//!
//! **Problem.** Each cell of a grid is a number, the sum of its walls: west 1, north 2, east 4 and
//! south 8. Count the rooms, find the largest, and find the largest room that removing one wall
//! can make.
//!
//! **Insight.** A flood fill queues every cell and looks four ways from it. Instead, sweep the
//! rows from south to north with one *label* for each column. A cell that is open to the south
//! keeps the label that is there, at no cost. A cell with a south wall takes its west neighbour's
//! label if it is open that way, or else a new one. Where a cell is open both ways, union-find
//! joins the two labels. Rooms of one cell, *singles*, are common and join nothing, so share one
//! label. Each wall is one bit of a cell's number, so 64 cells make four words, or *planes*: one
//! for each side. A few instructions on those find the cells of each kind among the 64.
//!
//! No cell is counted by itself. A label that enters a column is credited with all of that column
//! up to the north border, and the label that it replaces is debited the same. So each label keeps
//! just the cells between its entry and its exit, and a room's area is the sum over its labels.
//!
//! Areas are known only at the end, so the third answer takes a second sweep. It hands out the
//! same labels in the same order, and adds up the rooms on the two sides of a wall.
//!
//! **Why it is right.** A *gap* is a side between two cells that has no wall, and gaps are what
//! connect a room. Every gap is on the south or west side of some cell, and the sweep gives its
//! two cells one label or joins their labels. It skips a join only where the two cells and the two
//! below have no wall among them: the row below has joined those same labels. Only the singles'
//! label crosses a wall, and its area is the number of singles. The remaining labels fall into
//! joined sets, and each set is exactly one room.
//!
//! The second sweep looks at the south, west and east walls of each cell whose label changes. Any
//! other wall lies between two singles, or between two labels that were already side by side in
//! the row below. Two singles make only 2, and a larger room makes at least 3 with any neighbour,
//! so they matter only if every room is a single.
//!
//! **Complexity.** For n cells, O(n log n) time at worst and linear in practice, and O(n) memory.
#![forbid(unsafe_code)]

use std::{iter, mem};

use self::fast_io::Scanner;
use self::planes::to_planes;
use self::row_reader::RowReader;

const MAX_SIDE: usize = 5_000;
const SWAPPED: &str = "is the header swapped? it is columns first, then rows";

/// The walls, row by row from the north. The border is closed.
pub struct Castle {
    pub width: usize,
    pub height: usize,
    /// Words in a row.
    pub stride: usize,
    pub words: Vec<Walls>,
}

/// The west and south walls of 64 cells of a row, with the westmost cell in the lowest bit. Bits
/// past the end of the row have a west wall and no south wall, so the sweep never labels them.
#[derive(Clone, Copy)]
pub struct Walls {
    pub west: u64,
    pub south: u64,
}

fn main() {
    fast_io::run(parse, solve);
}

pub fn parse(input: &mut Scanner) -> Result<Castle, String> {
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let swapped = lines_fit_only_if_swapped(input.clone(), width, height);
    let stride = (width + 63) / 64;
    let mut castle = Castle { width, height, stride, words: Vec::with_capacity(stride * height) };
    let (mut line, mut reader) = (Line::new(width), RowReader::default());
    let mut first_dispute = None;
    // A row also disputes walls with the row above, so disputes do not come in reading order.
    let mut keep_first_dispute = |cell: (usize, usize)| {
        first_dispute = Some(first_dispute.map_or(cell, |first| cell.min(first)));
    };
    for row in 0..height {
        if !line.read_plain(input, width) {
            line.read_untidy(input, width, &mut reader)?;
        }
        castle.push_row(row, &line.cells, &mut keep_first_dispute);
    }

    if let Some((row, column)) = first_dispute {
        let cell = format!("the cell at row {}, column {}", row + 1, column + 1);
        let fault = "disagree about their wall, so it stands";
        input.warn(format!("{} and a neighbour {} ({})", cell, fault, SWAPPED));
    } else if swapped {
        input.warn(format!("the cells come in lines of {}, not {} ({})", height, width, SWAPPED));
    }
    if let Some(line) = reader.ragged_line().filter(|_| !swapped) {
        input.warn(format!("line {}: not {} cells, so all are read in order", line, width));
    }
    input.finish();
    Ok(castle)
}

fn solve(castle: Castle) -> String {
    let rooms = Rooms::find(castle);
    // With one room there is nothing to merge, and the room stays as it is.
    let mut merged = rooms.largest;
    rooms.for_each_wall(|_, area| merged = merged.max(area));
    format!("{}\n{}\n{}", rooms.count, rooms.largest, merged)
}

// ---- The first sweep: rooms and their areas ----

/// The label that all singles share. Other labels count up from 1.
const SINGLES: usize = 0;

/// A label's node in the union-find forest.
#[derive(Clone, Copy)]
struct Node {
    /// A lower label of the same room, or this label if it is the root.
    parent: u32,
    /// The cells credited to this label, less those debited.
    area: u32,
}

pub struct Rooms {
    pub count: u32,
    pub largest: u32,
    castle: Castle,
    /// One for each label. Every parent is a root, and a root has the area of its whole room.
    nodes: Vec<Node>,
}

impl Rooms {
    pub fn find(castle: Castle) -> Rooms {
        let mut nodes = label_cells(&castle);
        let (mut count, mut largest) = (nodes[SINGLES].area, 1);
        // Each label hands its area to its root. Its parent came earlier, so already points there.
        for label in 1..nodes.len() {
            let root = nodes[nodes[label].parent as usize].parent;
            let area = mem::replace(&mut nodes[label], Node { parent: root, area: 0 }).area;
            nodes[root as usize].area += area;
            largest = largest.max(nodes[root as usize].area);
            count += u32::from(root as usize == label);
        }
        Rooms { count, largest, castle, nodes }
    }
}

/// Labels every cell, and joins the labels of each room.
fn label_cells(castle: &Castle) -> Vec<Node> {
    let cells = castle.width * castle.height;
    // Memory that is reserved and never written costs nothing.
    let mut nodes = Vec::with_capacity(cells);
    // The singles' label starts in every column, so it starts with credit for every cell.
    nodes.push(Node { parent: SINGLES as u32, area: cells as u32 });
    let mut labels = vec![SINGLES; 1 + 64 * castle.stride];
    sweep(castle, |step| {
        let first = nodes.len();
        let fresh = first as u32..first as u32 + step.fresh.count_ones();
        nodes.extend(fresh.map(|label| Node { parent: label, area: 0 }));
        let (nodes, front) = (&mut nodes[..], step.front(&mut labels));
        let cells_to_border = step.row as u32 + 1;
        step.relabel(front, SINGLES, &mut (first..), |_, old, new| {
            nodes[old].area -= cells_to_border;
            nodes[new].area += cells_to_border;
        });
        for bit in ones(step.joins) {
            let (one, other) = (root(nodes, front[bit]), root(nodes, front[bit + 1]));
            nodes[one.max(other) as usize].parent = one.min(other);
        }
    });
    nodes
}

/// Climbs two steps at a time, and halves the path on the way.
fn root(nodes: &mut [Node], mut label: usize) -> u32 {
    loop {
        let parent = nodes[label].parent;
        let grandparent = nodes[parent as usize].parent;
        if parent == grandparent {
            return parent;
        }
        nodes[label].parent = grandparent;
        label = grandparent as usize;
    }
}

// ---- The second sweep: walls between rooms ----

/// What the second sweep keeps in place of a label.
#[derive(Clone, Copy)]
struct Room {
    /// The label at the root of its set, which tells it from other rooms.
    root: u32,
    area: u32,
}

const SINGLE: Room = Room { root: SINGLES as u32, area: 1 };
/// It has no area, so removing a border wall never beats the largest room.
const OUTSIDE: Room = Room { root: u32::MAX, area: 0 };

/// The north or east side of a cell, counted from 1 at the north-west.
#[derive(Clone, Copy, Default)]
pub struct Wall {
    pub row: usize,
    pub column: usize,
    pub side: char,
}

impl Rooms {
    /// Visits walls, each with the area that its removal would join. It may leave out a wall that
    /// is within a room, or between two singles, or no better than one further south in its column.
    pub fn for_each_wall(&self, mut visit: impl FnMut(Wall, u32)) {
        let (castle, nodes) = (&self.castle, &self.nodes[..]);
        if self.largest == 1 && self.count > 1 {
            // All walls are as good as the one in the south-west corner.
            let side = if castle.height > 1 { 'N' } else { 'E' };
            return visit(Wall { row: castle.height, column: 1, side }, 2);
        }
        let room_of =
            |node: &Node| Room { root: node.parent, area: nodes[node.parent as usize].area };
        let mut fresh = nodes[1..].iter().map(room_of);
        let mut rooms = vec![OUTSIDE; 1 + 64 * castle.stride];
        sweep(castle, |step| {
            let (row, column) = (step.row + 1, step.column + 1);
            let front = step.front(&mut rooms);
            // A cell's south wall is the north side of the cell below. Its west wall is the east
            // side of the cell before.
            step.relabel(front, SINGLE, &mut fresh, |bit, below, room| {
                visit(Wall { row: row + 1, column: column + bit, side: 'N' }, merged(below, room))
            });
            for bit in ones(step.new_neighbours) {
                let area = merged(front[bit], front[bit + 1]);
                visit(Wall { row, column: column + bit - 1, side: 'E' }, area);
            }
        });
    }
}

/// The area of two rooms together, or 0 if they have the same root. The mask saves a branch that
/// would be hard to predict.
fn merged(one: Room, other: Room) -> u32 {
    (one.area + other.area) & u32::from(one.root == other.root).wrapping_sub(1)
}

// ---- What both sweeps share ----

/// What a sweep must do for 64 cells of a row. Each mask has a bit for each cell, drawn here with
/// the lowest bit on the left. The last cell needs no join, since the row below has made it.
///
/// ```text
///                 +---+---+---+---+---+---+
/// this row        |           |   |       |
///                 +---+---+   +---+   +   +
/// the row below   |       |       |       |
///
/// west              1   0   0   1   1   0
/// south             1   1   0   1   0   0
/// singles           .   .   .   1   .   .
/// fresh             1   .   .   .   .   .
/// inherited         .   1   .   .   .   .
/// joins             .   .   1   .   .   .
/// new_neighbours    1   .   .   1   1   .
/// ```
struct Step {
    /// The row, and the first cell's column, counted from 0 at the north-west.
    row: usize,
    column: usize,
    /// Singles, unless the cell below is one too and the label is already there.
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

/// Visits the rows from south to north, and the words of each from west to east.
fn sweep(castle: &Castle, mut visit: impl FnMut(Step)) {
    let (words, stride) = (&castle.words[..], castle.stride);
    let mut row_below = vec![(0, 0); stride];
    for row in (0..castle.height).rev() {
        let mut carry = 0;
        for (word, below) in row_below.iter_mut().enumerate() {
            let at = row * stride + word;
            let Walls { west, south } = words[at];
            // After a row's last word comes the next row's border, which is a wall too.
            let east = west >> 1 | words.get(at + 1).map_or(1, |next| next.west) << 63;
            let north = if row > 0 { words[at - stride].south } else { !0 };
            let single = west & north & east & south;
            let (west_below, single_below) = mem::replace(below, (west, single));
            // The cells whose label changes, and those whose west neighbour's does.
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
    /// This step's part of a row of labels, which starts with one for the outside. A cell's label
    /// is then `front[bit + 1]`, and its west neighbour's is `front[bit]`.
    fn front<'a, T>(&self, labels: &'a mut [T]) -> &'a mut [T] {
        &mut labels[self.column..][..65]
    }

    /// Gives each cell with a south wall its label, and reports its bit, the old label and the new.
    /// Inherited labels go last and from west to east, so the neighbour's is always ready.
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

// ---- Storing a row's walls ----

impl Castle {
    /// A wall stands if either side names it. If only one does, `disputed` gets the row and the
    /// column of the cell to its west or north.
    fn push_row(&mut self, row: usize, cells: &[u8], mut disputed: impl FnMut((usize, usize))) {
        let south_border = if row + 1 == self.height { !0 } else { 0 };
        let mut carry = 0;
        for word in 0..self.stride {
            let column = 64 * word;
            let [west, north, east, south] = to_planes(&cells[column..]);
            let inside = !0 >> (column + 64).saturating_sub(self.width);
            let border = !inside | u64::from(word == 0);
            // A cell's west wall is also the east wall of the cell one bit lower.
            let (west, named_from_west) = (west | border, east << 1 | carry | border);
            carry = east >> 63;
            if west != named_from_west {
                disputed((row, column + (west ^ named_from_west).trailing_zeros() as usize - 1));
            }
            if row > 0 {
                let above = &mut self.words[(row - 1) * self.stride + word];
                let north = north & inside;
                if north != above.south {
                    disputed((row - 1, column + (north ^ above.south).trailing_zeros() as usize));
                    above.south |= north;
                }
            }
            let south = (south | south_border) & inside;
            self.words.push(Walls { west: west | named_from_west, south });
        }
    }
}

// ---- Reading a row ----

/// Lines are padded to a multiple of this, so that no loop has a slow remainder.
const BLOCK: usize = 32;
/// Added to a cell's walls, so that no cell is marked by a zero.
const CELL: u8 = 16;

/// Buffers for one row. Whether a number has one digit or two is hard to predict, so the row is
/// decoded without branches, in loops that the compiler can vectorise.
struct Line {
    text: Vec<u8>,
    marks: Vec<u8>,
    /// The result: each cell's walls, in the low four bits.
    cells: Vec<u8>,
}

impl Line {
    fn new(width: usize) -> Line {
        let size = 4 * width + 2 * BLOCK;
        Line { text: vec![b' '; size], marks: vec![0; size], cells: vec![0; size] }
    }

    /// Takes a line of `width` plain numbers from 0 to 15 between spaces, or else takes nothing.
    fn read_plain(&mut self, input: &mut Scanner, width: usize) -> bool {
        let blank = input.rest.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let text = &input.rest[blank..];
        let length = match line_length(text, 2 * width - 1, 4 * width) {
            Some(length) => length,
            None => return false,
        };
        self.text[1..][..length].copy_from_slice(&text[..length]);
        self.text[1 + length..][..BLOCK].fill(b' ');
        let marks = &mut self.marks[..(length + BLOCK - 1) / BLOCK * BLOCK];
        let plain = mark_cells(&self.text, marks) && gather(marks, &mut self.cells) == width;
        if plain {
            input.rest = &text[length..];
        }
        plain
    }

    /// Takes `width` numbers in any spelling and spacing.
    fn read_untidy(
        &mut self,
        input: &mut Scanner,
        width: usize,
        reader: &mut RowReader,
    ) -> Result<(), String> {
        let mut numbers = vec![0; width];
        reader.read(input, &mut numbers, "a cell's walls", 0..=15)?;
        self.cells.iter_mut().zip(numbers).for_each(|(cell, walls)| *cell = walls as u8);
        Ok(())
    }
}

/// The place of the first line break from `least` to `most`. It looks at 16 bytes at a time, and
/// gives up at a tab or another control character, since such a line is not plain.
fn line_length(text: &[u8], least: usize, most: usize) -> Option<usize> {
    let is_break = |byte: &u8| *byte <= b'\r';
    let tail = text.get(least..text.len().min(most + 1))?;
    let has_break = |bytes: &&[u8]| bytes.iter().fold(false, |any, byte| any | is_break(byte));
    let clear = 16 * tail.chunks_exact(16).take_while(|bytes| !has_break(bytes)).count();
    let length = least + clear + tail[clear..].iter().position(is_break)?;
    Some(length).filter(|_| matches!(text[length], b'\n' | b'\r'))
}

/// Marks the last digit of each number with its value plus `CELL`, and all other bytes with 0.
/// `text` has a byte more at each end. Says whether it is only spaces and numbers from 0 to 15.
///
/// ```text
/// text    7     1  5     1  1
/// marks  23  0  0 31  0  0 27
/// ```
fn mark_cells(text: &[u8], marks: &mut [u8]) -> bool {
    let mut plain = true;
    let bytes = text.iter().zip(&text[1..]).zip(&text[2..]);
    for (mark, ((&before, &byte), &after)) in marks.iter_mut().zip(bytes) {
        let digit = byte.wrapping_sub(b'0');
        let (first, last) = (before == b' ', after == b' ');
        plain &= (byte == b' ') | first & (digit < 10) | (before == b'1') & (digit < 6) & last;
        let value = digit.wrapping_add(if first { CELL } else { CELL + 10 });
        *mark = if last & (byte != b' ') { value } else { 0 };
    }
    plain
}

/// Moves the marks that are not 0 to the front of `cells`, and counts them. No two are adjacent,
/// so bytes go in pairs. Every pair is stored, but only a mark moves the cursor on.
fn gather(marks: &[u8], cells: &mut [u8]) -> usize {
    let mut total = 0;
    for block in marks.chunks_exact(BLOCK) {
        let (cells, mut count) = (&mut cells[total..][..BLOCK / 2], 0);
        for pair in block.chunks_exact(2) {
            let mark = pair[0] | pair[1];
            cells[count] = mark;
            count += usize::from(mark != 0);
        }
        total += count;
    }
    total
}

/// Whether there are `width` lines of `height` cells, unless the whole input is on one line.
fn lines_fit_only_if_swapped(mut input: Scanner, width: usize, height: usize) -> bool {
    if width == height || (width == 1 && !input.at_line_end()) {
        return false;
    }
    (1..=width * height)
        .all(|count| !input.word().is_empty() && input.at_line_end() == (count % height == 0))
}

// Only `cargo test` looks for this module, so the file still builds alone.
#[cfg(test)]
mod tests;

// BEGIN COPY common/src/planes.rs
// Written by `cargo copies` (checksum 3b7f18ea): edit the original, not this.
#[allow(dead_code)]
#[cfg_attr(all(unix, windows), rustfmt::skip)]
pub mod planes {
    //! Turns 64 small values into four words, so that one instruction can work on 64 cells.

    /// Word `k` holds bit `k` of each value, with the first value in its lowest bit.
    pub type Planes = [u64; 4];

    /// The planes of the low four bits of 64 bytes, taken eight at a time.
    pub fn to_planes(values: &[u8]) -> Planes {
        let mut planes = [0; 4];
        for eight in values[..64].chunks_exact(8).rev() {
            let mut bytes = [0; 8];
            bytes.copy_from_slice(eight);
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane = *plane << 8 | low_bits(u64::from_le_bytes(bytes) >> bit);
            }
        }
        planes
    }

    /// Packs the lowest bit of each byte into one byte. The product moves bit `8k` to bit `56 + k`,
    /// and no two of its terms share a place, so nothing carries.
    fn low_bits(bytes: u64) -> u64 {
        (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
    }
}
// END COPY common/src/planes.rs

// BEGIN COPY common/src/row_reader.rs
// Written by `cargo copies` (checksum fe66e66a): edit the original, not this.
#[allow(dead_code)]
#[cfg_attr(all(unix, windows), rustfmt::skip)]
pub mod row_reader {
    //! Reads rows of numbers in any spacing, and notices a number that has slipped to another line.

    use std::ops::RangeInclusive;

    use super::fast_io::Scanner;

    /// A row may take several lines, or a line may hold several rows. Both in one file are a mistake.
    #[derive(Default)]
    pub struct RowReader {
        first_odd_line: Option<usize>,
        row_was_split: bool,
        line_was_shared: bool,
    }

    impl RowReader {
        /// Fills `row` with numbers within `range`. `what` names one in an error. Inlining lets the
        /// compiler use the caller's length and range, which saves logo 7%.
        #[inline(always)]
        pub fn read(
            &mut self,
            input: &mut Scanner,
            row: &mut [i32],
            what: &str,
            range: RangeInclusive<i32>,
        ) -> Result<(), String> {
            for column in 0..row.len() {
                row[column] = input.integer(what, range.clone())?;
                let row_ends = column + 1 == row.len();
                if row_ends != input.at_line_end() {
                    self.first_odd_line.get_or_insert_with(|| input.line());
                    self.row_was_split |= !row_ends;
                    self.line_was_shared |= row_ends;
                }
            }
            Ok(())
        }

        /// The first line that is not one row, if some lines are too short and others too long.
        pub fn ragged_line(&self) -> Option<usize> {
            self.first_odd_line.filter(|_| self.row_was_split && self.line_was_shared)
        }
    }
}
// END COPY common/src/row_reader.rs

// BEGIN COPY common/src/fast_io.rs
// Written by `cargo copies` (checksum 99290013): edit the original, not this.
#[allow(dead_code)]
#[cfg_attr(all(unix, windows), rustfmt::skip)]
pub mod fast_io {
    //! Reads all of stdin at once, as bytes that it never changes, and explains bad input. Nothing
    //! counts lines or builds a message until something is wrong, so checks cost little.

    use std::io::{self, BufWriter, ErrorKind, Read, Write};
    use std::{convert::TryFrom, fmt::Display, iter, ops::RangeInclusive, process, str, str::FromStr};

    const MAX_INPUT: usize = 128 << 20;
    /// Characters that web pages put in, and nobody sees.
    pub const NO_WIDTH: &str = "\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}";

    /// A problem's parser. Its error is a message of one line.
    pub type Parse<T> = fn(&mut Scanner) -> Result<T, String>;

    /// Parses stdin and prints the answer, or prints one `error:` line and exits with 1.
    pub fn run<T, A: Display>(parse: Parse<T>, solve: fn(T) -> A) {
        let mut text = Vec::with_capacity(1 << 16);
        let read = io::stdin().take(MAX_INPUT as u64 + 1).read_to_end(&mut text);
        read.unwrap_or_else(|why| fail(&format!("cannot read the input: {}", why)));
        let (problem, warnings) = scan(&text, parse).unwrap_or_else(|cause| fail(&cause));
        drop(text);
        let answer = solve(problem);
        if !warnings.is_empty() {
            let _ = writeln!(io::stderr(), "warning: {}", warnings.join("; "));
        }
        let mut output = BufWriter::new(io::stdout());
        let failure = writeln!(output, "{}", answer).and_then(|()| output.flush()).err();
        if let Some(why) = failure.filter(|why| why.kind() != ErrorKind::BrokenPipe) {
            fail(&format!("cannot write the answer: {}", why));
        }
    }

    /// Prints one `error:` line and exits with 1.
    pub fn fail(cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "error: {}", cause);
        process::exit(1)
    }

    /// Runs `parse` over the text, less a byte-order mark and a final 0x1A. Also gives any warnings.
    pub fn scan<T>(text: &[u8], parse: Parse<T>) -> Result<(T, Vec<String>), String> {
        if text.len() > MAX_INPUT {
            let line = Scanner { text, rest: &text[MAX_INPUT..], warnings: Vec::new() }.line();
            return Err(format!("line {}: expected at most 128 MiB of input, found more", line));
        }
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let text = text.strip_suffix(b"\x1a").unwrap_or(text);
        let mut input = Scanner { text, rest: text, warnings: Vec::new() };
        Ok((parse(&mut input)?, input.warnings))
    }

    /// A cursor over the input. Words are separated by white space, Unicode's included.
    #[derive(Clone)]
    pub struct Scanner<'a> {
        text: &'a [u8],
        /// The unread end of `text`. A fast path may take what it recognises off the front.
        pub rest: &'a [u8],
        warnings: Vec<String>,
    }

    impl<'a> Scanner<'a> {
        /// Reads a word as a value of any type. Five types of integer take a fast path.
        #[inline]
        pub fn read<T: FromStr + 'static>(&mut self) -> Result<T, String> {
            let mut slot = None::<T>;
            self.fill::<i32>(&mut slot);
            self.fill::<u32>(&mut slot);
            self.fill::<i64>(&mut slot);
            self.fill::<u64>(&mut slot);
            self.fill::<usize>(&mut slot);
            match slot {
                Some(value) => Ok(value),
                None => self.read_slowly(),
            }
        }

        /// Reads a number within `range`, and of its type. `what` names it in the error.
        pub fn number<N>(&mut self, what: &str, range: RangeInclusive<N>) -> Result<N, String>
        where
            N: FromStr + PartialOrd + Display,
        {
            let word = self.word();
            let expected = || format!("{} from {} to {}", what, range.start(), range.end());
            let value = parse_word(word).filter(|value| range.contains(value));
            value.ok_or_else(|| self.error(&expected(), word))
        }

        /// Gives just what `number` gives, for any type of integer, by the fast path.
        #[cfg_attr(not(debug_assertions), inline(always))] // In a debug build it would only cost stack.
        pub fn integer<N>(&mut self, what: &str, range: RangeInclusive<N>) -> Result<N, String>
        where
            N: TryFrom<i64> + FromStr + PartialOrd + Display,
        {
            match usual_integer(self.rest) {
                Some((value, rest)) if range.contains(&value) => {
                    self.rest = rest;
                    Ok(value)
                }
                _ => self.number(what, range),
            }
        }

        /// Reads the next word, which is empty only at the end of the input.
        pub fn word(&mut self) -> &'a [u8] {
            let start = skip_spaces(self.rest);
            let ascii = start.iter().take_while(|byte| matches!(byte, b'!'..=0x7F)).count();
            let is_space = |text| split_blank(text).map_or(false, |(blank, _)| blank.is_whitespace());
            let end = (ascii..start.len()).find(|&at| is_space(&start[at..]));
            let mut word = &start[..end.unwrap_or(start.len())];
            while let Some(shorter) = word.strip_suffix("\u{200b}".as_bytes()) {
                word = shorter;
            }
            self.rest = &start[word.len()..];
            word
        }

        /// Reads the rest of the line, spaces and all, without its line break. If the line is partly
        /// read and has no word left, it reads the next line instead. At the end it gives `None`.
        pub fn next_line(&mut self) -> Option<&'a [u8]> {
            if self.read_so_far().last().map_or(false, |byte| !is_break(byte)) && self.at_line_end() {
                self.rest = split_line(self.rest).1;
            }
            if self.rest.is_empty() {
                return None;
            }
            let (line, rest) = split_line(self.rest);
            self.rest = rest;
            Some(line)
        }

        /// Moves to the next word, and shows the text from there to the end of its line.
        pub fn peek_line(&mut self) -> &'a [u8] {
            self.rest = skip_spaces(self.rest);
            split_line(self.rest).0
        }

        /// Whether no word is left on this line. The first two arms only save time.
        #[inline(always)]
        pub fn at_line_end(&self) -> bool {
            let mut places = iter::successors(Some(self.rest), |rest| Some(split_blank(rest)?.1));
            match self.rest {
                [b' ', b'!'..=b'~', ..] => false,
                [b'\n' | b'\r', ..] => true,
                _ => places.any(|rest| rest.first().map_or(true, is_break)),
            }
        }

        /// Whether no word is left in the input. Blank lines may be.
        pub fn at_end(&self) -> bool {
            skip_spaces(self.rest).is_empty()
        }

        /// The current line, counted from 1. Takes time in proportion to the text read so far.
        pub fn line(&self) -> usize {
            let crlfs = self.read_so_far().windows(2).filter(|pair| pair == b"\r\n").count();
            1 + self.read_so_far().iter().filter(|byte| is_break(byte)).count() - crlfs
        }

        /// Adds to the one `warning:` line, which is printed only if there is an answer.
        pub fn warn(&mut self, message: String) {
            self.warnings.push(message);
        }

        /// Warns if a word is left.
        pub fn finish(&mut self) {
            if !self.word().is_empty() {
                self.warn(format!("line {}: ignored the data after the last value", self.line()));
            }
        }

        /// An error message for the current line. `found` is cut short and escaped.
        pub fn error(&self, expected: &str, found: &[u8]) -> String {
            let found = match str::from_utf8(found).map(|text| (text, text.char_indices().nth(20))) {
                Ok(("", _)) => "the end of the input".to_string(),
                Ok((text, None)) => format!("\"{}\"", text.escape_default()),
                Ok((text, Some((end, _)))) => {
                    format!("\"{}...\" ({} bytes)", text[..end].escape_default(), text.len())
                }
                Err(_) => "text that is not UTF-8; save the file as UTF-8".to_string(),
            };
            format!("line {}: expected {}, found {}", self.line(), expected, found)
        }

        /// Reads a usual integer into `slot`, if that is an `Option<N>`. The compiler knows whether it
        /// is, so asking costs nothing.
        #[inline(always)]
        fn fill<N: TryFrom<i64> + 'static>(&mut self, slot: &mut dyn std::any::Any) {
            if let Some(slot) = slot.downcast_mut::<Option<N>>() {
                if let Some((value, rest)) = usual_integer(self.rest) {
                    *slot = Some(value);
                    self.rest = rest;
                }
            }
        }

        /// The rest of `read`. It stays out of line, or each call would add it to its caller's stack.
        #[inline(never)]
        fn read_slowly<T: FromStr>(&mut self) -> Result<T, String> {
            let word = self.word();
            let expected = || format!("a value of type {}", std::any::type_name::<T>());
            parse_word(word).ok_or_else(|| self.error(&expected(), word))
        }

        fn read_so_far(&self) -> &'a [u8] {
            &self.text[..self.text.len() - self.rest.len()]
        }
    }

    /// The next word and the text after it, if it is up to 19 digits after an optional `-`. The first
    /// three arms only save time: their digits start at a known place, so need no bounds check.
    #[inline(always)]
    fn usual_integer<N: TryFrom<i64>>(text: &[u8]) -> Option<(N, &[u8])> {
        match text.get(..22)? {
            [b' ' | b'\n', b'0'..=b'9', ..] => read_digits(1, &text[1..]),
            [b' ' | b'\n', b'-', b'0'..=b'9', ..] => read_digits(-1, &text[2..]),
            [b'\r', b'\n', b'0'..=b'9', ..] => read_digits(1, &text[2..]),
            _ => match &text[text.iter().position(|byte| !byte.is_ascii_whitespace())?..] {
                [b'-', digits @ ..] => read_digits(-1, digits),
                digits => read_digits(1, digits),
            },
        }
    }

    /// `sign` times the digits that start `text`, if a space ends them. A fixed window lets the loop
    /// unroll. Only a twentieth digit can make the value wrap, and then there is no result.
    #[inline(always)]
    fn read_digits<N: TryFrom<i64>>(sign: i64, text: &[u8]) -> Option<(N, &[u8])> {
        let mut value = 0_u64;
        for (length, byte) in text.get(..20)?.iter().enumerate() {
            let digit = u64::from(*byte).wrapping_sub(u64::from(b'0'));
            if digit > 9 {
                let value = N::try_from(sign * i64::try_from(value).ok()?).ok()?;
                return (length > 0 && byte.is_ascii_whitespace()).then(|| (value, &text[length..]));
            }
            value = value.wrapping_mul(10).wrapping_add(digit);
        }
        None
    }

    /// Parses a word as it is or, failing that, as it looks on a web page. A huge one is not copied.
    fn parse_word<T: FromStr>(word: &[u8]) -> Option<T> {
        let word = str::from_utf8(word).ok().filter(|word| !word.is_empty())?;
        word.parse().ok().or_else(|| {
            let word = Some(word).filter(|word| word.len() < 1 << 16)?;
            let plain = word.replace(|symbol| NO_WIDTH.contains(symbol), "").replace('\u{2212}', "-");
            // An unsigned type would refuse the sign of -0.
            let plain = if plain.parse() == Ok(0) { plain.replace('-', "+") } else { plain };
            plain.parse().ok()
        })
    }

    /// The first character and the text after it, if that character is white space or has no width.
    #[inline(always)]
    fn split_blank(text: &[u8]) -> Option<(char, &[u8])> {
        let length = match *text.first()? {
            b'!'..=0xC1 => return None, // Visible, or the middle of a UTF-8 character.
            space @ (b' ' | b'\t'..=b'\r') => return Some((space.into(), &text[1..])),
            lead => lead.leading_ones() as usize,
        };
        let symbol = str::from_utf8(text.get(..length)?).ok()?.chars().next()?;
        (symbol.is_whitespace() || NO_WIDTH.contains(symbol)).then(|| (symbol, &text[length..]))
    }

    /// The text from its next word on. Characters of no width may start a word, but do not make one.
    fn skip_spaces(mut text: &[u8]) -> &[u8] {
        let mut word = text;
        while let Some((blank, rest)) = split_blank(text) {
            text = rest;
            if blank.is_whitespace() || rest.is_empty() {
                word = rest;
            }
        }
        word
    }

    fn is_break(byte: &u8) -> bool {
        matches!(byte, b'\n' | b'\r')
    }

    /// The first line, and the text after its LF, CRLF or CR.
    fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
        match text.split_at(text.iter().position(is_break).unwrap_or(text.len())) {
            (line, [b'\r', b'\n', rest @ ..]) | (line, [_, rest @ ..]) => (line, rest),
            (line, []) => (line, &[]),
        }
    }
}
// END COPY common/src/fast_io.rs
