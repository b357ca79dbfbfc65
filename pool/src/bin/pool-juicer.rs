//! # Pool, with large heights (Luogu P6063, "The Wedding Juicer")
//!
//! **Problem.** Each cell of a grid has a height of up to 10^9. Water runs between side neighbours
//! and off the edge. How much of it can stay?
//!
//! **Insight.** There are too many levels to visit each, so let a sea rise from the outside. A cell
//! is *settled* once its water level is known, and *dry* if that level is its own height, as on the
//! edge. The *shore* is the dry cells that still have an unsettled neighbour, and waits in a heap.
//! When the sea tops the lowest of them it spills in, and all that it reaches holds water up to
//! just that level. The heap is the cost, and most cells can skip it. The cells of a spill share
//! one level, so a stack will do. A cell uphill of a dry cell is dry whatever the sea does, so
//! slopes are settled at once. Only a dry cell above an unsettled neighbour is left for the heap.
//!
//! **Why it is right.** A cell's water level is the least, over all paths to the edge, of the
//! path's highest cell. A spill settles all the neighbours of its cells, so every way out of the
//! unsettled cells crosses the shore, and none is lower than the shore's lowest cell. A cell that
//! is reached from there without climbing higher has a way out at that very level, so that is its
//! level. A cell that stops the spill is higher than the sea beside it, and can drain the way that
//! the sea came. So it has a way out no higher than itself, and is dry. So is a cell uphill of a
//! dry one, which can drain through that.
//!
//! The heap is a radix heap, which files each cell by how it differs from the sea. It finds the
//! lowest only if *the sea never falls*, and it never does. The sea rises to the shore's lowest
//! cell, so none that waits is below it. A cell joins the shore only if it stopped a spill, or is
//! uphill of one that did, so it is above the sea. The first shore is filed with the sea at 0.
//!
//! **Complexity.** For n cells of b-bit heights the radix heap takes O(n b) time at worst, and O(n)
//! where few cells reach it. Memory is O(n).
#![forbid(unsafe_code)]

use std::mem;

use self::fast_io::Scanner;

const MAX_SIDE: usize = 2_000;
const MAX_HEIGHT: i32 = 1_000_000_000;
/// Replaces the height of a cell whose water level is known.
const SETTLED: i32 = -1;

/// The heights row by row, within a margin of settled cells: a row above, a row below, and one
/// cell between rows.
struct Terrain {
    stride: usize,
    cells: Vec<i32>,
}

fn main() {
    fast_io::run(parse, solve);
}

fn parse(input: &mut Scanner) -> Result<Terrain, String> {
    let columns = input.number("the number of columns", 1..=MAX_SIDE)?;
    let rows = input.number("the number of rows", 1..=MAX_SIDE)?;
    let layout = Layout::of_first_line(input.clone(), columns, rows);
    let stride = columns + 1;
    let mut cells = vec![SETTLED; stride * (rows + 2)];
    let mut ragged_line = None;
    for row in cells.chunks_exact_mut(stride).skip(1).take(rows) {
        if !read_row(input, &mut row[..columns], layout)? {
            ragged_line.get_or_insert_with(|| input.line());
        }
    }
    if let Some(line) = ragged_line {
        input.warn(format!(
            "line {}: the lines are not rows of {} heights, so the heights are read in order \
             (is the header swapped? it is columns first, then rows)",
            line, columns
        ));
    }
    Ok(Terrain { stride, cells })
}

fn solve(terrain: Terrain) -> u64 {
    let mut flood = Flood::new(terrain);
    let mut shore = Shore::default();
    let mut volume = 0;
    flood.climb(&mut shore);
    while let Some(lowest) = shore.pop(&flood.terrain) {
        volume += flood.spill(lowest);
        flood.climb(&mut shore);
    }
    volume
}

// ---- The flood ----

/// A dry cell, with the height that it had before it was settled.
#[derive(Clone, Copy)]
struct Bank {
    cell: u32,
    height: i32,
}

struct Flood {
    terrain: Terrain,
    /// Cells under water whose neighbours are still to be looked at.
    wet: Vec<u32>,
    /// Dry cells not yet climbed from.
    dry: Vec<Bank>,
}

impl Flood {
    /// Settles the edge, which is dry. A corner is on two sides, but is settled only once.
    fn new(mut terrain: Terrain) -> Flood {
        let (stride, columns) = (terrain.stride, terrain.stride - 1);
        let (north_west, south_west) = (stride, terrain.cells.len() - 2 * stride);
        let north = north_west..north_west + columns;
        let south = south_west..south_west + columns;
        let west = (north_west..south_west).step_by(stride);
        let east = west.clone().map(|cell| cell + columns - 1);
        let mut dry = Vec::new();
        for cell in north.chain(south).chain(west).chain(east) {
            let height = mem::replace(&mut terrain.cells[cell], SETTLED);
            if height != SETTLED {
                dry.push(Bank { cell: cell as u32, height });
            }
        }
        Flood { terrain, wet: Vec::new(), dry }
    }

    /// Lets the sea over `bank`, and returns the water that stays behind it.
    fn spill(&mut self, bank: Bank) -> u64 {
        let Flood { terrain, wet, dry } = self;
        let (stride, cells) = (terrain.stride, &mut terrain.cells[..]);
        let mut volume = 0;
        wet.push(bank.cell);
        while let Some(cell) = wet.pop() {
            for_neighbours(stride, cell, |next| {
                let height = mem::replace(&mut cells[next], SETTLED);
                if height > bank.height {
                    dry.push(Bank { cell: next as u32, height });
                } else if height != SETTLED {
                    volume += (bank.height - height) as u64;
                    wet.push(next as u32);
                }
            });
        }
        volume
    }

    /// Settles all that lies uphill of the dry cells. Only then is it known which are shore.
    fn climb(&mut self, shore: &mut Shore) {
        let Flood { terrain, dry, .. } = self;
        let (stride, cells) = (terrain.stride, &mut terrain.cells[..]);
        let mut climbed = 0;
        while let Some(&bank) = dry.get(climbed) {
            for_neighbours(stride, bank.cell, |next| {
                if cells[next] >= bank.height {
                    dry.push(Bank {
                        cell: next as u32,
                        height: mem::replace(&mut cells[next], SETTLED),
                    });
                }
            });
            climbed += 1;
        }
        for &bank in dry.iter() {
            shore.push(bank, terrain);
        }
        dry.clear();
    }
}

fn for_neighbours(stride: usize, cell: u32, mut visit: impl FnMut(usize)) {
    visit(cell as usize - stride);
    visit(cell as usize + stride);
    visit(cell as usize - 1);
    visit(cell as usize + 1);
}

// ---- The shore ----

/// A radix heap. Bucket `k` holds the banks whose height first differs from the sea's level in
/// bit `k - 1`, and bucket 0 those at that level, so an earlier bucket holds lower banks.
#[derive(Default)]
struct Shore {
    level: i32,
    buckets: [Vec<Bank>; 31],
}

impl Shore {
    /// Keeps a bank, which must not be below the level, unless all its neighbours are settled.
    fn push(&mut self, bank: Bank, terrain: &Terrain) {
        let mut needed = false;
        for_neighbours(terrain.stride, bank.cell, |next| needed |= terrain.cells[next] != SETTLED);
        if needed {
            let bucket = 32 - (bank.height ^ self.level).leading_zeros();
            self.buckets[bucket as usize].push(bank);
        }
    }

    /// Takes a lowest bank. When none is at the level, the sea rises to the lowest of the first
    /// bucket in use. That bucket's banks all move to earlier ones, and later buckets stay right.
    fn pop(&mut self, terrain: &Terrain) -> Option<Bank> {
        while self.buckets[0].is_empty() {
            let first = self.buckets.iter().position(|bucket| !bucket.is_empty())?;
            let mut banks = mem::take(&mut self.buckets[first]);
            self.level = banks.iter().map(|bank| bank.height).min()?;
            for &bank in &banks {
                self.push(bank, terrain);
            }
            // A small buffer is worth using again. Large ones in every bucket would add up.
            banks.clear();
            banks.shrink_to(4096);
            self.buckets[first] = banks;
        }
        self.buckets[0].pop()
    }
}

// ---- Reading the heights ----

/// How the heights are put on lines. The first line sets it, and the others should keep to it.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    RowPerLine,
    HeightPerLine,
    AllOnOneLine,
    Ragged,
}

impl Layout {
    fn of_first_line(mut input: Scanner, columns: usize, rows: usize) -> Layout {
        let mut words = 1;
        while !input.word().is_empty() && !input.at_line_end() {
            words += 1;
        }
        match words {
            _ if words >= columns * rows => Layout::AllOnOneLine,
            _ if words == columns => Layout::RowPerLine,
            1 => Layout::HeightPerLine,
            _ => Layout::Ragged,
        }
    }
}

/// Fills `row`, and says whether its lines end where the layout has them end.
fn read_row(input: &mut Scanner, row: &mut [i32], layout: Layout) -> Result<bool, String> {
    let mut fits = layout != Layout::Ragged;
    for height in row {
        *height = read_height(input)?;
        if layout == Layout::HeightPerLine {
            fits &= input.at_line_end();
        }
    }
    Ok(layout == Layout::AllOnOneLine || (fits && input.at_line_end()))
}

/// Most heights have nine digits and stand between spaces. Those are always in range, and are
/// matched whole.
fn read_height(input: &mut Scanner) -> Result<i32, String> {
    if let [b' ', first @ b'0'..=b'9', a, b, c, d, e, f, g, h, b' ', ..] = *input.rest {
        if let Some(others) = eight_digits([a, b, c, d, e, f, g, h]) {
            input.rest = &input.rest[10..];
            return Ok(i32::from(first - b'0') * 100_000_000 + others);
        }
    }
    input.integer("a height", 0..=MAX_HEIGHT)
}

/// The value of eight bytes, if all are digits: below 16 once `0` is taken off, even with 6 added.
/// Each product then joins neighbouring groups: digits into pairs, into fours, and into eight.
fn eight_digits(bytes: [u8; 8]) -> Option<i32> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    if (digits | digits.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0) != 0 {
        return None;
    }
    let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    Some((fours.wrapping_mul(10_000) + (fours >> 32)) as i32)
}

// Only `cargo test` looks for this module, so the file still builds alone.
#[cfg(test)]
#[path = "../tests/juicer.rs"]
mod tests;

// BEGIN COPY common/src/fast_io.rs
// Written by `cargo copies`: edit the original, not this.
#[allow(dead_code)]
#[rustfmt::skip]
pub mod fast_io {
    //! Reads all of stdin at once, accepts untidy spacing and explains bad input.
    //!
    //! `integer` is the fast way to read an integer, `number` reads floats too, and `word` and
    //! `next_line` read anything. Nothing counts lines or builds a message until something is wrong,
    //! so checks cost little.

    use std::convert::TryFrom;
    use std::io::{self, BufWriter, ErrorKind, Read, Write};
    use std::ops::RangeInclusive;
    use std::{fmt, process, str};

    const MAX_INPUT: usize = 128 << 20;
    /// An error quotes no more characters than this.
    const MAX_QUOTED: usize = 20;

    // ---- Running a solution ----

    /// A problem's parser. Its error is a message of one line.
    pub type Parse<T> = fn(&mut Scanner) -> Result<T, String>;

    /// Parses stdin and prints the answer, or prints one `error:` line and exits with 1.
    pub fn run<T, A: fmt::Display>(parse: Parse<T>, solve: fn(T) -> A) {
        let text = read_stdin().unwrap_or_else(|why| fail(&format!("cannot read the input: {}", why)));
        let (problem, warnings) = scan_owned(text, parse).unwrap_or_else(|cause| fail(&cause));
        let answer = solve(problem);
        if !warnings.is_empty() {
            let _ = writeln!(io::stderr(), "warning: {}", warnings.join("; "));
        }
        if let Err(why) = print_answer(answer) {
            // A reader that has closed the pipe wants no more.
            if why.kind() != ErrorKind::BrokenPipe {
                fail(&format!("cannot write the answer: {}", why));
            }
        }
    }

    /// Prints one `error:` line and exits with 1.
    pub fn fail(cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "error: {}", cause);
        process::exit(1)
    }

    /// Runs `parse` over at most 128 MiB of text, and returns its result with any warnings.
    pub fn scan<T>(text: &[u8], parse: Parse<T>) -> Result<(T, Vec<String>), String> {
        scan_owned(text.to_vec(), parse)
    }

    /// It tidies the text in place and frees it, so no input needs memory for a second copy.
    fn scan_owned<T>(mut text: Vec<u8>, parse: Parse<T>) -> Result<(T, Vec<String>), String> {
        if text.len() > MAX_INPUT {
            let line = line_after(&text[..MAX_INPUT]);
            return Err(format!("line {}: expected at most 128 MiB of input, found more", line));
        }
        if is_utf_16(&text) {
            return Err("line 1: expected ASCII or UTF-8, found UTF-16; save it as UTF-8".to_string());
        }
        tidy(&mut text);
        let mut input = Scanner { text: &text, rest: &text, warnings: Vec::new() };
        let problem = parse(&mut input)?;
        if !input.word().is_empty() {
            input.warn(format!("line {}: ignored the data after the last value", input.line()));
        }
        Ok((problem, input.warnings))
    }

    /// Reads one byte past the limit at most, which is enough to tell that the input is too long.
    fn read_stdin() -> io::Result<Vec<u8>> {
        let mut text = Vec::with_capacity(1 << 16);
        io::stdin().take(MAX_INPUT as u64 + 1).read_to_end(&mut text)?;
        Ok(text)
    }

    /// The buffer joins small pieces into one write, and lets a large piece through without a copy.
    fn print_answer(answer: impl fmt::Display) -> io::Result<()> {
        let mut output = BufWriter::new(io::stdout());
        writeln!(output, "{}", answer)?;
        output.flush()
    }

    // ---- The scanner ----

    /// A cursor over the input. Words are separated by white space.
    #[derive(Clone)]
    pub struct Scanner<'a> {
        text: &'a [u8],
        /// The unread end of `text`. A fast path may take what it recognises off the front.
        pub rest: &'a [u8],
        warnings: Vec<String>,
    }

    impl<'a> Scanner<'a> {
        /// Reads an integer within `range`, and of its type. `what` names it in the error. It gives
        /// just what [`number`](Self::number) gives, and is several times as fast.
        #[inline(always)]
        pub fn integer<N>(&mut self, what: &str, range: RangeInclusive<N>) -> Result<N, String>
        where
            N: TryFrom<i64> + str::FromStr + PartialOrd + fmt::Display,
        {
            match usual_integer(self.rest) {
                Some((value, rest)) if range.contains(&value) => {
                    self.rest = rest;
                    Ok(value)
                }
                _ => self.number(what, range),
            }
        }

        /// Reads any number within `range`, such as a float. `what` names it in the error.
        pub fn number<N>(&mut self, what: &str, range: RangeInclusive<N>) -> Result<N, String>
        where
            N: str::FromStr + PartialOrd + fmt::Display,
        {
            let word = self.word();
            match parse_number(word) {
                Some(value) if range.contains(&value) => Ok(value),
                _ => {
                    let expected = format!("{} from {} to {}", what, range.start(), range.end());
                    Err(self.error(&expected, word))
                }
            }
        }

        /// Reads the next word, which is empty only at the end of the input.
        pub fn word(&mut self) -> &'a [u8] {
            let start = skip_spaces(self.rest);
            let word = start.split(is_space).next().unwrap_or_default();
            self.rest = &start[word.len()..];
            word
        }

        /// Reads the rest of the line, spaces and all, without its line break. If the line is partly
        /// read and has no word left, it reads the next line instead. At the end it gives `None`.
        pub fn next_line(&mut self) -> Option<&'a [u8]> {
            let is_partly_read = self.read_so_far().last().map_or(false, |byte| !is_line_break(byte));
            if is_partly_read && self.at_line_end() {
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

        /// Whether no word is left on this line.
        pub fn at_line_end(&self) -> bool {
            let word_follows = matches!(self.rest, [b' ', b'!'..=b'~', ..]);
            !word_follows && self.rest.iter().take_while(|byte| !is_line_break(byte)).all(is_space)
        }

        /// Whether no word is left in the input. Blank lines may be.
        pub fn at_end(&self) -> bool {
            self.rest.iter().all(is_space)
        }

        /// The current line, counted from 1. Takes time in proportion to the text read so far.
        pub fn line(&self) -> usize {
            line_after(self.read_so_far())
        }

        /// Adds to the one `warning:` line, which is printed only if there is an answer.
        pub fn warn(&mut self, message: String) {
            self.warnings.push(message);
        }

        /// An error message for the current line. `found` is cut short and escaped.
        pub fn error(&self, expected: &str, found: &[u8]) -> String {
            format!("line {}: expected {}, found {}", self.line(), expected, quote(found))
        }

        fn read_so_far(&self) -> &'a [u8] {
            &self.text[..self.text.len() - self.rest.len()]
        }
    }

    // ---- Numbers ----

    /// Nineteen digits, which is as many as an `i64` has, and the byte after them.
    const WINDOW: usize = 20;

    /// The next word and the text after it, if it is up to 19 digits after an optional `-`. All else is
    /// left to `number`, as are the last few words of a text, which do not fill a window.
    ///
    /// The first three arms only save time. They match the usual spacing whole, so that the digits
    /// start at a known place and need no further bounds check.
    #[inline(always)]
    fn usual_integer<N: TryFrom<i64>>(text: &[u8]) -> Option<(N, &[u8])> {
        match text.get(..2 + WINDOW)? {
            [b' ' | b'\n', b'0'..=b'9', ..] => read_digits(1, &text[1..]),
            [b' ' | b'\n', b'-', b'0'..=b'9', ..] => read_digits(-1, &text[2..]),
            [b'\r', b'\n', b'0'..=b'9', ..] => read_digits(1, &text[2..]),
            _ => match skip_spaces(text) {
                [b'-', digits @ ..] => read_digits(-1, digits),
                digits => read_digits(1, digits),
            },
        }
    }

    /// `sign` times the digits that start `text`, if a space ends them, and the text after them. The
    /// window has a fixed size, so the compiler unrolls the loop. Only a twentieth digit can make the
    /// value wrap, and then the loop ends with no result.
    #[inline(always)]
    fn read_digits<N: TryFrom<i64>>(sign: i64, text: &[u8]) -> Option<(N, &[u8])> {
        let mut value = 0_u64;
        for (length, byte) in text.get(..WINDOW)?.iter().enumerate() {
            let digit = u64::from(*byte).wrapping_sub(u64::from(b'0'));
            if digit > 9 {
                let value = N::try_from(sign * i64::try_from(value).ok()?).ok()?;
                let is_whole_word = length > 0 && is_space(byte);
                return is_whole_word.then(|| (value, &text[length..]));
            }
            value = value.wrapping_mul(10).wrapping_add(digit);
        }
        None
    }

    fn parse_number<N: str::FromStr>(word: &[u8]) -> Option<N> {
        let word = match word {
            // An unsigned type would refuse the sign of -0.
            [b'-', digits @ ..] if digits.iter().all(|&digit| digit == b'0') => digits,
            _ => word,
        };
        str::from_utf8(word).ok()?.parse().ok()
    }

    // ---- Words and lines ----

    fn is_space(byte: &u8) -> bool {
        matches!(byte, b' ' | b'\t'..=b'\r')
    }

    fn is_line_break(byte: &u8) -> bool {
        matches!(byte, b'\n' | b'\r')
    }

    fn skip_spaces(mut text: &[u8]) -> &[u8] {
        while text.first().map_or(false, is_space) {
            text = &text[1..];
        }
        text
    }

    /// The first line, and the text after its LF, CRLF or CR.
    fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
        let length = text.iter().position(is_line_break).unwrap_or(text.len());
        match text.split_at(length) {
            (line, [b'\r', b'\n', rest @ ..]) | (line, [_, rest @ ..]) => (line, rest),
            (line, []) => (line, &[]),
        }
    }

    /// The line on which `text` ends, counted from 1. A CRLF is one line break.
    fn line_after(text: &[u8]) -> usize {
        let crlfs = text.windows(2).filter(|pair| pair == b"\r\n").count();
        1 + text.iter().filter(|byte| is_line_break(byte)).count() - crlfs
    }

    /// The start of `found`, in quotes and with escapes, as an error shows it.
    fn quote(found: &[u8]) -> String {
        // A character has at most four bytes, and `found` may be the whole input.
        let text = String::from_utf8_lossy(&found[..found.len().min(4 * MAX_QUOTED + 1)]);
        let start: String = text.chars().take(MAX_QUOTED).flat_map(char::escape_default).collect();
        match text.chars().count() {
            0 => "the end of the input".to_string(),
            1..=MAX_QUOTED => format!("\"{}\"", start),
            _ => format!("\"{}...\" ({} bytes)", start, found.len()),
        }
    }

    // ---- Tidying the text ----

    const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
    const DOS_END_OF_FILE: &[u8] = b"\x1A";

    /// UTF-16 starts with its own byte-order mark, or has a zero beside each ASCII byte.
    fn is_utf_16(text: &[u8]) -> bool {
        let is_marked = matches!(text, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
        is_marked || matches!(text, [1..=127, 0, _, 0, ..] | [0, 1..=127, 0, ..])
    }

    /// Takes out what editors and web pages put in, and nobody sees.
    fn tidy(text: &mut Vec<u8>) {
        if text.starts_with(BYTE_ORDER_MARK) {
            text.drain(..BYTE_ORDER_MARK.len());
        }
        if text.ends_with(DOS_END_OF_FILE) {
            text.pop();
        }
        if !text.is_ascii() {
            make_plain(text);
        }
    }

    /// Puts each character's plain form in its place. Other bytes stay, UTF-8 or not. No plain form is
    /// longer than its character, so writing never overtakes reading.
    fn make_plain(text: &mut Vec<u8>) {
        let (mut read, mut written) = (0, 0);
        while read < text.len() {
            if let Some((symbol, plain)) = untidy_start(&text[read..]) {
                text[written..][..plain.len()].copy_from_slice(plain);
                read += symbol.len_utf8();
                written += plain.len();
            } else {
                text[written] = text[read];
                read += 1;
                written += 1;
            }
        }
        text.truncate(written);
    }

    /// The first character and the ASCII that it looks like, if it is a minus sign, has no width, or is
    /// a Unicode space. A space keeps its length in bytes.
    fn untidy_start(text: &[u8]) -> Option<(char, &'static [u8])> {
        // UTF-8 gives each of them two bytes or three, and the first byte says which.
        let length = match text[0] {
            0xC2..=0xDF => 2,
            0xE0..=0xEF => 3,
            _ => return None,
        };
        let symbol = str::from_utf8(text.get(..length)?).ok()?.chars().next()?;
        match symbol {
            '\u{2212}' => Some((symbol, b"-")),
            '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => Some((symbol, b"")),
            _ if symbol.is_whitespace() => Some((symbol, &b"   "[..length])),
            _ => None,
        }
    }
}
// END COPY common/src/fast_io.rs
