//! castle against the reference solver, and its bit tricks against plain loops.

mod castles;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{gather, line_length, mark_cells, merged, ones, parse, Castle, Room, BLOCK, CELL};

const NAMES_WALL: bool = false;

fn solve(castle: Castle) -> Option<String> {
    Some(super::solve(castle))
}

#[test]
fn ones_agrees_with_the_plain_loop() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for word in (0..1000).map(|_| rng.random()).chain([0, 1, 1 << 63, u64::MAX]) {
        assert!(ones(word).eq((0..64).filter(|bit| word >> bit & 1 == 1)), "{word:b}");
    }
}

#[test]
fn only_different_rooms_merge() {
    let room = |root, area| Room { root, area };
    assert_eq!(merged(room(1, 5), room(2, 24_999_995)), 25_000_000);
    assert_eq!(merged(room(1, 5), room(1, 5)), 0);
}

#[test]
fn marking_and_gathering_agree_with_plain_parsing() {
    let spellings = Vec::from_iter((0..16).map(|walls| walls.to_string()));
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..5000 {
        let count = rng.random_range(1..=20);
        let words = Vec::from_iter((0..count).map(|_| spellings.choose(&mut rng).unwrap().clone()));
        let mut text = format!(" {:1$} ", words.join(" "), 2 * BLOCK).into_bytes();
        text[rng.random_range(1..=2 * count)] = *b"  01569/:x\t\xb1".choose(&mut rng).unwrap();

        let words = text.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
        let walls = |word| spellings.iter().position(|known| known.as_bytes() == word);
        let plain: Option<Vec<u8>> = words.map(|word| Some(walls(word)? as u8 + CELL)).collect();
        let (mut marks, mut cells) = ([0; 2 * BLOCK], [0; 2 * BLOCK]);
        let count = mark_cells(&text, &mut marks).then(|| gather(&marks, &mut cells));
        assert_eq!(count.map(|count| cells[..count].to_vec()), plain, "{text:?}");
    }
}

#[test]
fn line_length_finds_a_break_only_within_its_range() {
    for (length, byte) in (0..70).flat_map(|length| b"\n\r\t".map(|byte| (length, byte))) {
        let mut text = [b'1'; 70];
        text[length] = byte;
        let found = (5..=60).contains(&length) && byte != b'\t';
        assert_eq!(line_length(&text, 5, 60), found.then(|| length));
    }
}
