//! Wrong: fills the whole pool to one level, that of the lowest side of its rim.
//! Gets WA. Shrinks to at most 12 cells.

fn main() {
    let (mut level, mut floor) = (b'9', vec![]);
    let rows: Vec<String> = std::io::stdin().lines().skip(1).map(Result::unwrap).collect();
    for (y, row) in rows.iter().enumerate() {
        for (x, height) in row.bytes().enumerate() {
            match (y == 0 || y == rows.len() - 1, x == 0 || x == row.len() - 1) {
                (false, false) => floor.push(height),
                (true, true) => {}
                _ => level = level.min(height),
            }
        }
    }
    println!(
        "{}",
        floor.iter().map(|&height| u32::from(level.saturating_sub(height))).sum::<u32>()
    );
}
