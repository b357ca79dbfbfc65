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
///
/// ```
/// use common::fast_io::scan;
///
/// let (age, warnings) = scan(b"42\nmore", |input| input.number("an age", 0..=150)).unwrap();
/// assert_eq!(age, 42);
/// assert_eq!(warnings, ["line 2: ignored the data after the last value"]);
/// ```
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
    ///
    /// ```
    /// let read = common::fast_io::scan(b"-42", |input| input.integer("a step", -99..=99_i64));
    /// assert_eq!(read.unwrap().0, -42);
    /// ```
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
    ///
    /// ```
    /// let error = common::fast_io::scan(b"\n1.5", |input| input.number("a side", 1..=9));
    /// assert_eq!(error.unwrap_err(), r#"line 2: expected a side from 1 to 9, found "1.5""#);
    /// ```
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
    ///
    /// ```
    /// let read = common::fast_io::scan(b"2\n  indented\n\n", |input| {
    ///     let count = input.integer("a count", 0..=9)?;
    ///     Ok((0..=count).map(|_| input.next_line().map(<[u8]>::len)).collect::<Vec<_>>())
    /// });
    /// assert_eq!(read.unwrap().0, [Some(10), Some(0), None]);
    /// ```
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
