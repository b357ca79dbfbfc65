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
    ///
    /// ```
    /// let error = common::fast_io::scan(b"\n-1", |input| input.read::<u8>());
    /// assert_eq!(error.unwrap_err(), r#"line 2: expected a value of type u8, found "-1""#);
    /// ```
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
    ///
    /// ```
    /// let error = common::fast_io::scan(b"\n1.5", |input| input.number("a side", 1..=9));
    /// assert_eq!(error.unwrap_err(), r#"line 2: expected a side from 1 to 9, found "1.5""#);
    /// ```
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
    ///
    /// ```
    /// let read = common::fast_io::scan(b"-42", |input| input.integer("a step", -99..=99_i64));
    /// assert_eq!(read.unwrap().0, -42);
    /// ```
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
    ///
    /// ```
    /// let read = common::fast_io::scan(b"2\n  indented\n\n", |input| {
    ///     let count = input.read()?;
    ///     Ok((0..=count).map(|_| input.next_line().map(<[u8]>::len)).collect::<Vec<_>>())
    /// });
    /// assert_eq!(read.unwrap().0, [Some(10), Some(0), None]);
    /// ```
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
