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
    input.finish();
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
