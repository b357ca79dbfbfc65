//! The benchmark's baseline: a breadth-first search, then every pair of neighbours.

use std::collections::VecDeque;
use std::io::{self, Read};

fn main() {
    let mut text: String = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<u32> =
        text.split_ascii_whitespace().map(|word: &str| word.parse().unwrap()).collect();
    let (width, height, walls): (usize, usize, &[u32]) =
        (numbers[0] as usize, numbers[1] as usize, &numbers[2..]);

    let mut room: Vec<usize> = vec![usize::MAX; width * height];
    let mut areas: Vec<usize> = Vec::new();
    let mut queue: VecDeque<usize> = VecDeque::new();
    for start in 0..width * height {
        if room[start] != usize::MAX {
            continue;
        }
        room[start] = areas.len();
        queue.push_back(start);
        let mut area: usize = 0;
        while let Some(cell) = queue.pop_front() {
            area += 1;
            for (wall, next) in [
                (1, cell.wrapping_sub(1)),
                (2, cell.wrapping_sub(width)),
                (4, cell + 1),
                (8, cell + width),
            ] {
                if walls[cell] & wall == 0 && room[next] == usize::MAX {
                    room[next] = areas.len();
                    queue.push_back(next);
                }
            }
        }
        areas.push(area);
    }

    let (mut merged, mut best): (usize, (usize, usize, char)) = (0, (0, 0, 'N'));
    for column in 0..width {
        for row in (0..height).rev() {
            let cell: usize = row * width + column;
            for (exists, next, side) in
                [(row > 0, cell.wrapping_sub(width), 'N'), (column + 1 < width, cell + 1, 'E')]
            {
                if exists
                    && room[cell] != room[next]
                    && areas[room[cell]] + areas[room[next]] > merged
                {
                    merged = areas[room[cell]] + areas[room[next]];
                    best = (row + 1, column + 1, side);
                }
            }
        }
    }
    println!("{}\n{}\n{}", areas.len(), areas.iter().max().unwrap(), merged);
    if cfg!(problem = "castle-ioi") {
        println!("{} {} {}", best.0, best.1, best.2);
    }
}
