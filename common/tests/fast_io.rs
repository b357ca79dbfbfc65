//! Numbers, errors and warnings.

use common::fast_io::{scan, Scanner, NO_WIDTH};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn number(text: &str) -> Result<i32, String> {
    scan(text.as_bytes(), |input| input.number("a number", -1_000_000_000..=1_000_000_000))
        .map(|(value, _)| value)
}

#[test]
fn numbers_of_every_length_read_back() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for bound in (0..=9).map(|power| 10_i32.pow(power)) {
        for value in (0..100).map(|_| rng.random_range(-bound..=bound)).chain([bound, -bound]) {
            assert_eq!(number(&value.to_string()), Ok(value));
        }
    }
}

#[test]
fn signs_and_leading_zeros_are_read() {
    let long = "000000000000000000007";
    for (word, value) in [("+7", 7), ("-0", 0), ("\u{2212}7", -7), ("007", 7), (long, 7)] {
        assert_eq!(number(word), Ok(value));
    }
}

#[test]
fn other_words_are_not_numbers() {
    for word in ["", "-", "--1", "1-", "1.5", "1,", "1e3", "1000000001", "4294967297"] {
        assert!(number(word).is_err(), "{word}");
    }
}

#[test]
fn a_number_must_be_in_range() {
    let result = scan(b" 10            ", |input| input.number("a digit", 0..=9));
    assert_eq!(result.unwrap_err(), "line 1: expected a digit from 0 to 9, found \"10\"");
}

#[test]
fn a_number_has_the_type_of_its_range() {
    let (numbers, _) = scan(b"-9223372036854775808 18446744073709551615 -0 255", |input| {
        let wide = (input.number("i64", i64::MIN..=0)?, input.number("u64", 0..=u64::MAX)?);
        Ok((wide, input.number("usize", 0..=9_usize)?, input.number("u8", 0..=u8::MAX)?))
    })
    .unwrap();
    assert_eq!(numbers, ((i64::MIN, u64::MAX), 0, 255));
    assert!(scan(b"18446744073709551616", |input| input.number("u64", 0..=u64::MAX)).is_err());
    assert!(scan(b"-1", |input| input.number("u64", 0..=u64::MAX)).is_err());
}

#[test]
fn every_kind_of_line_break_counts_once() {
    assert!(number("\n\r\n\r\r\n\n x").unwrap_err().starts_with("line 6: "));
}

#[test]
fn lines_and_words_are_told_apart() {
    let (seen, warnings) = scan("\u{feff}\n a\u{a0}bc \rd\x1a".as_bytes(), |input| {
        let mut seen = Vec::new();
        for _ in 0..3 {
            let (line, word) = (input.peek_line().len(), input.word().len());
            seen.push((line, word, input.at_line_end(), input.line()));
        }
        Ok(seen)
    })
    .unwrap();
    assert_eq!(seen, [(6, 1, false, 2), (3, 2, true, 2), (1, 1, true, 3)]);
    assert!(warnings.is_empty());
}

#[test]
fn warnings_come_in_order() {
    let ((), warnings) = scan(b"\nleft", |input| {
        input.warn("first".into());
        input.finish();
        Ok(())
    })
    .unwrap();
    assert_eq!(warnings, ["first", "line 2: ignored the data after the last value"]);
}

#[test]
fn a_parser_may_stop_early_in_silence() {
    let read = scan(b"3\n1 0 2\n", |input| {
        for _ in 0..input.read::<usize>()? {
            if input.read::<i32>()? == 0 {
                return Ok("YES");
            }
        }
        Ok("NO")
    });
    assert_eq!(read, Ok(("YES", vec![])));
}

#[test]
fn read_takes_any_type() {
    let read = scan("7 \u{2212}2.5 -0 \u{2212} a\u{200d}\u{2212}b true".as_bytes(), |input| {
        let numbers: (usize, f64, u8) = (input.read()?, input.read()?, input.read()?);
        Ok((numbers, input.read::<char>()?, input.read::<String>()?, input.read::<bool>()?))
    });
    assert_eq!(read.unwrap().0, ((7, -2.5, 0), '\u{2212}', "a\u{200d}\u{2212}b".into(), true));
}

#[test]
fn read_fails_with_its_line() {
    let error = scan(b"\n-0", |input| input.read::<char>()).unwrap_err();
    assert_eq!(error, r#"line 2: expected a value of type char, found "-0""#);
    let error = scan(b"\n \n", |input| input.read::<String>()).unwrap_err();
    assert!(error.starts_with("line 3: ") && error.ends_with("found the end of the input"));
    let error = scan(b"caf\xe9", |input| input.read::<String>()).unwrap_err();
    assert!(error.ends_with("found text that is not UTF-8; save the file as UTF-8"));
}

#[test]
fn a_character_of_no_width_never_splits_a_number() {
    for unseen in NO_WIDTH.chars() {
        let text = "-12 \n34".replace("", &unseen.to_string()) + &" ".repeat(30);
        let read = scan(text.as_bytes(), |input| {
            let numbers = [input.integer("n", -99..=99)?, input.read()?];
            Ok((numbers, input.at_end()))
        });
        assert_eq!(read.unwrap().0, ([-12, 34], true), "{unseen:?}");
    }
}

#[test]
fn exactly_128_mib_is_allowed() {
    let mut text = vec![b' '; 128 << 20];
    text[0] = b'x';
    assert_eq!(scan(&text, |_| Err::<(), _>("parsed".into())).unwrap_err(), "parsed");
    for _ in 0..2 {
        text.push(b' ');
        assert!(scan(&text, |_| Ok(())).unwrap_err().contains("128 MiB"));
    }
}

/// Reads on past any error, and notes each result with the length of the text that is left.
fn read_all<N>(
    input: &mut Scanner,
    read: impl Fn(&mut Scanner) -> Result<N, String>,
) -> Vec<(Result<N, String>, usize)> {
    let mut seen = Vec::new();
    while seen.last().map_or(true, |&(_, left)| left > 0) {
        seen.push((read(input), input.rest.len()));
    }
    seen
}

/// `integer` must do just what `number` does, for every integer type and for a narrow range.
fn check_integer(text: &[u8]) {
    macro_rules! check {
        ($($range:expr),+) => {$(
            assert_eq!(
                scan(text, |input| Ok(read_all(input, |input| input.integer("n", $range)))),
                scan(text, |input| Ok(read_all(input, |input| input.number("n", $range)))),
                "{:?} in {:?}", String::from_utf8_lossy(text), $range
            );
        )+};
    }
    check!(i8::MIN..=i8::MAX, i16::MIN..=i16::MAX, i32::MIN..=i32::MAX, i64::MIN..=i64::MAX);
    check!(0..=u8::MAX, 0..=u16::MAX, 0..=u32::MAX, 0..=u64::MAX, 0..=usize::MAX);
    check!(i128::MIN..=i128::MAX, 0..=u128::MAX, isize::MIN..=isize::MAX, -9..=99, 5..=7_u8);
}

#[test]
fn integer_agrees_with_number_at_every_bound_and_near_the_end() {
    let powers = [0, 7, 8, 15, 16, 31, 32, 63, 64, 65].map(|bits| 1_i128 << bits);
    for bound in powers.into_iter().chain([10_i128.pow(18), 10_i128.pow(19), 10_i128.pow(20)]) {
        for (value, spaces) in (bound - 1..=bound + 1).flat_map(|n| (0..23).map(move |k| (n, k))) {
            for sign in ["", "-", "+", "0", "-0"] {
                check_integer(format!(" {sign}{value}{:spaces$}", "").as_bytes());
            }
        }
    }
}

#[test]
fn integer_agrees_with_number_on_mangled_text() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..2000 {
        let mut text = Vec::new();
        for _ in 0..rng.random_range(1..8) {
            text.extend((rng.random::<i64>() >> rng.random_range(0..64)).to_string().bytes());
            text.extend([" ", "\n", "\r\n", " \t"].choose(&mut rng).unwrap().bytes());
        }
        for _ in 0..rng.random_range(0..4) {
            let at = rng.random_range(0..text.len());
            text[at] = *b"09/:-+. \x0b\x0c\x1a\0\xb0\xff".choose(&mut rng).unwrap();
        }
        check_integer(&text);
    }
}

#[test]
fn number_reads_floats() {
    assert_eq!(scan(b"-2.5e1", |input| input.number("x", -99.0..=99.0)).unwrap().0, -25.0);
}

#[test]
fn a_number_may_have_more_than_20_characters() {
    let float = scan(b"-0.012345678901234567", |input| input.number("x", -1.0..=1.0));
    assert_eq!(float.unwrap().0, -0.012345678901234567);
    let wide = scan(b"100000000000000000000", |input| input.integer("n", 0..=i128::MAX));
    assert_eq!(wide.unwrap().0, 10_i128.pow(20));
}

#[test]
fn a_run_of_30_mb_of_digits_is_read_or_refused_with_a_short_quote() {
    let (nines, zeros) = (vec![b'9'; 30_000_000], vec![b'0'; 30_000_000]);
    let found = r#"from 0 to 1, found "99999999999999999999..." (30000000 bytes)"#;
    assert!(scan(&nines, |input| input.integer("n", 0..=1)).unwrap_err().ends_with(found));
    assert!(scan(&nines, |input| input.number("x", 0.0..=1.0)).unwrap_err().ends_with(found));
    assert_eq!(scan(&zeros, |input| input.integer("n", 0..=1)).unwrap().0, 0);
}

#[test]
fn at_end_looks_past_white_space_and_reads_nothing() {
    let read = scan(b"1\n\n 2 \r\n\n", |input| {
        let mut numbers = Vec::new();
        while !input.at_end() {
            numbers.push(input.integer("a digit", 0..=9)?);
        }
        Ok((numbers, input.rest.len()))
    });
    assert_eq!(read.unwrap().0, (vec![1, 2], 4));
}
