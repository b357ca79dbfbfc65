//! Words and lines come back as the input has them.

use std::iter;

use common::fast_io::{scan, Scanner};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const MARK: &[u8] = "\u{feff}".as_bytes();

fn lines(text: &[u8]) -> Vec<Vec<u8>> {
    let read = scan(text, |input| Ok(iter::from_fn(|| input.next_line()).map(Vec::from).collect()));
    read.unwrap().0
}

fn words(text: &[u8]) -> Vec<Vec<u8>> {
    let read = scan(text, |input| {
        let words = iter::repeat_with(|| input.word()).take_while(|word| !word.is_empty());
        Ok(words.map(Vec::from).collect())
    });
    read.unwrap().0
}

fn all_lines(input: &mut Scanner) -> Result<Vec<String>, String> {
    let lines = iter::from_fn(|| input.next_line());
    Ok(lines.map(|line| String::from_utf8_lossy(line).into_owned()).collect())
}

#[test]
fn next_line_keeps_indents_and_blank_lines() {
    let lines = ["", "  Hello", " ", "", "\tJudge  ", "."];
    for line_break in ["\n", "\r\n", "\r"] {
        for end in ["", line_break] {
            let text = lines.join(line_break) + end;
            assert_eq!(scan(text.as_bytes(), all_lines).unwrap().0, lines, "{text:?}");
        }
    }
    assert!(scan(b"", all_lines).unwrap().0.is_empty());
    assert_eq!(scan(b"a\n\r\r\n\n", all_lines).unwrap().0, ["a", "", "", ""]);
}

#[test]
fn next_line_after_a_count_needs_no_dummy_call() {
    for (text, lines) in [
        ("2\n a\nb\n", &[" a", "b"][..]),
        ("2 \t\r\n\r\n b", &["", " b"]),
        ("2 and more \nb", &[" and more ", "b"]),
        ("2\n", &[]),
        ("2  ", &[]),
    ] {
        let read = scan(text.as_bytes(), |input| {
            input.integer("a count", 0..=9)?;
            all_lines(input)
        });
        assert_eq!(read.unwrap().0, lines, "{text:?}");
    }
}

#[test]
fn a_line_comes_back_byte_for_byte() {
    let utf_8 =
        ["가\u{3000}나", "a\u{a0}b", "3 \u{2212} 1", "👩\u{200d}💻", "\u{200b}", "a\u{200b}"];
    let (latin_1, gbk) = (b"\xc2\xa0 \xc2\x85 caf\xe9", b"\xce\xef\xbb\xbf\xd1\xf8");
    for line in utf_8.map(str::as_bytes).into_iter().chain([&latin_1[..], gbk]) {
        assert_eq!(lines(&[line, b"\n", line].concat()), [line, line]);
    }
}

#[test]
fn any_bytes_come_back_whole_apart_from_line_breaks_and_the_two_marks() {
    let odd = "\n\n\r \u{1a}\u{85}\u{a0}\u{200b}\u{2028}\u{2212}\u{3000}\u{feff}";
    let odd = Vec::from_iter(odd.chars().map(String::from));
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..20_000 {
        let mut text = Vec::new();
        for _ in 0..rng.random_range(0..12) {
            if rng.random() {
                text.push(rng.random());
            } else {
                text.extend(odd.choose(&mut rng).unwrap().bytes());
            }
        }
        let inner = text.strip_prefix(MARK).unwrap_or(&text);
        let mut left = inner.strip_suffix(b"\x1a").unwrap_or(inner);
        for line in lines(&text) {
            assert!(!left.is_empty() && !line.contains(&b'\n') && !line.contains(&b'\r'));
            left = match left.strip_prefix(&line[..]) {
                Some([b'\r', b'\n', rest @ ..] | [b'\r' | b'\n', rest @ ..] | rest @ []) => rest,
                _ => panic!("{text:?} gave {line:?}"),
            };
        }
        assert!(left.is_empty(), "{text:?}");
    }
}

#[test]
fn a_word_keeps_every_character_that_is_not_white_space() {
    for symbol in '\0'..='\u{10100}' {
        let text = format!(" {symbol}a{symbol}b");
        let expected = if symbol.is_whitespace() { vec!["a", "b"] } else { vec![&text[1..]] };
        assert!(words(text.as_bytes()).iter().eq(expected.iter().map(|word| word.as_bytes())));
    }
}

#[test]
fn a_word_need_not_be_utf_8() {
    let (one, other) = (&b"\xbc\xf6\xa0\x85"[..], &b"\xce\xef\xbb\xbf\xe2\x80"[..]);
    assert_eq!(words(&[one, "\u{3000}".as_bytes(), other].concat()), [one, other]);
}

#[test]
fn a_space_of_no_width_after_a_word_or_alone_is_no_part_of_any() {
    for unseen in ["\u{200b}", "\u{200b}\u{200b}"] {
        let text = format!("a{unseen}\r\n{unseen}\nb {unseen}\nc{unseen}");
        assert_eq!(words(text.as_bytes()), [b"a", b"b", b"c"]);
    }
    assert_eq!(words("a\u{200d} b".as_bytes()), ["a\u{200d}".as_bytes(), b"b"]);
}
