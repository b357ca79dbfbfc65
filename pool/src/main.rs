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

use std::mem;

use self::fast_io::Scanner;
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
    let first = input.word();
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
    let line = start.peek_line();
    let found = if one_line && first.len() > 1 { first } else { line };
    let error = start.error(&format!("a row of {} digits", row.len()), found);
    Err(error + &first_non_digit(found, first.len() == 1).unwrap_or_default())
}

/// Names the first cell of a row that is not a digit, since an error quotes only the row's start.
fn first_non_digit(row: &[u8], spaced: bool) -> Option<String> {
    // The row may be a whole file of other bytes, which would triple in size as text.
    let row = String::from_utf8_lossy(&row[..row.len().min(16 * MAX_SIDE)]);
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
        match *input.word() {
            [digit @ b'0'..=b'9'] => *cell = digit,
            _ => return false,
        }
    }
    true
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
// Written by `cargo copies`: edit the original, not this.
#[allow(dead_code)]
#[rustfmt::skip]
pub mod planes {
    //! Turns 64 small values into four words, so that one instruction can work on 64 cells.

    /// Word `k` holds bit `k` of each value, with the first value in its lowest bit.
    pub type Planes = [u64; 4];

    /// The planes of the low four bits of 64 bytes, taken eight at a time.
    pub fn to_planes(values: &[u8]) -> Planes {
        let mut planes = [0; 4];
        for (group, eight) in values[..64].chunks_exact(8).enumerate() {
            let mut bytes = [0; 8];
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
}
// END COPY common/src/planes.rs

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
