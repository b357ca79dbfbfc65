//! Castle (Baekjoon 2234), the usual way: find each room by breadth-first search, then try the
//! wall between every two neighbours. It takes O(n) time for n cells, and trusts its input.
#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::io::{self, Read};

const UNSEEN: usize = usize::MAX;

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> =
        text.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect();
    let (width, walls) = (numbers[0], &numbers[2..]);
    let (room, areas) = find_rooms(walls, width);

    // Removing a wall helps only if it has a different room on each side.
    let mut merged = 0;
    for (y, row) in room.chunks(width).enumerate() {
        let across = row.iter().zip(&row[1..]);
        let down = row.iter().zip(&room[(y + 1) * width..]);
        for (&one, &other) in across.chain(down).filter(|(one, other)| one != other) {
            merged = merged.max(areas[one] + areas[other]);
        }
    }
    println!("{}\n{}\n{}", areas.len(), areas.iter().max().unwrap(), merged);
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
