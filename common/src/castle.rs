//! Reads a castle's walls into bits, 64 cells to a word.

use super::fast_io::Scanner;
use super::planes::to_planes;
use super::row_reader::RowReader;

const MAX_SIDE: usize = 5_000;
const SWAPPED: &str = "is the header swapped? it is columns first, then rows";

/// The west and south walls of 64 cells of a row, with the westmost cell in the lowest bit.
#[derive(Clone, Copy)]
pub struct Walls {
    pub west: u64,
    pub south: u64,
}

/// The border is closed. Bits past the end of a row have a west wall and no south wall.
pub struct Castle {
    pub width: usize,
    pub height: usize,
    /// Words in a row.
    pub stride: usize,
    pub words: Vec<Walls>,
}

pub fn parse(input: &mut Scanner) -> Result<Castle, String> {
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let swapped = lines_fit_only_if_swapped(input.clone(), width, height);
    let stride = (width + 63) / 64;
    let mut castle = Castle { width, height, stride, words: Vec::with_capacity(stride * height) };
    let (mut line, mut reader) = (Line::new(width), RowReader::default());
    let mut dispute = None;
    for row in 0..height {
        if !line.read_plain(input, width) {
            let mut numbers = vec![0; width];
            reader.read(input, &mut numbers, "a cell's walls", 0..=15)?;
            line.cells.iter_mut().zip(numbers).for_each(|(cell, walls)| *cell = walls as u8);
        }
        castle.push_row(row, &line.cells, |cell| dispute = Some(cell.min(dispute.unwrap_or(cell))));
    }

    if let Some((row, column)) = dispute {
        let cell = format!("the cell at row {}, column {}", row + 1, column + 1);
        let fault = "disagree about their wall, so it stands";
        input.warn(format!("{} and a neighbour {} ({})", cell, fault, SWAPPED));
    } else if swapped {
        input.warn(format!("the cells come in lines of {}, not {} ({})", height, width, SWAPPED));
    }
    if let Some(line) = reader.ragged_line().filter(|_| !swapped) {
        input.warn(format!("line {}: not {} cells, so all are read in order", line, width));
    }
    Ok(castle)
}

/// Whether there are `width` lines of `height` cells, unless the whole input is on one line.
fn lines_fit_only_if_swapped(mut input: Scanner, width: usize, height: usize) -> bool {
    if width == height || (width == 1 && !input.at_line_end()) {
        return false;
    }
    (1..=width * height)
        .all(|count| !input.word().is_empty() && input.at_line_end() == (count % height == 0))
}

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
            let (west, named_from_west) = (west | border, east << 1 | carry | border);
            carry = east >> 63;
            if west != named_from_west {
                disputed((row, column + (west ^ named_from_west).trailing_zeros() as usize - 1));
            }
            if row > 0 {
                let (above, north) =
                    (&mut self.words[(row - 1) * self.stride + word], north & inside);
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
}

/// The place of the first line break from `least` to `most`.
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

#[cfg(test)]
mod tests;
