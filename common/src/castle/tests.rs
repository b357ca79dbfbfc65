use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{gather, line_length, mark_cells, BLOCK, CELL};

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
    for (length, byte) in (0..70).flat_map(|length| [b'\n', b'\r', b'\t'].map(|it| (length, it))) {
        let mut text = [b'1'; 70];
        text[length] = byte;
        let found = (5..=60).contains(&length) && byte != b'\t';
        assert_eq!(line_length(&text, 5, 60), found.then(|| length));
    }
}
