//! Logo (Baekjoon 3108), the usual way: test every pair of outlines, and join those that touch
//! with union-find. It takes about n^2 / 2 tests for n rectangles, and trusts its input.
#![forbid(unsafe_code)]

use std::io::{self, Read};

/// `[x1, y1, x2, y2]`
type Outline = [i32; 4];

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i32> =
        text.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect();
    // The origin is one more outline, so every figure but its own needs a lift.
    let mut outlines = vec![[0; 4]];
    outlines.extend(numbers[1..].chunks(4).map(|c| [c[0], c[1], c[2], c[3]]));

    let mut parent: Vec<usize> = (0..outlines.len()).collect();
    let mut figures = outlines.len();
    for (i, a) in outlines.iter().enumerate() {
        for (j, b) in outlines[..i].iter().enumerate() {
            if touch(a, b) {
                let (one, other) = (find(&mut parent, i), find(&mut parent, j));
                figures -= usize::from(one != other);
                parent[one] = other;
            }
        }
    }
    println!("{}", figures - 1);
}

/// Two outlines touch unless the rectangles are apart, or one is strictly inside the other.
fn touch(a: &Outline, b: &Outline) -> bool {
    let apart = a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1];
    !apart && !inside(a, b) && !inside(b, a)
}

fn inside(a: &Outline, b: &Outline) -> bool {
    b[0] < a[0] && b[1] < a[1] && a[2] < b[2] && a[3] < b[3]
}

/// The root of an item's set. It halves the path on the way up.
fn find(parent: &mut [usize], mut item: usize) -> usize {
    while parent[item] != item {
        parent[item] = parent[parent[item]];
        item = parent[item];
    }
    item
}
