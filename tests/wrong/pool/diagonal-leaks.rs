//! Wrong: lets water run to all eight neighbours.
//! Gets WA. Shrinks to at most 12 cells.

fn main() {
    let ground: Vec<Vec<u8>> =
        std::io::stdin().lines().skip(1).map(|line| line.unwrap().into_bytes()).collect();
    let inner: Vec<_> =
        (1..ground.len() - 1).flat_map(|y| (1..ground[0].len() - 1).map(move |x| (y, x))).collect();
    let (mut surface, mut before) = (ground.clone(), vec![]);
    inner.iter().for_each(|&(y, x)| surface[y][x] = b'9');
    while surface != before {
        before = surface.clone();
        for &(y, x) in &inner {
            let lowest = surface[y - 1..=y + 1].iter().flat_map(|row| &row[x - 1..=x + 1]).min();
            surface[y][x] = ground[y][x].max(*lowest.unwrap());
        }
    }
    println!(
        "{}",
        inner.iter().map(|&(y, x)| u32::from(surface[y][x] - ground[y][x])).sum::<u32>()
    );
}
