//! Wrong: looks only along a cell's own row and column, and misses leaks round a bend.
//! Gets WA. Shrinks to at most 12 cells.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let mut volume = 0;
    for (y, row) in rows.iter().enumerate() {
        for (x, height) in row.iter().enumerate() {
            let column: Vec<u8> = rows.iter().map(|row| row[x]).collect();
            let ways = [&row[..=x], &row[x..], &column[..=y], &column[y..]];
            volume +=
                u32::from(ways.iter().filter_map(|way| way.iter().max()).min().unwrap() - height);
        }
    }
    println!("{volume}");
}
