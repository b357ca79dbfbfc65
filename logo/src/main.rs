//! # Logo (Baekjoon 3108)
//!
//! **Problem.** A turtle starts at the origin, pen down, and must draw the outlines of n
//! axis-parallel rectangles and nothing else. How few times must it lift the pen?
//!
//! **Insight.** Outlines that touch form one figure, drawn in one stroke. Count the origin as one
//! more, point-sized outline, and the answer is the number of figures less one. There can be n²
//! crossings, so we must not list them. Sweep a line from west to east, and keep the horizontal
//! edges that it cuts in order of y. A vertical edge joins a whole range of them, and they stay
//! joined. So mark only the *seams*: edges not yet known to be joined to the edge below. A
//! vertical edge visits the seams in its range, and closes them.
//!
//! **Why it is right.** Wherever two outlines meet, a horizontal edge of one meets a vertical edge
//! of the other; if parallel edges overlap, a corner does it. At each x all edges start before any
//! vertical edge is drawn, and end after, so a touch at one point counts. A vertical edge begins
//! on its own outline's bottom edge. Going up, each edge that it crosses is either a seam, which
//! it joins, or already joined to the one before.
//!
//! **Complexity.** A rectangle opens at most four seams, and each visit closes one. With a radix
//! sort and union-find that is O(n α(n)) time, which is linear in practice, and O(n) memory.
#![forbid(unsafe_code)]

use std::mem;

use self::fast_io::Scanner;
use self::union_find::UnionFind;

const MAX_RECTANGLES: i32 = 1_000_000;
const MAX_COORDINATE: i32 = 1_000_000_000;

/// Outline `i` has its west and east edges at `xs[2i]` and `xs[2i + 1]`, and its bottom and top
/// edges at `ys[2i]` and `ys[2i + 1]`. Outline 0 is the origin.
pub struct Drawing {
    xs: Vec<i32>,
    ys: Vec<i32>,
}

fn main() {
    fast_io::run(parse, solve);
}

pub fn parse(input: &mut Scanner) -> Result<Drawing, String> {
    let count: usize = input.number("the number of rectangles", 0..=MAX_RECTANGLES)? as usize;
    let mut drawing: Drawing = Drawing { xs: vec![0; 2 * count + 2], ys: vec![0; 2 * count + 2] };
    for (xs, ys) in drawing.xs.chunks_exact_mut(2).zip(drawing.ys.chunks_exact_mut(2)).skip(1) {
        let (x1, y1): (i32, i32) = (coordinate(input)?, coordinate(input)?);
        let (x2, y2): (i32, i32) = (coordinate(input)?, coordinate(input)?);
        xs.copy_from_slice(&[x1.min(x2), x1.max(x2)]);
        ys.copy_from_slice(&[y1.min(y2), y1.max(y2)]);
    }
    Ok(drawing)
}

pub fn solve(drawing: Drawing) -> i32 {
    let mut sweep: Sweep = Sweep::new(drawing.ys);
    let verticals: Vec<Edge> = sorted(drawing.xs);
    let mut ahead: &[Edge] = &verticals;
    while let Some(first) = ahead.first() {
        let count: usize = ahead.iter().take_while(|edge: &&Edge| edge.at == first.at).count();
        sweep.pass(&ahead[..count]);
        ahead = &ahead[count..];
    }
    sweep.figures.count() - 1
}

#[inline(always)]
fn coordinate(input: &mut Scanner) -> Result<i32, String> {
    input.number("a coordinate", -MAX_COORDINATE..=MAX_COORDINATE)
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
    /// The drawing's `ys`, each replaced by its rank among the distinct ones.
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
        let (ranks, distinct): (Vec<u32>, usize) = rank(ys);
        Sweep {
            figures: UnionFind::new(ranks.len() / 2),
            ranks,
            tracks: vec![Track::default(); distinct],
            live: RankSet::new(distinct),
            seams: RankSet::new(distinct),
        }
    }

    /// Moves the line past the vertical edges at one x.
    fn pass(&mut self, verticals: &[Edge]) {
        for edge in verticals.iter().filter(|edge: &&Edge| edge.is_west()) {
            let (bottom, top): (usize, usize) = self.span(edge.outline());
            self.start_horizontal(edge.outline(), bottom);
            self.start_horizontal(edge.outline(), top);
        }
        for edge in verticals {
            self.draw_vertical(edge.outline());
        }
        for edge in verticals.iter().filter(|edge: &&Edge| !edge.is_west()) {
            let (bottom, top): (usize, usize) = self.span(edge.outline());
            self.end_horizontal(bottom);
            self.end_horizontal(top);
        }
    }

    fn span(&self, outline: usize) -> (usize, usize) {
        (self.ranks[2 * outline] as usize, self.ranks[2 * outline + 1] as usize)
    }

    /// A new track is a stranger to both of its neighbours. An edge that starts on a live track
    /// overlaps what is there.
    #[inline(always)]
    fn start_horizontal(&mut self, outline: usize, rank: usize) {
        let track: &mut Track = &mut self.tracks[rank];
        track.edges += 1;
        if track.edges == 1 {
            track.outline = outline as u32;
            self.live.insert(rank);
            self.seams.insert(rank);
            self.seams.insert(self.live.after(rank));
        } else {
            let figure: usize = self.figures.find(outline).0;
            self.figures.join(figure, track.outline as usize);
        }
    }

    #[inline(always)]
    fn draw_vertical(&mut self, outline: usize) {
        let (bottom, top): (usize, usize) = self.span(outline);
        let mut figure: usize = self.figures.find(outline).0;
        let mut seam: usize = self.seams.after(bottom);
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
pub struct RankSet {
    levels: [Vec<u64>; LEVELS],
}

impl RankSet {
    /// A set for the ranks below `end`. It always holds `end`, so every rank has a successor.
    pub fn new(end: usize) -> RankSet {
        let levels: [Vec<u64>; LEVELS] =
            [6, 12, 18, 24].map(|bits: u32| vec![0; (end >> bits) + 1]);
        let mut set: RankSet = RankSet { levels };
        set.insert(end);
        set
    }

    #[inline(always)]
    pub fn contains(&self, rank: usize) -> bool {
        self.levels[0][rank / 64] & bit(rank) != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, mut index: usize) {
        for level in &mut self.levels {
            let word: u64 = level[index / 64];
            level[index / 64] = word | bit(index);
            if word != 0 {
                return;
            }
            index /= 64;
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, mut index: usize) {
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
    pub fn after(&self, mut index: usize) -> usize {
        for height in 0..LEVELS {
            let later: u64 = self.levels[height][index / 64] >> (index % 64) >> 1;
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

/// Each coordinate's place among the distinct ones, and how many of those there are.
fn rank(coordinates: Vec<i32>) -> (Vec<u32>, usize) {
    let edges: Vec<Edge> = sorted(coordinates);
    let mut ranks: Vec<u32> = vec![0; edges.len()];
    let (mut rank, mut previous): (u32, u32) = (0, 0);
    for edge in edges {
        rank += u32::from(edge.at != previous);
        previous = edge.at;
        ranks[edge.index as usize] = rank;
    }
    (ranks, rank as usize + 1)
}

/// A radix sort, lowest digit first. The judge's coordinates take one pass, and the widest three.
fn sorted(coordinates: Vec<i32>) -> Vec<Edge> {
    let least: i32 = coordinates.iter().copied().fold(0, i32::min);
    let range: i32 = coordinates.iter().copied().fold(0, i32::max) - least;
    let mut edges: Vec<Edge> = coordinates
        .into_iter()
        .enumerate()
        .map(|(index, at): (usize, i32)| Edge { at: (at - least) as u32, index: index as u32 })
        .collect();
    let mut spare: Vec<Edge> = edges.clone();
    for shift in (0..32 - range.leading_zeros()).step_by(DIGIT_BITS as usize) {
        sort_by_digit(&edges, &mut spare, shift);
        mem::swap(&mut edges, &mut spare);
    }
    edges
}

/// A counting sort, which keeps edges with the same digit in their order.
fn sort_by_digit(edges: &[Edge], sorted: &mut [Edge], shift: u32) {
    let mut places: [u32; DIGITS] = [0; DIGITS];
    for edge in edges {
        places[edge.digit(shift)] += 1;
    }
    let mut total: u32 = 0;
    for place in &mut places {
        total += mem::replace(place, total);
    }
    for edge in edges {
        let place: &mut u32 = &mut places[edge.digit(shift)];
        sorted[*place as usize] = *edge;
        *place += 1;
    }
}

// BEGIN COPY common/src/union_find.rs
// Written by `cargo copies`: edit the original, not this.
#[allow(dead_code)]
#[rustfmt::skip]
pub mod union_find {
    //! Disjoint sets, with union by size and path splitting: near-constant amortised time a call.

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
        #[inline(always)]
        pub fn add(&mut self) -> usize {
            self.links.push(-1);
            self.links.len() - 1
        }

        /// Adds one to the size of the set whose root is `root`, for a member that needs no number.
        #[inline(always)]
        pub fn grow(&mut self, root: usize) {
            debug_assert!(self.links[root] < 0);
            self.links[root] -= 1;
        }

        /// The root and the size of the set that holds `item`.
        #[inline(always)]
        pub fn find(&mut self, mut item: usize) -> (usize, i32) {
            let mut link: i32 = self.links[item];
            while link >= 0 {
                let parent: usize = link as usize;
                link = self.links[parent];
                if link >= 0 {
                    self.links[item] = link;
                }
                item = parent;
            }
            (item, -link)
        }

        /// Merges the set whose root is `root` with the set that holds `item`. Returns the new root.
        #[inline(always)]
        pub fn join(&mut self, root: usize, item: usize) -> usize {
            let (other, other_size): (usize, i32) = self.find(item);
            if other == root {
                return root;
            }
            let size: i32 = -self.links[root];
            let (larger, smaller): (usize, usize) =
                if size < other_size { (other, root) } else { (root, other) };
            self.links[larger] = -(size + other_size);
            self.links[smaller] = larger as i32;
            larger
        }

        /// The number of sets, in linear time.
        pub fn count(&self) -> i32 {
            self.links.iter().map(|&link: &i32| i32::from(link < 0)).sum()
        }

        /// The size of the largest set, or 0 if there is none, in linear time.
        pub fn largest(&self) -> i32 {
            -self.links.iter().copied().fold(0, i32::min)
        }
    }
}
// END COPY common/src/union_find.rs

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
