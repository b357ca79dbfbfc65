//! The benchmark's baseline: flood inwards from the edge, lowest cell first, with a binary heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Read};
use std::str::SplitAsciiWhitespace;

fn main() {
    let mut text: String = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words: SplitAsciiWhitespace = text.split_ascii_whitespace();
    let first: usize = words.next().unwrap().parse().unwrap();
    let second: usize = words.next().unwrap().parse().unwrap();
    let (height, width, ground): (usize, usize, Vec<u32>) = if cfg!(problem = "pool-juicer") {
        (second, first, words.map(|word: &str| word.parse().unwrap()).collect())
    } else {
        (
            first,
            second,
            words.flat_map(str::bytes).map(|digit: u8| u32::from(digit - b'0')).collect(),
        )
    };

    let mut seen: Vec<bool> = vec![false; ground.len()];
    let mut heap: BinaryHeap<Reverse<(u32, u16, u16)>> = BinaryHeap::new();
    for row in 0..height {
        for column in 0..width {
            if row == 0 || column == 0 || row == height - 1 || column == width - 1 {
                seen[row * width + column] = true;
                heap.push(Reverse((ground[row * width + column], row as u16, column as u16)));
            }
        }
    }
    let mut volume: u64 = 0;
    while let Some(Reverse((level, row, column))) = heap.pop() {
        for (row, column) in [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ] {
            let next: usize = usize::from(row) * width + usize::from(column);
            if usize::from(row) < height && usize::from(column) < width && !seen[next] {
                seen[next] = true;
                volume += u64::from(level.saturating_sub(ground[next]));
                heap.push(Reverse((level.max(ground[next]), row, column)));
            }
        }
    }
    println!("{volume}");
}
