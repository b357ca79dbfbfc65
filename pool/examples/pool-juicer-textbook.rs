//! The Wedding Juicer (Luogu P6063), the usual way: flood inwards from the edge, always from the
//! lowest cell reached so far. It takes O(n log n) time for n cells, and trusts its input.
#![forbid(unsafe_code)]

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_ascii_whitespace();
    let width: usize = words.next().unwrap().parse().unwrap();
    let height: usize = words.next().unwrap().parse().unwrap();
    let ground: Vec<u32> = words.map(|word| word.parse().unwrap()).collect();

    // The heap holds water levels, each with its row and column. The edge holds no water.
    let mut seen = vec![false; ground.len()];
    let mut heap = BinaryHeap::new();
    for row in 0..height {
        for column in 0..width {
            if row == 0 || column == 0 || row == height - 1 || column == width - 1 {
                seen[row * width + column] = true;
                heap.push(Reverse((ground[row * width + column], row as u16, column as u16)));
            }
        }
    }

    // No way out is lower than the lowest cell in the heap, so its neighbours fill to its level.
    let mut volume = 0;
    while let Some(Reverse((level, y, x))) = heap.pop() {
        for (y, x) in [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)] {
            let next = usize::from(y) * width + usize::from(x);
            if usize::from(y) < height && usize::from(x) < width && !seen[next] {
                seen[next] = true;
                volume += u64::from(level.saturating_sub(ground[next]));
                heap.push(Reverse((level.max(ground[next]), y, x)));
            }
        }
    }
    println!("{}", volume);
}
