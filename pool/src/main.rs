//! # Pool (Baekjoon 1113; TopCoder SRM 326, "PoolFiller")
//!
//! **Problem.** Each cell of a grid has a height from 0 to 9. Water runs between side neighbours
//! and off the edge. How much of it can stay?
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

use std::borrow::Cow;
use std::{mem, str};

use self::fast_io::{Scanner, NO_WIDTH};
use self::planes::{to_planes, Planes};

const MAX_SIDE: usize = 5_000;
const MAX_HEIGHT: u8 = 9;

/// The grid, with a margin of outside all round: a row above, a row below, and at least one cell
/// at the end of each row, which also lies just before the start of the next.
struct Terrain {
    columns: usize,
    /// Words in a row.
    stride: usize,
    /// The heights, 64 cells at a time, with the westmost cell in the lowest bit.
    ground: Vec<Planes>,
}

fn main() {
    fast_io::run(parse, solve);
}

fn parse(input: &mut Scanner) -> Result<Terrain, String> {
    let rows = input.number("the number of rows", 1..=MAX_SIDE)?;
    let columns = input.number("the number of columns", 1..=MAX_SIDE)?;
    let one_line = holds_digits(input.peek_line(), columns * rows);
    let stride = columns / 64 + 1;
    let mut ground = vec![[0; 4]; stride * (rows + 2)];
    let mut digits = vec![b'0'; 64 * stride];
    for row in ground.chunks_exact_mut(stride).skip(1).take(rows) {
        if !read_plain_row(input, &mut digits, columns) {
            read_untidy_row(input, &mut digits[..columns], one_line)?;
        }
        for (planes, digits) in row.iter_mut().zip(digits.chunks_exact(64)) {
            *planes = to_planes(digits);
        }
    }
    input.finish();
    Ok(Terrain { columns, stride, ground })
}

fn solve(terrain: Terrain) -> u32 {
    let mut layer = Layer::new(&terrain);
    let mut volume = 0;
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
        let (stride, count) = (terrain.stride, terrain.ground.len());
        let mut words = vec![Word { wet: 0, drained: !0, leaking: 0 }; count];
        for row in words[stride..count - stride].chunks_exact_mut(stride) {
            row.fill(Word::default());
            row[stride - 1].drained = !0 << (terrain.columns % 64);
        }
        Layer { stride, words, worklist: Vec::new() }
    }

    /// Raises the water over the ground of `height`. Only those cells can start a new leak.
    fn submerge(&mut self, terrain: &Terrain, height: u8) {
        let (words, stride) = (&mut self.words[..], self.stride);
        for (at, planes) in terrain.ground[..words.len()].iter().enumerate() {
            let cells = at_height(planes, height) & !words[at].drained;
            if cells != 0 {
                let west = words[at].drained << 1 | words[at - 1].drained >> 63;
                let east = words[at].drained >> 1 | words[at + 1].drained << 63;
                let north_south = words[at - stride].drained | words[at + stride].drained;
                words[at].wet |= cells;
                leak(words, &mut self.worklist, at, west | east | north_south);
            }
        }
    }

    /// Follows every leak to its end. Either direction would be right, since `follow` notes the
    /// other, but going where the water is saves a trip through the worklist.
    fn drain(&mut self) {
        while let Some(at) = self.worklist.pop() {
            let cells = mem::take(&mut self.words[at].leaking);
            let north = cells & self.words[at - self.stride].wet != 0;
            self.follow(at, cells, if north { self.stride.wrapping_neg() } else { self.stride });
        }
    }

    /// Drains `cells`, and goes straight on by `step` words while there is water to drain. Only
    /// what branches off goes on the worklist, so a long channel stays in this loop. A step north
    /// is negative, and wraps.
    fn follow(&mut self, mut at: usize, mut cells: u64, step: usize) {
        let words = &mut self.words[..];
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
        self.words.iter().map(|word| word.wet.count_ones()).sum()
    }
}

/// Notes that any water in `cells` of the word `at` has a way out.
fn leak(words: &mut [Word], worklist: &mut Vec<usize>, at: usize, cells: u64) {
    let word = &mut words[at];
    if cells & word.wet != 0 {
        if word.leaking == 0 {
            worklist.push(at);
        }
        word.leaking |= cells & word.wet;
    }
}

// ---- Bit tricks ----

/// The cells whose four bits all match those of `height`.
fn at_height(planes: &Planes, height: u8) -> u64 {
    let mut cells = !0;
    for (bit, plane) in planes.iter().enumerate() {
        let flip = u64::from(height >> bit & 1).wrapping_sub(1);
        cells &= plane ^ flip;
    }
    cells
}

/// The runs of ones in `open` that hold any of `seeds`, which must lie within `open`.
///
/// Eastwards, adding a seed sends a carry along the rest of its run. Westwards, each round doubles
/// the distance covered: `clear` keeps the cells that start an open stretch of that length.
fn spread(seeds: u64, open: u64) -> u64 {
    let mut reached = seeds | (open & !open.wrapping_add(seeds));
    let (mut clear, mut distance) = (open, 1);
    while (reached >> 1) & open & !reached != 0 {
        reached |= (reached >> distance) & clear;
        clear &= clear >> distance;
        distance *= 2;
    }
    reached
}

// ---- Reading a row ----

/// Takes a row that is one word of `columns` digits, or else takes nothing. The digits are checked
/// in the padded `row`, where they come in whole groups of 64.
fn read_plain_row(input: &mut Scanner, row: &mut [u8], columns: usize) -> bool {
    let mut text = input.rest;
    while let [b'\n' | b'\r' | b' ', tail @ ..] = text {
        text = tail;
    }
    if !matches!(text.get(columns), Some(b'\n' | b'\r' | b' ')) {
        return false;
    }
    row[..columns].copy_from_slice(&text[..columns]);
    let plain = row.chunks_exact(64).all(all_digits);
    if plain {
        input.rest = &text[columns..];
    }
    plain
}

/// Reads a row as one word, or as single digits on one line. Only if the whole grid is on
/// `one_line` may more digits follow those, or a swapped header would pass unseen.
fn read_untidy_row(input: &mut Scanner, row: &mut [u8], one_line: bool) -> Result<(), String> {
    let mut start = input.clone();
    let first = visible(input.word());
    if first.len() == row.len() && all_digits(&first) {
        row.copy_from_slice(&first);
        return Ok(());
    }
    input.rest = start.rest;
    if read_spaced_digits(input, row)
        && (one_line || input.at_line_end() || !all_digits(&visible(input.clone().word())))
    {
        return Ok(());
    }
    let line = visible(start.peek_line());
    let found = if one_line && first.len() > 1 { &first } else { &line };
    let error = start.error(&format!("a row of {} digits", row.len()), found);
    Err(error + &first_non_digit(found, first.len() == 1).unwrap_or_default())
}

/// Names the first cell of a row that is not a digit, since an error quotes only the row's start.
fn first_non_digit(row: &[u8], spaced: bool) -> Option<String> {
    let row = str::from_utf8(row).ok()?;
    let cells: Box<dyn Iterator<Item = &str>> = if spaced {
        Box::new(row.split_whitespace())
    } else {
        Box::new(row.trim_end().matches(|_| true))
    };
    let (cell, column) =
        cells.zip(1..).find(|(cell, _)| !matches!(cell.as_bytes(), [b'0'..=b'9']))?;
    let start: String = cell.chars().take(4).flat_map(char::escape_default).collect();
    Some(format!(" with \"{}\" in column {}", start, column))
}

fn read_spaced_digits(input: &mut Scanner, row: &mut [u8]) -> bool {
    for (column, cell) in row.iter_mut().enumerate() {
        if column > 0 && input.at_line_end() {
            return false;
        }
        match read_digit(input) {
            Some(digit) => *cell = digit,
            None => return false,
        }
    }
    true
}

/// The next word, if it is one digit. Most stand between two spaces, and are matched whole.
fn read_digit(input: &mut Scanner) -> Option<u8> {
    if let [b' ' | b'\t', digit @ b'0'..=b'9', b' ' | b'\t', ..] = *input.rest {
        input.rest = &input.rest[2..];
        return Some(digit);
    }
    match *visible(input.word()) {
        [digit @ b'0'..=b'9'] => Some(digit),
        _ => None,
    }
}

/// The text less any characters of no width, unless it is far too long for a row.
fn visible(text: &[u8]) -> Cow<'_, [u8]> {
    let may_hide_some = text.len() <= 16 * MAX_SIDE && !text.is_ascii();
    match may_hide_some.then(|| str::from_utf8(text)) {
        Some(Ok(text)) => text.replace(|symbol| NO_WIDTH.contains(symbol), "").into_bytes().into(),
        _ => text.into(),
    }
}

/// It has no early exit, so the compiler can vectorise it.
fn all_digits(text: &[u8]) -> bool {
    text.iter().fold(true, |all, byte| all & byte.is_ascii_digit())
}

fn holds_digits(text: &[u8], count: usize) -> bool {
    text.len() >= count && text.iter().copied().filter(u8::is_ascii_digit).nth(count - 1).is_some()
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
