//! pool-juicer's digit trick against a plain loop.

mod terrains;

use judge::problem::Problem;
use judge::problems::pool::{Kind, JUICER};
use rand::RngExt;

use self::terrains::rng;
use super::eight_digits;

const PROBLEM: &Problem = &JUICER;
const KIND: Kind = Kind::Numbers;

#[test]
fn eight_digits_agrees_with_the_plain_loop() {
    let mut rng = rng();
    for (place, byte) in itertools::iproduct!(0..8, 0..=255) {
        let mut bytes = [0; 8].map(|_| rng.random_range(b'0'..=b'9'));
        bytes[place] = byte;
        let plain = bytes
            .iter()
            .try_fold(0, |sum, &byte| Some(10 * sum + char::from(byte).to_digit(10)? as i32));
        assert_eq!(eight_digits(bytes), plain, "{bytes:?}");
    }
    assert_eq!(eight_digits(*b"99999999"), Some(99_999_999));
}
