//! # Pool, with large heights (Luogu P6063, "The Wedding Juicer")
//!
//! **Problem.** Each cell of a grid has a height of up to 10^9. Water runs between side neighbours
//! and off the edge. How much of it can stay?
//!
//! **Insight.** There are too many levels to visit each, so let a sea rise from the outside, and
//! keep its shore in a heap. When it tops the lowest cell of the shore, all that it reaches from
//! there holds water up to just that level. The heap is the cost, and most cells can skip it.
//! Cells under water share one level, so a stack will do. A cell uphill of a dry cell is dry
//! whatever the sea does, so slopes are settled at once. Only a dry cell that still has an
//! unsettled neighbour, which must lie lower, waits in the heap.
//!
//! **Why it is right.** A cell's water level is the least, over all paths to the edge, of the
//! path's highest cell. Every way out of the unsettled cells crosses the shore, so none is lower
//! than its lowest cell, and a cell reached from there without climbing higher has that very
//! level. A cell uphill of a dry one has a way out no higher than itself, so it holds nothing.
//!
//! **Complexity.** The sea only rises, so a radix heap will do. For n cells of b-bit heights that
//! takes O(n b) time at worst, and O(n) where few cells reach the heap. Memory is O(n).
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
    //! `integer` is the fast way to read an integer, `number` reads floats too, and `word` anything.
    //! Nothing counts lines or builds a message until something is wrong, so checks cost little.

    use std::io::{self, ErrorKind, Read, Write};
    use std::{convert::TryFrom, fmt, ops::RangeInclusive, process, str};

    const MAX_INPUT: usize = 128 << 20;
    /// No number is longer, and an error quotes no more.
    const MAX_WORD: usize = 20;

    /// A problem's parser. Its error is a message of one line.
    pub type Parse<T> = fn(&mut Scanner) -> Result<T, String>;

    /// Parses stdin and prints the answer, or prints one `error:` line and exits with 1.
    pub fn run<T, A: fmt::Display>(parse: Parse<T>, solve: fn(T) -> A) {
        let mut text = Vec::with_capacity(1 << 16);
        let read = io::stdin().take(MAX_INPUT as u64 + 1).read_to_end(&mut text);
        read.unwrap_or_else(|error| fail(&format!("cannot read the input: {}", error)));
        let (problem, warnings) = scan_owned(text, parse).unwrap_or_else(|cause| fail(&cause));
        let answer = format!("{}\n", solve(problem));
        if !warnings.is_empty() {
            let _ = writeln!(io::stderr(), "warning: {}", warnings.join("; "));
        }
        let unwritten = io::stdout().write_all(answer.as_bytes()).err();
        if let Some(error) = unwritten.filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            fail(&format!("cannot write the answer: {}", error));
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
            let line = Scanner { text: &text, rest: &text[MAX_INPUT..], warnings: Vec::new() }.line();
            return Err(format!("line {}: expected at most 128 MiB of input, found more", line));
        }
        // UTF-16 starts with its byte-order mark, or has a zero beside each ASCII byte.
        if let [255, 254, ..] | [254, 255, ..] | [1..=127, 0, _, 0, ..] | [0, 1..=127, 0, ..] = *text {
            return Err("line 1: expected ASCII or UTF-8, found UTF-16; save it as UTF-8".to_string());
        }
        text.drain(..if text.starts_with(b"\xEF\xBB\xBF") { 3 } else { 0 }); // byte-order mark
        text.truncate(text.len() - usize::from(text.ends_with(b"\x1A"))); // DOS end of file
        let text = if text.is_ascii() { &text } else { make_plain(&mut text) };
        let mut input = Scanner { text, rest: text, warnings: Vec::new() };
        let problem = parse(&mut input)?;
        if !input.word().is_empty() {
            input.warn(format!("line {}: ignored the data after the last value", input.line()));
        }
        Ok((problem, input.warnings))
    }

    /// The text as it looks. A minus sign becomes a hyphen, a zero-width character is dropped, and a
    /// Unicode space becomes one plain space for each of its bytes. Other bytes stay, UTF-8 or not.
    fn make_plain(text: &mut [u8]) -> &[u8] {
        let (mut read, mut kept) = (0, 0);
        while let Some(&first) = text.get(read) {
            // Past ASCII, a character has as many bytes as its first byte has leading ones. Those
            // `size` bytes become `count` copies of `byte`, which are never more.
            let bytes = text[read..].get(..first.leading_ones() as usize).filter(|_| first >= 0xC0);
            let (size, byte, count) = match bytes.and_then(|b| str::from_utf8(b).ok()?.parse().ok()) {
                Some('\u{2212}') => (3, b'-', 1),
                Some('\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}') => (3, first, 0),
                Some(space) if space.is_whitespace() => (space.len_utf8(), b' ', space.len_utf8()),
                _ => (1, first, 1),
            };
            text[kept..kept + count].fill(byte);
            read += size;
            kept += count;
        }
        &text[..kept]
    }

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
            if let Some((value, rest)) = usual_integer(self.rest).filter(|(n, _)| range.contains(n)) {
                self.rest = rest;
                return Ok(value);
            }
            self.number(what, range)
        }

        /// Reads any number within `range`, such as a float. `what` names it in the error.
        pub fn number<N>(&mut self, what: &str, range: RangeInclusive<N>) -> Result<N, String>
        where
            N: str::FromStr + PartialOrd + fmt::Display,
        {
            let (word, min, max) = (self.word(), range.start(), range.end());
            // An unsigned type would refuse the sign of -0.
            let zero = word.strip_prefix(b"-").filter(|rest| rest.iter().all(|&byte| byte == b'0'));
            match str::from_utf8(zero.unwrap_or(word)).map(str::parse) {
                Ok(Ok(value)) if word.len() <= MAX_WORD && range.contains(&value) => Ok(value),
                _ => Err(self.error(&format!("{} from {} to {}", what, min, max), word)),
            }
        }

        /// Reads the next word, which is empty only at the end of the input.
        pub fn word(&mut self) -> &'a [u8] {
            let start = &self.rest[self.rest.iter().take_while(|byte| is_space(byte)).count()..];
            let word = start.split(is_space).next().unwrap_or_default();
            self.rest = &start[word.len()..];
            word
        }

        /// Moves to the next word, and shows the text from there to the end of its line.
        pub fn peek_line(&mut self) -> &'a [u8] {
            self.rest = &self.rest[self.rest.iter().take_while(|byte| is_space(byte)).count()..];
            self.rest.split(is_line_break).next().unwrap_or_default()
        }

        /// Whether no word is left on this line.
        pub fn at_line_end(&self) -> bool {
            let word_follows = matches!(self.rest, [b' ', b'!'..=b'~', ..]);
            !word_follows && self.rest.iter().take_while(|byte| !is_line_break(byte)).all(is_space)
        }

        /// The current line, counted from 1. Takes time in proportion to the text read so far.
        pub fn line(&self) -> usize {
            let read = &self.text[..self.text.len() - self.rest.len()];
            let crlfs = read.windows(2).filter(|pair| pair == b"\r\n").count();
            1 + read.iter().filter(|byte| is_line_break(byte)).count() - crlfs
        }

        /// Adds to the one `warning:` line, which is printed only if there is an answer.
        pub fn warn(&mut self, message: String) {
            self.warnings.push(message);
        }

        /// An error message for the current line. `found` is cut short and escaped.
        pub fn error(&self, expected: &str, found: &[u8]) -> String {
            // A character has at most four bytes, and `found` may be the whole input.
            let text = String::from_utf8_lossy(&found[..found.len().min(4 * MAX_WORD + 1)]);
            let start: String = text.chars().take(MAX_WORD).flat_map(char::escape_default).collect();
            let quoted = match text.chars().count() {
                0 => "the end of the input".to_string(),
                1..=MAX_WORD => format!("\"{}\"", start),
                _ => format!("\"{}...\" ({} bytes)", start, found.len()),
            };
            format!("line {}: expected {}, found {}", self.line(), expected, quoted)
        }
    }

    /// The next word and the text after it, if it is up to 19 digits after an optional `-`. It looks
    /// through a window of fixed size, so the compiler unrolls the loop and checks no bounds in it.
    /// The last few words of a text do not fill the window, and are left to `number`. So is a word of
    /// 20 digits, the only kind whose value can wrap.
    #[inline(always)]
    fn usual_integer<N: TryFrom<i64>>(mut text: &[u8]) -> Option<(N, &[u8])> {
        while let [b' ' | b'\n' | b'\r' | b'\t', rest @ ..] = text {
            text = rest;
        }
        let (sign, digits) = text.strip_prefix(b"-").map_or((1, text), |digits| (-1, digits));
        let mut value = 0_u64;
        for (length, byte) in digits.get(..MAX_WORD)?.iter().enumerate() {
            let digit = u64::from(*byte).wrapping_sub(u64::from(b'0'));
            if digit > 9 {
                let value = N::try_from(sign * i64::try_from(value).ok()?).ok()?;
                return (length > 0 && is_space(byte)).then(|| (value, &digits[length..]));
            }
            value = value.wrapping_mul(10).wrapping_add(digit);
        }
        None
    }

    fn is_space(byte: &u8) -> bool {
        matches!(byte, b' ' | b'\t'..=b'\r')
    }

    fn is_line_break(byte: &u8) -> bool {
        matches!(byte, b'\n' | b'\r')
    }
}
// END COPY common/src/fast_io.rs
