use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{merged, ones, Label};

#[test]
fn ones_agrees_with_the_plain_loop() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for word in (0..1000).map(|_| rng.random()).chain([0, 1, 1 << 63, u64::MAX]) {
        assert!(ones(word).eq((0..64).filter(|bit| word >> bit & 1 == 1)), "{word:b}");
    }
}

#[test]
fn only_different_rooms_merge() {
    let room = |parent, area| Label { parent, area };
    assert_eq!(merged(room(1, 5), room(2, 24_999_995)), 25_000_000);
    assert_eq!(merged(room(1, 5), room(1, 5)), 0);
}
