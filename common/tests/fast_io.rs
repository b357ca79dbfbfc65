use common::fast_io::scan;
use rand::rngs::ChaCha8Rng;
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
    for (word, value) in
        [("+7", 7), ("-0", 0), ("\u{2212}7", -7), ("007", 7), ("00000000000000000007", 7)]
    {
        assert_eq!(number(word), Ok(value));
    }
}

#[test]
fn other_words_are_not_numbers() {
    let long = "000000000000000000007";
    for word in ["", "-", "--1", "1-", "1.5", "1,", "1e3", "1000000001", "4294967297", long] {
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
        Ok(())
    })
    .unwrap();
    assert_eq!(warnings, ["first", "line 2: ignored the data after the last value"]);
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
