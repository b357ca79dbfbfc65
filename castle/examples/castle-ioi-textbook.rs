//! Castle, naming the wall (Luogu P1457), the usual way: find each room by breadth-first search,
//! then try every wall. It takes O(n) time for n cells, and trusts its input.
#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::io::{self, Read};

const UNSEEN: usize = usize::MAX;

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> =
        text.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect();
    let (width, height, walls) = (numbers[0], numbers[1], &numbers[2..]);
    let (room, areas) = find_rooms(walls, width);

    // The walls come in the order of the tie-break, so only a larger area replaces the best.
    let (mut merged, mut best) = (0, (0, 0, 'N'));
    for column in 0..width {
        for row in (0..height).rev() {
            let cell = row * width + column;
            let north = (row > 0, cell.wrapping_sub(width), 'N');
            for (inner, next, side) in [north, (column + 1 < width, cell + 1, 'E')] {
                let (one, other) = (room[cell], room[if inner { next } else { cell }]);
                if one != other && areas[one] + areas[other] > merged {
                    merged = areas[one] + areas[other];
                    best = (row + 1, column + 1, side);
                }
            }
        }
    }
    println!("{}\n{}\n{}", areas.len(), areas.iter().max().unwrap(), merged);
    println!("{} {} {}", best.0, best.1, best.2);
}

/// Each cell's room, and each room's area.
fn find_rooms(walls: &[usize], width: usize) -> (Vec<usize>, Vec<usize>) {
    let (mut room, mut areas) = (vec![UNSEEN; walls.len()], Vec::new());
    let mut queue = VecDeque::new();
    for start in 0..walls.len() {
        if room[start] != UNSEEN {
            continue;
        }
        room[start] = areas.len();
        queue.push_back(start);
        let mut area = 0;
        while let Some(cell) = queue.pop_front() {
            area += 1;
            // The border always has a wall, so no step leaves the grid.
            let (west, north) = (cell.wrapping_sub(1), cell.wrapping_sub(width));
            for (wall, next) in [(1, west), (2, north), (4, cell + 1), (8, cell + width)] {
                if walls[cell] & wall == 0 && room[next] == UNSEEN {
                    room[next] = areas.len();
                    queue.push_back(next);
                }
            }
        }
        areas.push(area);
    }
    (room, areas)
}
