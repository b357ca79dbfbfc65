//! Wrong: has space for 2,499 rooms, since it numbers them from 1. Only the largest castle shows it.
//! Gets RE.

fn fill(
    walls: &[Vec<usize>],
    room: &mut [[usize; 50]],
    (y, x): (usize, usize),
    id: usize,
) -> usize {
    room[y][x] = id;
    let mut area = 1;
    for (side, next) in [(y, x.wrapping_sub(1)), (y.wrapping_sub(1), x), (y, x + 1), (y + 1, x)]
        .into_iter()
        .enumerate()
    {
        if walls[y][x] >> side & 1 == 0 && room[next.0][next.1] == 0 {
            area += fill(walls, room, next, id);
        }
    }
    area
}

fn main() {
    let rows = std::io::stdin().lines().skip(1).map(Result::unwrap);
    let walls: Vec<Vec<usize>> =
        rows.map(|row| row.split(' ').map(|word| word.parse().unwrap()).collect()).collect();
    let (mut room, mut area, mut rooms, mut merged) = ([[0; 50]; 50], [0; 2500], 0, 0);
    for (y, x) in (0..walls.len()).flat_map(|y| (0..walls[0].len()).map(move |x| (y, x))) {
        if room[y][x] == 0 {
            rooms += 1;
            area[rooms] = fill(&walls, &mut room, (y, x), rooms);
        }
        for other in [room[y.saturating_sub(1)][x], room[y][x.saturating_sub(1)]] {
            if other != room[y][x] {
                merged = merged.max(area[other] + area[room[y][x]]);
            }
        }
    }
    println!("{rooms}\n{}\n{merged}", area.iter().max().unwrap());
}
