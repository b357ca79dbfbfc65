//! # Pool, with great heights (Luogu P6063, "The Wedding Juicer")
//!
//! **Problem.** Columns of height up to 10^9 stand in a grid. Water runs between side neighbours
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

const MAX_SIDE: i32 = 2_000;
const MAX_HEIGHT: i32 = 1_000_000_000;
/// Stands in for the height of a cell whose water is known.
const SETTLED: i32 = -1;

/// The heights row by row, within a margin of settled cells: a row above, a row below, and one
/// cell between rows.
pub struct Terrain {
    stride: usize,
    cells: Vec<i32>,
}

fn main() {
    fast_io::run(parse, solve);
}

pub fn parse(input: &mut Scanner) -> Result<Terrain, String> {
    let width: usize = input.number("the number of columns", 1..=MAX_SIDE)? as usize;
    let height: usize = input.number("the number of rows", 1..=MAX_SIDE)? as usize;
    // Lines look like rows unless they hold one height each, or all of them.
    let on_first_line: usize = words_on_line(input.clone());
    let mut check_rows: bool = 1 < on_first_line && on_first_line < width * height;
    let stride: usize = width + 1;
    let mut cells: Vec<i32> = Vec::with_capacity(stride * (height + 2));
    cells.resize(stride, SETTLED);
    for _ in 0..height {
        for _ in 0..width {
            cells.push(read_height(input)?);
        }
        cells.push(SETTLED);
        if check_rows && (on_first_line != width || !input.at_line_end()) {
            check_rows = false;
            input.warn(format!(
                "line {}: the lines are not rows of {} heights, so the heights are read in order \
                 (is the header swapped? it is columns first, then rows)",
                input.line(),
                width
            ));
        }
    }
    cells.resize(stride * (height + 2), SETTLED);
    Ok(Terrain { stride, cells })
}

pub fn solve(terrain: Terrain) -> u64 {
    let mut flood: Flood = Flood::new(terrain);
    let mut shore: Shore = Shore::default();
    let mut volume: u64 = 0;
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
    /// Settles the edge, which is dry.
    fn new(mut terrain: Terrain) -> Flood {
        let (stride, last_row): (usize, usize) =
            (terrain.stride, terrain.cells.len() - 2 * terrain.stride);
        let mut dry: Vec<Bank> = Vec::new();
        for cell in (stride..2 * stride)
            .chain(last_row..last_row + stride)
            .chain((stride..last_row).step_by(stride))
            .chain((2 * stride - 2..last_row).step_by(stride))
        {
            let height: i32 = mem::replace(&mut terrain.cells[cell], SETTLED);
            if height != SETTLED {
                dry.push(Bank { cell: cell as u32, height });
            }
        }
        Flood { terrain, wet: Vec::new(), dry }
    }

    /// Lets the sea over `bank`, and returns the water that stays behind it.
    #[inline(always)]
    fn spill(&mut self, bank: Bank) -> u64 {
        let Flood { terrain, wet, dry }: &mut Flood = self;
        let (stride, cells): (usize, &mut [i32]) = (terrain.stride, &mut terrain.cells);
        let mut volume: u64 = 0;
        wet.push(bank.cell);
        while let Some(cell) = wet.pop() {
            for_neighbours(stride, cell, |next: usize| {
                let height: i32 = mem::replace(&mut cells[next], SETTLED);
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
    #[inline(always)]
    fn climb(&mut self, shore: &mut Shore) {
        let Flood { terrain, dry, .. }: &mut Flood = self;
        let (stride, cells): (usize, &mut [i32]) = (terrain.stride, &mut terrain.cells);
        let mut climbed: usize = 0;
        while let Some(&bank) = dry.get(climbed) {
            for_neighbours(stride, bank.cell, |next: usize| {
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

#[inline(always)]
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
    /// Keeps a bank, which must not be below the level, unless it has nothing left to hold back.
    #[inline(always)]
    fn push(&mut self, bank: Bank, terrain: &Terrain) {
        let mut needed: bool = false;
        for_neighbours(terrain.stride, bank.cell, |next: usize| {
            needed |= terrain.cells[next] != SETTLED
        });
        if needed {
            let bucket: u32 = 32 - (bank.height ^ self.level).leading_zeros();
            self.buckets[bucket as usize].push(bank);
        }
    }

    /// Takes a lowest bank. When none is at the level, the sea rises to the lowest of the first
    /// bucket in use. That bucket's banks all move to earlier ones, and later buckets stay right.
    fn pop(&mut self, terrain: &Terrain) -> Option<Bank> {
        while self.buckets[0].is_empty() {
            let first: usize =
                self.buckets.iter().position(|bucket: &Vec<Bank>| !bucket.is_empty())?;
            let mut banks: Vec<Bank> = mem::take(&mut self.buckets[first]);
            self.level = banks.iter().map(|bank: &Bank| bank.height).min()?;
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

fn words_on_line(mut input: Scanner) -> usize {
    let mut count: usize = 1;
    while !input.word().is_empty() && !input.at_line_end() {
        count += 1;
    }
    count
}

/// Most heights have nine digits, so those are matched whole, between spaces. They are valid by
/// their form alone, and anything else goes to the scanner and its checks.
#[inline(always)]
fn read_height(input: &mut Scanner) -> Result<i32, String> {
    if let [b' ', first @ b'0'..=b'9', a, b, c, d, e, f, g, h, b' ', ..] = *input.rest {
        if let Some(others) = eight_digits([a, b, c, d, e, f, g, h]) {
            input.rest = &input.rest[10..];
            return Ok(i32::from(first - b'0') * 100_000_000 + others);
        }
    }
    input.number("a height", 0..=MAX_HEIGHT)
}

/// The value of eight bytes, if all are digits: below 16 once `0` is taken off, even with 6 added.
/// Each product then joins neighbouring groups: digits into pairs, into fours, and into eight.
#[inline(always)]
pub fn eight_digits(bytes: [u8; 8]) -> Option<i32> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let digits: u64 = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    if (digits | digits.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0) != 0 {
        return None;
    }
    let pairs: u64 = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours: u64 = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    Some((fours.wrapping_mul(10_000) + (fours >> 32)) as i32)
}

// BEGIN COPY common/src/fast_io.rs
// Written by `cargo copies`: edit the original, not this.
#[allow(dead_code)]
#[rustfmt::skip]
pub mod fast_io {
    //! Reads all of stdin at once, forgives untidy spacing and explains bad input.
    //!
    //! Nothing counts lines or builds a message until something is wrong, so checks cost little.

    use std::fmt::Display;
    use std::io::{self, ErrorKind, Read, Write};
    use std::ops::RangeInclusive;
    use std::{ascii, process, str};

    const MAX_INPUT: usize = 128 << 20;
    /// No number is longer, and an error quotes no more.
    const MAX_WORD: usize = 20;

    /// A problem's parser. Its error is a message of one line.
    pub type Parse<T> = fn(&mut Scanner) -> Result<T, String>;

    /// Parses stdin and prints the answer, or prints one `error:` line and exits with 1.
    pub fn run<T, A: Display>(parse: Parse<T>, solve: fn(T) -> A) {
        // The text is freed here, before `solve` needs the memory.
        let parsed: Result<(T, Vec<String>), String> =
            read_stdin().and_then(|text: Vec<u8>| scan(&text, parse));
        let (problem, warnings): (T, Vec<String>) = parsed.unwrap_or_else(|cause: String| fail(&cause));
        if !warnings.is_empty() {
            let _ = writeln!(io::stderr(), "warning: {}", warnings.join("; "));
        }
        match io::stdout().write_all(format!("{}\n", solve(problem)).as_bytes()) {
            Err(e) if e.kind() != ErrorKind::BrokenPipe => {
                fail(&format!("cannot write the answer: {}", e))
            }
            _ => {}
        }
    }

    fn read_stdin() -> Result<Vec<u8>, String> {
        let mut text: Vec<u8> = Vec::with_capacity(1 << 16);
        match io::stdin().take(MAX_INPUT as u64 + 1).read_to_end(&mut text) {
            Ok(_) => Ok(text),
            Err(e) => Err(format!("cannot read the input: {}", e)),
        }
    }

    fn fail(cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "error: {}", cause);
        process::exit(1)
    }

    /// Runs `parse` over at most 128 MiB of text, and returns its result with any warnings.
    pub fn scan<T>(text: &[u8], parse: Parse<T>) -> Result<(T, Vec<String>), String> {
        if text.len() > MAX_INPUT {
            let line: usize = line_after(&text[..MAX_INPUT]);
            return Err(format!("line {}: expected at most 128 MiB of input, found more", line));
        }
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=127, 0, _, 0, ..] | [0, 1..=127, 0, ..] = text
        {
            return Err("line 1: expected ASCII or UTF-8, found UTF-16; save it as UTF-8".to_string());
        }
        let text: &[u8] = text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(text); // byte-order mark
        let text: &[u8] = text.strip_suffix(b"\x1A").unwrap_or(text); // DOS end of file
        let mut input: Scanner = Scanner { text, rest: text, warnings: Vec::new() };
        let problem: T = parse(&mut input)?;
        if !input.word().is_empty() {
            input.warn(format!("line {}: ignored the data after the last value", input.line()));
        }
        Ok((problem, input.warnings))
    }

    /// A cursor over the input. Words are parted by ASCII white space or no-break spaces.
    #[derive(Clone)]
    pub struct Scanner<'a> {
        text: &'a [u8],
        /// The unread end of `text`. A fast path may take what it recognises off the front.
        pub rest: &'a [u8],
        warnings: Vec<String>,
    }

    impl<'a> Scanner<'a> {
        /// Reads a whole number within `range`. `what` names it in the error.
        #[inline(always)]
        pub fn number(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
            let (min, max): (i32, i32) = range.into_inner();
            match plain_number(self.rest) {
                Some((value, rest)) if i64::from(min) <= value && value <= i64::from(max) => {
                    self.rest = rest;
                    Ok(value as i32)
                }
                _ => self.any_number(what, min, max),
            }
        }

        #[cold]
        fn any_number(&mut self, what: &str, min: i32, max: i32) -> Result<i32, String> {
            let word: &[u8] = self.word();
            match str::from_utf8(word).map(str::parse) {
                Ok(Ok(value)) if word.len() <= MAX_WORD && min <= value && value <= max => Ok(value),
                _ => Err(self.error(&format!("{} from {} to {}", what, min, max), word)),
            }
        }

        /// Reads the next word, which is empty only at the end of the input.
        pub fn word(&mut self) -> &'a [u8] {
            let start: &[u8] = skip_spaces(self.rest);
            self.rest = start;
            while !ends_word(self.rest) {
                self.rest = &self.rest[1..];
            }
            &start[..start.len() - self.rest.len()]
        }

        /// Moves to the next word, and shows the text from there to the end of its line.
        pub fn peek_line(&mut self) -> &'a [u8] {
            self.rest = skip_spaces(self.rest);
            self.rest.split(is_line_break).next().unwrap_or_default()
        }

        /// Whether no word is left on this line.
        pub fn at_line_end(&self) -> bool {
            let gap: usize = self.rest.len() - skip_spaces(self.rest).len();
            gap == self.rest.len() || self.rest[..gap].iter().any(is_line_break)
        }

        /// The current line, counted from 1. Takes time in proportion to the text read so far.
        pub fn line(&self) -> usize {
            line_after(&self.text[..self.text.len() - self.rest.len()])
        }

        /// Adds to the one `warning:` line, which is printed only if there is an answer.
        pub fn warn(&mut self, message: String) {
            self.warnings.push(message);
        }

        /// Words an error at the current line. `found` is cut short and escaped.
        pub fn error(&self, expected: &str, found: &[u8]) -> String {
            let start: String = found
                .iter()
                .take(MAX_WORD)
                .copied()
                .flat_map(ascii::escape_default)
                .map(char::from)
                .collect();
            let quoted: String = match found.len() {
                0 => "the end of the input".to_string(),
                1..=MAX_WORD => format!("\"{}\"", start),
                length => format!("\"{}...\" ({} bytes)", start, length),
            };
            format!("line {}: expected {}, found {}", self.line(), expected, quoted)
        }
    }

    /// The usual case: one separator, up to ten digits, and white space.
    #[inline(always)]
    fn plain_number(text: &[u8]) -> Option<(i64, &[u8])> {
        let (sign, digits): (i64, &[u8]) = match text {
            [b' ' | b'\n', tail @ ..] | [b'\r', b'\n', tail @ ..] => {
                tail.strip_prefix(b"-").map_or((1, tail), |digits: &[u8]| (-1, digits))
            }
            _ => return None,
        };
        let mut value: i64 = 0;
        for (length, &byte) in digits.get(..11)?.iter().enumerate() {
            match byte {
                b'0'..=b'9' => value = 10 * value + i64::from(byte - b'0'),
                b' ' | b'\n' | b'\r' if length > 0 => return Some((sign * value, &digits[length..])),
                _ => break,
            }
        }
        None
    }

    fn skip_spaces(mut text: &[u8]) -> &[u8] {
        while let [b' ' | b'\t'..=b'\r', tail @ ..] | [0xC2, 0xA0, tail @ ..] = text {
            text = tail;
        }
        text
    }

    fn ends_word(text: &[u8]) -> bool {
        matches!(text, [] | [b' ' | b'\t'..=b'\r', ..] | [0xC2, 0xA0, ..])
    }

    fn is_line_break(byte: &u8) -> bool {
        matches!(byte, b'\n' | b'\r')
    }

    /// The line on which `text` ends. LF, CR and CRLF are one break each.
    fn line_after(text: &[u8]) -> usize {
        let pairs: usize = text.windows(2).filter(|pair: &&[u8]| pair == b"\r\n").count();
        1 + text.iter().filter(|byte: &&u8| is_line_break(byte)).count() - pairs
    }
}
// END COPY common/src/fast_io.rs
