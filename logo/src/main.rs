//! # Logo (Baekjoon 3108)
//!
//! **Problem.** A turtle starts at the origin, pen down, and must draw the outlines of n
//! axis-parallel rectangles and nothing else. How few times must it lift the pen?
//!
//! **Insight.** Outlines that touch form one figure, drawn in one stroke. Count the origin as one
//! more, point-sized outline, and the answer is the number of figures less one. There can be n^2
//! crossings, so we must not list them. Sweep a line from west to east. Each y at which it cuts a
//! horizontal edge is a live *track*. A vertical edge joins a whole range of tracks, and they stay
//! joined. So mark only the *seams*: tracks not yet known to be joined to the live track below. A
//! vertical edge visits the seams in its range, and closes them.
//!
//! **Why it is right.** Wherever two outlines meet, a horizontal edge of one meets a vertical edge
//! of the other; if parallel edges overlap, a corner does it. At each x all edges start before any
//! vertical edge is drawn, and end after, so a touch at one point counts. A vertical edge begins
//! on its own outline's bottom edge. Going up, each track that it crosses is either a seam, which
//! it joins, or already joined to the one before.
//!
//! **Complexity.** A rectangle opens at most four seams, and each visit closes one. With a radix
//! sort and union-find that is O(n alpha(n)) time, which is linear in practice, and O(n) memory.
#![forbid(unsafe_code)]

use std::mem;
use std::ops::RangeInclusive;

use self::fast_io::Scanner;
use self::row_reader::RowReader;
use self::union_find::UnionFind;

const MAX_RECTANGLES: usize = 1_000_000;
const COORDINATES: RangeInclusive<i32> = -1_000_000_000..=1_000_000_000;

/// Outline `i` has its west and east edges at `xs[2i]` and `xs[2i + 1]`, and its bottom and top
/// edges at `ys[2i]` and `ys[2i + 1]`. Outline 0 is the origin.
struct Drawing {
    xs: Vec<i32>,
    ys: Vec<i32>,
}

fn main() {
    fast_io::run(parse, solve);
}

fn parse(input: &mut Scanner) -> Result<Drawing, String> {
    let count = input.number("the number of rectangles", 0..=MAX_RECTANGLES)?;
    let mut drawing = Drawing { xs: vec![0; 2 * count + 2], ys: vec![0; 2 * count + 2] };
    let mut reader = RowReader::default();
    for (xs, ys) in drawing.xs.chunks_exact_mut(2).zip(drawing.ys.chunks_exact_mut(2)).skip(1) {
        let mut corners = [0; 4];
        reader.read(input, &mut corners, "a coordinate", COORDINATES)?;
        let [x1, y1, x2, y2] = corners;
        xs.copy_from_slice(&[x1.min(x2), x1.max(x2)]);
        ys.copy_from_slice(&[y1.min(y2), y1.max(y2)]);
    }
    if let Some(line) = reader.ragged_line() {
        input.warn(format!("line {}: not 4 coordinates, so all are read in order", line));
    }
    Ok(drawing)
}

fn solve(drawing: Drawing) -> i32 {
    let mut sweep = Sweep::new(drawing.ys);
    let verticals = sorted(drawing.xs);
    let mut ahead = &verticals[..];
    while let Some(first) = ahead.first() {
        let count = ahead.iter().position(|edge| edge.at != first.at).unwrap_or(ahead.len());
        sweep.pass(&ahead[..count]);
        ahead = &ahead[count..];
    }
    sweep.figures.count() - 1
}

// ---- The sweep line ----

/// The horizontal edges that the line cuts at one y. They overlap, so they are one figure.
#[derive(Clone, Copy, Default)]
struct Track {
    edges: u32,
    /// Any outline of that figure.
    outline: u32,
}

struct Sweep {
    figures: UnionFind,
    /// The drawing's `ys`, each replaced by a small number that keeps their order.
    ranks: Vec<u32>,
    /// One for each rank.
    tracks: Vec<Track>,
    /// The tracks that hold an edge.
    live: RankSet,
    /// The live tracks not yet known to be joined to the live track below.
    seams: RankSet,
}

impl Sweep {
    fn new(ys: Vec<i32>) -> Sweep {
        let (ranks, end) = rank(ys);
        Sweep {
            figures: UnionFind::new(ranks.len() / 2),
            ranks,
            tracks: vec![Track::default(); end],
            live: RankSet::new(end),
            seams: RankSet::new(end),
        }
    }

    /// Moves the line past the vertical edges at one x.
    fn pass(&mut self, verticals: &[Edge]) {
        for edge in verticals.iter().filter(|edge| edge.is_west()) {
            let (bottom, top) = self.span(edge.outline());
            self.start_horizontal(edge.outline(), bottom);
            self.start_horizontal(edge.outline(), top);
        }
        for edge in verticals {
            self.draw_vertical(edge.outline());
        }
        for edge in verticals.iter().filter(|edge| !edge.is_west()) {
            let (bottom, top) = self.span(edge.outline());
            self.end_horizontal(bottom);
            self.end_horizontal(top);
        }
    }

    fn span(&self, outline: usize) -> (usize, usize) {
        (self.ranks[2 * outline] as usize, self.ranks[2 * outline + 1] as usize)
    }

    /// A new track is not yet joined to either neighbour. An edge that starts on a live track
    /// overlaps what is there.
    #[inline(always)]
    fn start_horizontal(&mut self, outline: usize, rank: usize) {
        let track = &mut self.tracks[rank];
        track.edges += 1;
        if track.edges == 1 {
            track.outline = outline as u32;
            self.live.insert(rank);
            self.seams.insert(rank);
            self.seams.insert(self.live.after(rank));
        } else {
            self.figures.join(outline, track.outline as usize);
        }
    }

    fn draw_vertical(&mut self, outline: usize) {
        let (bottom, top) = self.span(outline);
        let mut figure = outline;
        let mut seam = self.seams.after(bottom);
        while seam <= top {
            figure = self.figures.join(figure, self.tracks[seam].outline as usize);
            self.seams.remove(seam);
            seam = self.seams.after(seam);
        }
    }

    /// The neighbours of a dead track are joined if both were joined to it. So its seam, if it
    /// has one, passes to the track above.
    #[inline(always)]
    fn end_horizontal(&mut self, rank: usize) {
        self.tracks[rank].edges -= 1;
        if self.tracks[rank].edges == 0 {
            self.live.remove(rank);
            if self.seams.contains(rank) {
                self.seams.insert(self.live.after(rank));
                self.seams.remove(rank);
            }
        }
    }
}

// ---- An ordered set of ranks ----

/// Four levels hold 64^4 ranks, and a million rectangles have about two million.
const LEVELS: usize = 4;

/// A tree of 64-bit words. Level 0 has a bit for each rank, and each level above has a bit for
/// each word below that is not zero. Most calls touch one word.
struct RankSet {
    levels: [Vec<u64>; LEVELS],
}

impl RankSet {
    /// A set for the ranks below `end`. It always holds `end`, so every rank has a successor.
    fn new(end: usize) -> RankSet {
        let levels = [6, 12, 18, 24].map(|bits| vec![0; (end >> bits) + 1]);
        let mut set = RankSet { levels };
        set.insert(end);
        set
    }

    fn contains(&self, rank: usize) -> bool {
        self.levels[0][rank / 64] & bit(rank) != 0
    }

    fn insert(&mut self, mut index: usize) {
        for level in &mut self.levels {
            let word = level[index / 64];
            level[index / 64] = word | bit(index);
            if word != 0 {
                return;
            }
            index /= 64;
        }
    }

    #[inline(always)]
    fn remove(&mut self, mut index: usize) {
        for level in &mut self.levels {
            level[index / 64] &= !bit(index);
            if level[index / 64] != 0 {
                return;
            }
            index /= 64;
        }
    }

    /// The least member above a rank: climb until a word has a later bit, then descend by the
    /// first bit of each word.
    #[inline(always)]
    fn after(&self, mut index: usize) -> usize {
        for height in 0..LEVELS {
            let later = self.levels[height][index / 64] >> (index % 64) >> 1;
            if later != 0 {
                index += 1 + later.trailing_zeros() as usize;
                for level in self.levels[..height].iter().rev() {
                    index = 64 * index + level[index].trailing_zeros() as usize;
                }
                return index;
            }
            index /= 64;
        }
        unreachable!("the set holds its end")
    }
}

fn bit(index: usize) -> u64 {
    1 << (index % 64)
}

// ---- Sorting the edges ----

const DIGIT_BITS: u32 = 11;
const DIGITS: usize = 1 << DIGIT_BITS;

#[derive(Clone, Copy)]
struct Edge {
    /// Its coordinate, less the least one.
    at: u32,
    /// Its place in `xs` or `ys`.
    index: u32,
}

impl Edge {
    fn outline(&self) -> usize {
        self.index as usize / 2
    }

    fn is_west(&self) -> bool {
        self.index % 2 == 0
    }

    fn digit(&self, shift: u32) -> usize {
        (self.at >> shift) as usize % DIGITS
    }
}

/// Small numbers in the same order as the coordinates, and a number above them all. Coordinates
/// that lie close together, as the judge's do, are only shifted. Others are sorted and counted off.
fn rank(coordinates: Vec<i32>) -> (Vec<u32>, usize) {
    let (least, range) = extent(&coordinates);
    if range < DIGITS as u32 {
        let shifted = coordinates.into_iter().map(|at| (at - least) as u32);
        return (shifted.collect(), range as usize + 1);
    }
    let edges = sorted(coordinates);
    let mut ranks = vec![0; edges.len()];
    let (mut rank, mut previous) = (0, 0);
    for edge in edges {
        rank += u32::from(edge.at != previous);
        previous = edge.at;
        ranks[edge.index as usize] = rank;
    }
    (ranks, rank as usize + 1)
}

/// A radix sort, lowest digit first. The judge's coordinates take one pass, and the widest three.
fn sorted(coordinates: Vec<i32>) -> Vec<Edge> {
    let (least, range) = extent(&coordinates);
    let mut edges: Vec<Edge> = coordinates
        .into_iter()
        .enumerate()
        .map(|(index, at)| Edge { at: (at - least) as u32, index: index as u32 })
        .collect();
    let mut spare = edges.clone();
    for shift in (0..32 - range.leading_zeros()).step_by(DIGIT_BITS as usize) {
        sort_by_digit(&edges, &mut spare, shift);
        mem::swap(&mut edges, &mut spare);
    }
    edges
}

/// The least coordinate, and how far above it the greatest lies. The origin is always among them.
fn extent(coordinates: &[i32]) -> (i32, u32) {
    let least = coordinates.iter().copied().fold(0, i32::min);
    (least, (coordinates.iter().copied().fold(0, i32::max) - least) as u32)
}

/// A counting sort, which keeps edges with the same digit in their order.
fn sort_by_digit(edges: &[Edge], sorted: &mut [Edge], shift: u32) {
    let mut places = [0; DIGITS];
    for edge in edges {
        places[edge.digit(shift)] += 1;
    }
    let mut total = 0;
    for place in &mut places {
        total += mem::replace(place, total);
    }
    for edge in edges {
        let place = &mut places[edge.digit(shift)];
        sorted[*place as usize] = *edge;
        *place += 1;
    }
}

// Only `cargo test` looks for this module, so the file still builds alone.
#[cfg(test)]
mod tests;

// BEGIN COPY common/src/union_find.rs
// Written by `cargo copies`: edit the original, not this.
#[allow(dead_code)]
#[rustfmt::skip]
pub mod union_find {
    //! Disjoint sets, with union by size and path splitting: near-constant amortised time per call.

    /// Items numbered from 0, in sets. Sizes must add up to less than 2^31, and every method panics
    /// on an item out of range.
    pub struct UnionFind {
        /// An item's parent or, for the root of a set, minus the set's size.
        links: Vec<i32>,
    }

    impl UnionFind {
        /// Puts each of `count` items in a set of its own.
        pub fn new(count: usize) -> UnionFind {
            UnionFind { links: vec![-1; count] }
        }

        /// Adds an item in a set of its own, and returns it.
        pub fn add(&mut self) -> usize {
            self.links.push(-1);
            self.links.len() - 1
        }

        /// Adds one to the size of the set whose root is `root`, for a member that needs no number.
        pub fn grow(&mut self, root: usize) {
            debug_assert!(self.links[root] < 0);
            self.links[root] -= 1;
        }

        /// The root and the size of the set that holds `item`.
        pub fn find(&mut self, mut item: usize) -> (usize, i32) {
            let mut link = self.links[item];
            while link >= 0 {
                let parent = link as usize;
                link = self.links[parent];
                if link >= 0 {
                    self.links[item] = link;
                }
                item = parent;
            }
            (item, -link)
        }

        /// Merges the sets that hold two items, and returns the root of the result.
        pub fn join(&mut self, one: usize, other: usize) -> usize {
            let ((one, one_size), (other, other_size)) = (self.find(one), self.find(other));
            let (larger, smaller) = if one_size < other_size { (other, one) } else { (one, other) };
            if larger != smaller {
                self.links[larger] = -(one_size + other_size);
                self.links[smaller] = larger as i32;
            }
            larger
        }

        /// The number of sets, in linear time.
        pub fn count(&self) -> i32 {
            self.links.iter().map(|&link| i32::from(link < 0)).sum()
        }

        /// The size of the largest set, or 0 if there is none, in linear time.
        pub fn largest(&self) -> i32 {
            -self.links.iter().copied().fold(0, i32::min)
        }
    }
}
// END COPY common/src/union_find.rs

// BEGIN COPY common/src/row_reader.rs
// Written by `cargo copies`: edit the original, not this.
#[allow(dead_code)]
#[rustfmt::skip]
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
