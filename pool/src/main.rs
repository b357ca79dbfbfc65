//! # Pool (Baekjoon 1113; TopCoder SRM 326, "PoolFiller")
//!
//! **Problem.** Columns of height 0 to 9 stand in a grid. Water runs between side neighbours and
//! off the edge. How much of it can stay?
//!
//! **Insight.** The usual flood sends every cell through a heap. But there are only nine levels,
//! and at one level a cell is just wet or not: one bit. So slice the water into layers one unit
//! thick. Fill a layer wherever the ground is below it, let it drain from the outside in, 64
//! cells to a word, and count the bits that stay wet.
//!
//! **Why it is right.** Water at some level leaves a cell exactly when a path of cells below that
//! level leads off the edge, and draining follows all such paths. A way out at one level is still
//! a way out at the next, so a drained cell stays drained, and each layer starts from the last.
//!
//! **Complexity.** A layer costs a pass over the words. Beyond that, a word is visited only when
//! one of its cells has been found to leak, and a cell drains once. So even a winding channel takes
//! O(n) time for n cells, and open ground far less. The grid takes seven bits a cell.
#![forbid(unsafe_code)]

use std::mem;

use self::fast_io::Scanner;

const MAX_SIDE: i32 = 5_000;
const MAX_HEIGHT: u8 = 9;

/// The heights of 64 cells: word `k` holds bit `k` of each, with the westmost cell lowest.
pub type Planes = [u64; 4];

/// The grid, with a margin of outside all round: a row above, a row below, and at least one cell
/// at the end of each row, which also lies just before the start of the next.
pub struct Terrain {
    width: usize,
    /// Words in a row.
    stride: usize,
    ground: Vec<Planes>,
}

fn main() {
    fast_io::run(parse, solve);
}

pub fn parse(input: &mut Scanner) -> Result<Terrain, String> {
    let height: usize = input.number("the number of rows", 1..=MAX_SIDE)? as usize;
    let width: usize = input.number("the number of columns", 1..=MAX_SIDE)? as usize;
    let one_line: bool = holds_digits(input.peek_line(), width * height);
    let stride: usize = width / 64 + 1;
    let mut ground: Vec<Planes> = vec![[0; 4]; stride * (height + 2)];
    let mut digits: Vec<u8> = vec![b'0'; 64 * stride];
    for row in ground.chunks_exact_mut(stride).skip(1).take(height) {
        if !read_plain_row(input, &mut digits, width) {
            read_untidy_row(input, &mut digits[..width], one_line)?;
        }
        for (planes, digits) in row.iter_mut().zip(digits.chunks_exact(64)) {
            *planes = to_planes(digits);
        }
    }
    Ok(Terrain { width, stride, ground })
}

pub fn solve(terrain: Terrain) -> u32 {
    let mut layer: Layer = Layer::new(&terrain);
    let mut volume: u32 = 0;
    for height in 0..MAX_HEIGHT {
        layer.submerge(&terrain, height);
        layer.drain();
        volume += layer.wet_cells();
    }
    volume
}

// ---- One layer of water ----

/// The state of 64 cells. A cell that is neither wet nor drained stands above the water.
#[derive(Clone, Copy, Default)]
struct Word {
    /// Under water, with no way out found so far.
    wet: u64,
    /// Outside, or with a way out.
    drained: u64,
    /// Beside a drained cell, and waiting to follow it.
    leaking: u64,
}

struct Layer {
    stride: usize,
    words: Vec<Word>,
    /// The words that have leaking cells, once each.
    worklist: Vec<usize>,
}

impl Layer {
    fn new(terrain: &Terrain) -> Layer {
        let (stride, count): (usize, usize) = (terrain.stride, terrain.ground.len());
        let mut words: Vec<Word> = vec![Word { wet: 0, drained: !0, leaking: 0 }; count];
        for row in words[stride..count - stride].chunks_exact_mut(stride) {
            row.fill(Word::default());
            row[stride - 1].drained = !0 << (terrain.width % 64);
        }
        Layer { stride, words, worklist: Vec::new() }
    }

    /// Raises the water over the ground of `height`. Only those cells can start a new leak.
    #[inline(never)]
    fn submerge(&mut self, terrain: &Terrain, height: u8) {
        let (words, stride): (&mut [Word], usize) = (&mut self.words, self.stride);
        for (at, planes) in terrain.ground[..words.len()].iter().enumerate() {
            let cells: u64 = at_height(planes, height) & !words[at].drained;
            if cells != 0 {
                let west: u64 = words[at].drained << 1 | words[at - 1].drained >> 63;
                let east: u64 = words[at].drained >> 1 | words[at + 1].drained << 63;
                let north_south: u64 = words[at - stride].drained | words[at + stride].drained;
                words[at].wet |= cells;
                leak(words, &mut self.worklist, at, west | east | north_south);
            }
        }
    }

    /// Follows every leak to its end. Either direction would be right, since `follow` notes the
    /// other, but going where the water is saves a trip through the worklist.
    #[inline(never)]
    fn drain(&mut self) {
        while let Some(at) = self.worklist.pop() {
            let cells: u64 = mem::take(&mut self.words[at].leaking);
            let north: bool = cells & self.words[at - self.stride].wet != 0;
            self.follow(at, cells, if north { self.stride.wrapping_neg() } else { self.stride });
        }
    }

    /// Drains `cells`, and goes straight on by `step` words while there is water to drain. Only
    /// what branches off goes on the worklist, so a long channel stays in this loop. A step north
    /// is negative, and wraps.
    #[inline(always)]
    fn follow(&mut self, mut at: usize, mut cells: u64, step: usize) {
        let words: &mut [Word] = &mut self.words;
        while cells & words[at].wet != 0 {
            cells = spread((cells | words[at].leaking) & words[at].wet, words[at].wet);
            words[at].wet ^= cells;
            words[at].drained |= cells;
            leak(words, &mut self.worklist, at.wrapping_sub(step), cells);
            if cells & (1 | 1 << 63) != 0 {
                leak(words, &mut self.worklist, at - 1, cells << 63);
                leak(words, &mut self.worklist, at + 1, cells >> 63);
            }
            at = at.wrapping_add(step);
        }
    }

    fn wet_cells(&self) -> u32 {
        self.words.iter().map(|word: &Word| word.wet.count_ones()).sum()
    }
}

/// Notes that any water in `cells` of the word `at` has a way out.
#[inline(always)]
fn leak(words: &mut [Word], worklist: &mut Vec<usize>, at: usize, cells: u64) {
    let word: &mut Word = &mut words[at];
    if cells & word.wet != 0 {
        if word.leaking == 0 {
            worklist.push(at);
        }
        word.leaking |= cells & word.wet;
    }
}

// ---- Bit tricks ----

/// The cells whose four bits all match those of `height`.
pub fn at_height(planes: &Planes, height: u8) -> u64 {
    let mut cells: u64 = !0;
    for (bit, plane) in planes.iter().enumerate() {
        let flip: u64 = u64::from(height >> bit & 1).wrapping_sub(1);
        cells &= plane ^ flip;
    }
    cells
}

/// The runs of ones in `open` that hold any of `seeds`, which must lie within `open`.
///
/// Eastwards, adding a seed sends a carry along the rest of its run. Westwards, each round doubles
/// the distance covered: `clear` keeps the cells that start an open stretch of that length.
#[inline(always)]
pub fn spread(seeds: u64, open: u64) -> u64 {
    let mut reached: u64 = seeds | (open & !open.wrapping_add(seeds));
    let (mut clear, mut distance): (u64, u32) = (open, 1);
    while (reached >> 1) & open & !reached != 0 {
        reached |= (reached >> distance) & clear;
        clear &= clear >> distance;
        distance *= 2;
    }
    reached
}

/// Turns 64 ASCII digits into planes, eight at a time.
pub fn to_planes(digits: &[u8]) -> Planes {
    let mut planes: Planes = [0; 4];
    for (group, eight) in digits.chunks_exact(8).enumerate() {
        let mut bytes: [u8; 8] = [0; 8];
        bytes.copy_from_slice(eight);
        for (bit, plane) in planes.iter_mut().enumerate() {
            *plane |= low_bits(u64::from_le_bytes(bytes) >> bit) << (8 * group);
        }
    }
    planes
}

/// Packs the lowest bit of each byte into one byte. The product moves bit `8k` to bit `56 + k`,
/// and no two of its terms share a place, so nothing carries.
fn low_bits(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

// ---- Reading a row ----

/// Takes a row that is just its digits between two line breaks, or else takes nothing. The digits
/// are checked in the padded `row`, where they come in whole groups of 64.
fn read_plain_row(input: &mut Scanner, row: &mut [u8], width: usize) -> bool {
    let ([b'\r', b'\n', text @ ..] | [b'\n', text @ ..] | text): &[u8] = input.rest;
    if !matches!(text.get(width), Some(b'\n' | b'\r')) {
        return false;
    }
    row[..width].copy_from_slice(&text[..width]);
    let plain: bool = row.chunks_exact(64).all(all_digits);
    if plain {
        input.rest = &text[width..];
    }
    plain
}

/// Reads a row as one word, or as single digits on one line. Only if the whole grid is on
/// `one_line` may more digits follow those, or a swapped header would pass unseen.
fn read_untidy_row(input: &mut Scanner, row: &mut [u8], one_line: bool) -> Result<(), String> {
    let mut start: Scanner = input.clone();
    let first: &[u8] = input.word();
    if first.len() == row.len() && all_digits(first) {
        row.copy_from_slice(first);
        return Ok(());
    }
    input.rest = start.rest;
    if read_spaced_digits(input, row)
        && (one_line || input.at_line_end() || !all_digits(input.clone().word()))
    {
        return Ok(());
    }
    let line: &[u8] = start.peek_line();
    let found: &[u8] = if one_line && first.len() > 1 { first } else { line };
    Err(start.error(&format!("a row of {} digits", row.len()), found))
}

fn read_spaced_digits(input: &mut Scanner, row: &mut [u8]) -> bool {
    for (column, cell) in row.iter_mut().enumerate() {
        if column > 0 && input.at_line_end() {
            return false;
        }
        match *input.word() {
            [digit @ b'0'..=b'9'] => *cell = digit,
            _ => return false,
        }
    }
    true
}

/// Has no early exit, so it vectorises.
fn all_digits(text: &[u8]) -> bool {
    text.iter().fold(true, |all: bool, byte: &u8| all & byte.is_ascii_digit())
}

fn holds_digits(text: &[u8], count: usize) -> bool {
    text.len() >= count && text.iter().copied().filter(u8::is_ascii_digit).nth(count - 1).is_some()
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
