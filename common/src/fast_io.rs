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
///
/// ```
/// use common::fast_io::scan;
///
/// let (age, warnings) = scan(b"42\nmore", |input| input.number("an age", 0..=150)).unwrap();
/// assert_eq!(age, 42);
/// assert_eq!(warnings, ["line 2: ignored the data after the last value"]);
/// ```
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
    ///
    /// ```
    /// let error = common::fast_io::scan(b"\n1.5", |input| input.number("a side", 1..=9));
    /// assert_eq!(error.unwrap_err(), r#"line 2: expected a side from 1 to 9, found "1.5""#);
    /// ```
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
