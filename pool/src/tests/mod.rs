//! pool's bit tricks against plain loops.

mod terrains;

use judge::problem::Problem;
use judge::problems::pool::{Kind, POOL};
use rand::RngExt;

use self::terrains::rng;
use super::{at_height, spread, to_planes};

const PROBLEM: &Problem = &POOL;
const KIND: Kind = Kind::Digits;

#[test]
fn planes_agree_with_the_plain_loop() {
    let mut rng = rng();
    for _ in 0..200 {
        let digits: Vec<u8> = (0..64).map(|_| rng.random_range(b'0'..=b'9')).collect();
        for height in 0..=9 {
            let plain: u64 = (0..64).filter(|&i| digits[i] == b'0' + height).map(|i| 1 << i).sum();
            assert_eq!(at_height(&to_planes(&digits), height), plain);
        }
    }
}

#[test]
fn spread_agrees_with_the_plain_loop() {
    let mut rng = rng();
    let mut bits = |chance| (0..64).map(|i| u64::from(rng.random_bool(chance)) << i).sum::<u64>();
    for density in [0.5, 0.9, 0.98, 1.0].repeat(500) {
        let open = bits(density);
        let seeds = bits(0.03) & open;
        let plain = (0..64).fold(seeds, |cells, _| (cells | cells << 1 | cells >> 1) & open);
        assert_eq!(spread(seeds, open), plain, "{seeds:b} in {open:b}");
    }
}
