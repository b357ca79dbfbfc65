//! Wrong: compares only the neighbours that one search of the whole grid steps between.
//! Gets WA. Shrinks to at most 9 cells.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (width, walls) = (numbers[0], &numbers[2..]);
    let sides = |cell: usize| {
        let ways = [
            (1, cell.wrapping_sub(1)),
            (2, cell.wrapping_sub(width)),
            (4, cell + 1),
            (8, cell + width),
        ];
        ways.into_iter().filter(move |&(_, next)| {
            next < walls.len() && (next / width == cell / width || next % width == cell % width)
        })
    };
    let (mut room, mut areas) = (vec![None; walls.len()], vec![]);
    for start in 0..walls.len() {
        let (mut stack, mut area) = (vec![start], 0);
        while let Some(cell) = stack.pop() {
            if room[cell].is_none() {
                room[cell] = Some(areas.len());
                area += 1;
                stack.extend(sides(cell).filter(|way| walls[cell] & way.0 == 0).map(|way| way.1));
            }
        }
        areas.extend((area > 0).then_some(area));
    }
    let (mut seen, mut stack, mut merged) = (vec![false; walls.len()], vec![0], 0);
    seen[0] = true;
    while let Some(cell) = stack.pop() {
        for (_, next) in sides(cell) {
            if !std::mem::replace(&mut seen[next], true) {
                stack.push(next);
                if room[cell] != room[next] {
                    merged = merged.max(areas[room[cell].unwrap()] + areas[room[next].unwrap()]);
                }
            }
        }
    }
    println!("{}\n{}\n{merged}", areas.len(), areas.iter().max().unwrap());
}
