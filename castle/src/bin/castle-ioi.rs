//! # Castle, naming the wall (Luogu P1457, the USACO training form)
//!
//! **Problem.** As in castle, with a fourth line: the wall to remove, as `row column N` or
//! `row column E`. Among the best walls take the westmost cell, then the southmost, then N.
//!
//! **Insight.** The castle solution, copied whole below, finds the rooms and the best merged area.
//! What is left is to walk the walls in the order of the tie-break, and stop at the first that
//! gives that area.
//!
//! **Why it is right.** Each inner wall is the north or east side of exactly one cell, so the walk
//! meets every wall once, and the preferred ones first. With two rooms some wall parts them, so
//! the walk finds one.
//!
//! **Complexity.** That of castle: the walk is one more pass over the cells.
#![forbid(unsafe_code)]

use self::castle::fast_io::{self, Scanner};
use self::castle::union_find::UnionFind;
use self::castle::{Answer, Rooms};

fn main() {
    fast_io::run(parse, solve);
}

/// Finds the rooms too, since a castle with only one is bad input here.
pub fn parse(input: &mut Scanner) -> Result<Rooms, String> {
    let mut header: Scanner = input.clone();
    let rooms: Rooms = castle::parse(input)?.rooms();
    if rooms.sets.count() == 1 {
        header.word();
        return Err(format!(
            "line {}: expected at least two rooms, found one room and so no wall to remove",
            header.line()
        ));
    }
    Ok(rooms)
}

pub fn solve(mut rooms: Rooms) -> String {
    let answer: Answer = rooms.survey();
    let (row, column, side): (usize, usize, char) = first_wall(&mut rooms, &answer);
    format!("{}\n{} {} {}", answer, row + 1, column + 1, side)
}

/// The preferred wall among those whose removal makes the largest room.
fn first_wall(rooms: &mut Rooms, answer: &Answer) -> (usize, usize, char) {
    let Rooms { width, ref labels, ref mut sets }: Rooms = *rooms;
    let height: usize = labels.len() / width;
    for column in 0..width {
        for row in (0..height).rev() {
            let cell: usize = row * width + column;
            let (room, area): (usize, i32) = sets.find(labels[cell] as usize);
            let wanted: i32 = answer.merged - area;
            // No room is that large, so this one is too small to be in the best pair.
            if wanted > answer.largest {
                continue;
            }
            if row > 0 && is_partner(sets, labels[cell - width], room, wanted) {
                return (row, column, 'N');
            }
            if column + 1 < width && is_partner(sets, labels[cell + 1], room, wanted) {
                return (row, column, 'E');
            }
        }
    }
    unreachable!("some wall gave the best area")
}

/// Whether `label` belongs to a room other than `room`, and of the `wanted` area.
#[inline(always)]
fn is_partner(sets: &mut UnionFind, label: u32, room: usize, wanted: i32) -> bool {
    let (other, area): (usize, i32) = sets.find(label as usize);
    area == wanted && other != room
}

// BEGIN COPY castle/src/main.rs
// Written by `cargo copies`: edit the original, not this.
#[allow(dead_code)]
#[rustfmt::skip]
pub mod castle {
    //! # Castle (Baekjoon 2234; IOI 1994, "The Castle")
    //!
    //! **Problem.** Each cell of a grid lists its walls. Count the rooms, find the largest, and find
    //! the largest room that removing one wall can make.
    //!
    //! **Insight.** A flood fill queues every cell and looks four ways from it. Reading the cells in
    //! order needs only two looks, west and north, and no queue: a cell starts a room, or extends
    //! one, or shows that two rooms are the same. Union-find keeps track of the rooms and their areas.
    //! Removing a wall merges the rooms on its two sides, so the third answer is the largest sum of
    //! areas over neighbouring cells in different rooms.
    //!
    //! **Why it is right.** Every gap between two cells is on the west or north side of the later
    //! one, so the scan joins exactly the cells that are connected. Neighbours in different rooms
    //! always have a wall between them, and any other wall changes nothing when it goes. So comparing
    //! every pair of neighbours tries every wall that matters.
    //!
    //! **Complexity.** O(n α(n)) time for n cells, which is linear in practice, and O(n) memory.
    #![forbid(unsafe_code)]

    use std::fmt;
    use std::mem;

    use self::fast_io::Scanner;
    use self::union_find::UnionFind;

    const MAX_SIDE: i32 = 5_000;

    const WEST: u8 = 1;
    const NORTH: u8 = 2;
    const EAST: u8 = 4;
    const SOUTH: u8 = 8;

    /// The cells' walls, row by row. A cell's west and north bits are the whole truth about those two
    /// walls, on the border too.
    pub struct Castle {
        width: usize,
        cells: Vec<u8>,
    }

    pub struct Answer {
        rooms: i32,
        pub largest: i32,
        pub merged: i32,
    }

    fn main() {
        fast_io::run(parse, solve);
    }

    pub fn parse(input: &mut Scanner) -> Result<Castle, String> {
        let width: usize = input.number("the number of columns", 1..=MAX_SIDE)? as usize;
        let height: usize = input.number("the number of rows", 1..=MAX_SIDE)? as usize;
        let mut castle: Castle = Castle { width, cells: vec![0; width * height] };
        read_cells(input, &mut castle.cells)?;
        castle.close_border();
        if let Some(cell) = castle.settle_disputes() {
            input.warn(format!(
                "the cell at row {}, column {} and a neighbour disagree about their wall, so it \
                 stands (is the header swapped? it is columns first, then rows)",
                cell / width + 1,
                cell % width + 1
            ));
        }
        Ok(castle)
    }

    pub fn solve(castle: Castle) -> Answer {
        castle.rooms().survey()
    }

    // ---- Finding the rooms ----

    /// Each cell has a label, row by row, and the labels of one room are one set.
    pub struct Rooms {
        pub width: usize,
        pub labels: Vec<u32>,
        pub sets: UnionFind,
    }

    impl Castle {
        pub fn rooms(&self) -> Rooms {
            let mut sets: UnionFind = UnionFind::new(0);
            let mut labels: Vec<u32> = Vec::with_capacity(self.cells.len());
            let mut row: Vec<u32> = vec![0; self.width];
            for cells in self.cells.chunks_exact(self.width) {
                label_row(cells, &mut row, &mut sets);
                labels.extend_from_slice(&row);
            }
            Rooms { width: self.width, labels, sets }
        }
    }

    /// Turns the labels of the row above into those of this row, and adds its cells to the areas.
    #[inline(never)]
    fn label_row(cells: &[u8], labels: &mut [u32], sets: &mut UnionFind) {
        // The root of the room of the cell just seen.
        let mut room: usize = 0;
        for (&walls, label) in cells.iter().zip(labels) {
            let north: usize = *label as usize;
            if walls & WEST == 0 {
                sets.grow(room);
                if walls & NORTH == 0 && north != room {
                    room = sets.join(room, north);
                }
            } else if walls & NORTH == 0 {
                room = sets.find(north).0;
                sets.grow(room);
            } else {
                room = sets.add();
            }
            *label = room as u32;
        }
    }

    // ---- Comparing neighbours ----

    /// The room and its area for each cell of a row. Two plain arrays let the compiler compare
    /// several cells in one instruction.
    #[derive(Clone)]
    struct Row {
        rooms: Vec<u32>,
        areas: Vec<i32>,
    }

    impl Rooms {
        pub fn survey(&mut self) -> Answer {
            let largest: i32 = self.sets.largest();
            // With one room there is nothing to merge, and the room stays as it is.
            let mut merged: i32 = largest;
            // Above the first row lie rooms of no area, so merging with them gains nothing.
            let mut above: Row = Row { rooms: vec![0; self.width], areas: vec![0; self.width] };
            let mut row: Row = above.clone();
            for labels in self.labels.chunks_exact(self.width) {
                row.look_up(labels, &mut self.sets);
                merged = merged.max(row.best_merge(&row, 1)).max(row.best_merge(&above, 0));
                mem::swap(&mut row, &mut above);
            }
            Answer { rooms: self.sets.count(), largest, merged }
        }
    }

    impl Row {
        #[inline(never)]
        fn look_up(&mut self, labels: &[u32], sets: &mut UnionFind) {
            for ((&label, room), area) in labels.iter().zip(&mut self.rooms).zip(&mut self.areas) {
                let (root, size): (usize, i32) = sets.find(label as usize);
                *room = root as u32;
                *area = size;
            }
        }

        /// The largest merger of a cell with the one `shift` columns further east in `other`.
        fn best_merge(&self, other: &Row, shift: usize) -> i32 {
            let count: usize = self.rooms.len() - shift;
            let (rooms, areas): (&[u32], &[i32]) = (&self.rooms[..count], &self.areas[..count]);
            let (other_rooms, other_areas): (&[u32], &[i32]) =
                (&other.rooms[shift..][..count], &other.areas[shift..][..count]);
            let mut best: i32 = 0;
            for x in 0..count {
                let sum: i32 = areas[x] + other_areas[x];
                best = best.max(if rooms[x] == other_rooms[x] { 0 } else { sum });
            }
            best
        }
    }

    impl fmt::Display for Answer {
        fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
            write!(out, "{}\n{}\n{}", self.rooms, self.largest, self.merged)
        }
    }

    // ---- Reading the cells ----

    fn read_cells(input: &mut Scanner, cells: &mut [u8]) -> Result<(), String> {
        let mut done: usize = 0;
        while done < cells.len() {
            cells[done] = input.number("a cell's walls", 0..=15)? as u8;
            done += 1 + read_plain_cells(input, &mut cells[done + 1..]);
        }
        Ok(())
    }

    /// Reading is a large share of the work, so the two usual spellings of a cell are matched whole.
    /// Both are valid by their form alone. Stops at anything else, and says how many cells it read.
    #[inline(never)]
    fn read_plain_cells(input: &mut Scanner, cells: &mut [u8]) -> usize {
        let mut rest: &[u8] = input.rest.strip_prefix(b" ").unwrap_or(input.rest);
        let mut done: usize = 0;
        while let (Some(cell), &[first, second, third, ..]) = (cells.get_mut(done), rest) {
            if let b' ' | b'\n' = second {
                if !first.is_ascii_digit() {
                    break;
                }
                *cell = first - b'0';
                rest = &rest[2..];
            } else if let (b'1', b'0'..=b'5', b' ' | b'\n') = (first, second, third) {
                *cell = 10 + (second - b'0');
                rest = &rest[3..];
            } else {
                break;
            }
            done += 1;
        }
        input.rest = rest;
        done
    }

    impl Castle {
        /// The south border is left as it is, since nothing looks at it.
        fn close_border(&mut self) {
            for cell in &mut self.cells[..self.width] {
                *cell |= NORTH;
            }
            for row in self.cells.chunks_exact_mut(self.width) {
                row[0] |= WEST;
                row[row.len() - 1] |= EAST;
            }
        }

        /// Raises each wall that only one side names, and returns the first cell with such a wall.
        /// The end of a row and the start of the next always agree, since the border is closed.
        fn settle_disputes(&mut self) -> Option<usize> {
            let across: Option<usize> = settle(&mut self.cells, 1, WEST);
            let down: Option<usize> = settle(&mut self.cells, self.width, NORTH);
            across.into_iter().chain(down).min()
        }
    }

    /// Settles each cell's `wall` with the cell `step` before it. The check for any dispute has no
    /// early exit, so it vectorises, and the rest seldom runs.
    fn settle(cells: &mut [u8], step: usize, wall: u8) -> Option<usize> {
        let mut disputes: u8 = 0;
        for (&before, &cell) in cells.iter().zip(&cells[step..]) {
            disputes |= seen_from_behind(before) ^ cell;
        }
        if disputes & wall == 0 {
            return None;
        }
        let mut first: Option<usize> = None;
        for cell in step..cells.len() {
            if (seen_from_behind(cells[cell - step]) ^ cells[cell]) & wall != 0 {
                first = first.or(Some(cell - step));
                cells[cell] |= wall;
            }
        }
        first
    }

    /// A cell's east and south walls as its neighbours name them: west and north.
    fn seen_from_behind(walls: u8) -> u8 {
        (walls & (EAST | SOUTH)) >> 2
    }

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
}
// END COPY castle/src/main.rs
