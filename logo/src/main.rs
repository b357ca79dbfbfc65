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
//! vertical edge is drawn, and end after, so a touch at one point counts. So it is enough that each
//! vertical edge ends up joined to every edge on each track that it crosses. That follows from two
//! rules: *the edges on a track are joined*, and *a live track is a seam, or is joined to the live
//! track below.* Each of the four events keeps them true:
//!
//! - A track starts. It and the track above have a new neighbour below, so both become seams.
//! - An edge starts on a track that is already live. The line cuts it and the edges there at one
//!   point, so it is joined to them. No track has a new neighbour, so the seams stay as they are.
//! - A vertical edge is drawn. It begins on its own outline's bottom edge. Going up, each track
//!   that it crosses is a seam, which it joins, or by the second rule is joined to the one before.
//!   Now they are all one figure, so those seams can close.
//! - A track ends, and the tracks above and below it become neighbours. If it was no seam, it was
//!   joined to the one below, so whatever was joined to it is too. If it was a seam, that is not
//!   known, so the track above becomes one.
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
    input.finish();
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
// Written by `cargo copies` (checksum 2a9b92a8): edit the original, not this.
#[allow(dead_code)]
#[cfg_attr(all(unix, windows), rustfmt::skip)]
pub mod union_find {
    //! Disjoint sets, with union by size and path splitting: near-constant amortised time per call.

    /// Items numbered from 0, in sets. There must be fewer than 2^31, and every method panics on an
    /// item out of range.
    pub struct UnionFind {
        /// An item's parent or, for the root of a set, minus the set's size.
        links: Vec<i32>,
    }

    impl UnionFind {
        /// Puts each of `count` items in a set of its own.
        pub fn new(count: usize) -> UnionFind {
            UnionFind { links: vec![-1; count] }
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
    }
}
// END COPY common/src/union_find.rs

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
