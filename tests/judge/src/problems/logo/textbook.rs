//! The benchmark's baseline: test every pair of outlines, and join them with union-find.

use std::io::{self, Read};

fn main() {
    let mut text: String = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i32> =
        text.split_ascii_whitespace().map(|word: &str| word.parse().unwrap()).collect();
    let mut outlines: Vec<[i32; 4]> = vec![[0; 4]];
    outlines.extend(numbers[1..].chunks(4).map(|c: &[i32]| [c[0], c[1], c[2], c[3]]));

    let mut parent: Vec<usize> = (0..outlines.len()).collect();
    let mut figures: usize = outlines.len();
    for (i, a) in outlines.iter().enumerate() {
        for (j, b) in outlines[..i].iter().enumerate() {
            let apart: bool = a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1];
            if !apart && !inside(a, b) && !inside(b, a) {
                let (one, other): (usize, usize) = (find(&mut parent, i), find(&mut parent, j));
                figures -= usize::from(one != other);
                parent[one] = other;
            }
        }
    }
    println!("{}", figures - 1);
}

fn inside(a: &[i32; 4], b: &[i32; 4]) -> bool {
    b[0] < a[0] && b[1] < a[1] && a[2] < b[2] && a[3] < b[3]
}

fn find(parent: &mut [usize], mut item: usize) -> usize {
    while parent[item] != item {
        parent[item] = parent[parent[item]];
        item = parent[item];
    }
    item
}
