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
        if let Some((value, rest)) = usual_integer(self.rest).filter(|(n, _)| range.contains(n)) {
            self.rest = rest;
            return Ok(value);
        }
        self.number(what, range)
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
