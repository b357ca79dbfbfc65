//! `read` gives what `str::parse` gives, whether or not a number takes the fast path.

use std::any::type_name;
use std::fmt::Debug;
use std::str::FromStr;

use common::fast_io::scan;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const SIGNS: [&str; 3] = ["", "-", "+"];
const GAPS: [&str; 6] = ["", " ", "\n", "\r\n", " \t", "\n\n "];

/// The value or the error, and the place after it, for a word between these two texts.
fn check_as<T: FromStr + PartialEq + Debug + 'static>(before: &str, word: &str, after: &str) {
    // Unlike std, the scanner takes -0 for an unsigned type too.
    let plain = if word.parse() == Ok(0_i128) { "0" } else { word };
    let line = 1 + before.matches('\n').count();
    let error = format!("line {line}: expected a value of type {}", type_name::<T>());
    let expected = plain.parse::<T>().map_err(|_| error);

    let text = [before, word, after].concat();
    let read = scan(text.as_bytes(), |input| Ok((input.read::<T>(), input.rest.len())));
    let (value, left) = read.unwrap().0;
    let value = value.map_err(|error| error.split_once(", found \"").unwrap().0.to_owned());
    assert_eq!((value, left), (expected, after.len()), "{text:?}");
}

fn check(before: &str, word: &str, after: &str) {
    check_as::<i32>(before, word, after);
    check_as::<u32>(before, word, after);
    check_as::<i64>(before, word, after);
    check_as::<u64>(before, word, after);
    check_as::<usize>(before, word, after);
    // These have no fast path.
    check_as::<u8>(before, word, after);
    check_as::<i128>(before, word, after);
}

#[test]
fn at_each_limit_and_at_each_distance_from_the_end() {
    let powers = [0, 31, 32, 63, 64].map(|bits| 1_i128 << bits);
    let limits = powers.into_iter().chain([18, 19, 20].map(|digits| 10_i128.pow(digits)));
    for value in limits.flat_map(|limit| limit - 1..=limit + 1) {
        for start in ["", "-", "+", "0", "-0", "+00"] {
            for (before, spaces) in GAPS.iter().flat_map(|gap| (0..23).map(move |n| (gap, n))) {
                check(before, &format!("{start}{value}"), &" ".repeat(spaces));
            }
        }
    }
}

#[test]
fn on_random_words() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..20_000 {
        let (sign, digits) = (SIGNS.choose(&mut rng).unwrap(), rng.random_range(1..=21));
        let value = rng.random::<u128>() >> rng.random_range(61..128);
        let mut word = format!("{sign}{value:0digits$}");
        if rng.random_ratio(1, 4) {
            let stray = *['/', ':', '-', '+', '.', 'e'].choose(&mut rng).unwrap();
            word.insert(rng.random_range(0..=word.len()), stray);
        }
        let next = format!("{}7", GAPS[1..].choose(&mut rng).unwrap());
        check(GAPS.choose(&mut rng).unwrap(), &word, &next.repeat(rng.random_range(0..16)));
    }
}
