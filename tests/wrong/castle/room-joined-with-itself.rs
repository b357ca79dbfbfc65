//! Wrong: adds the areas on both sides of every wall, even when they are one room's.
//! Gets WA. Shrinks to at most 9 cells.

fn root(parent: &[usize], cell: usize) -> usize {
    if parent[cell] == cell {
        cell
    } else {
        root(parent, parent[cell])
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let (width, height) = (numbers.next().unwrap(), numbers.next().unwrap());
    let (mut parent, mut walled) = (Vec::from_iter(0..width * height), vec![]);
    for (cell, walls) in numbers.enumerate() {
        for (inner, wall, step) in [(cell % width > 0, 1, 1), (cell >= width, 2, width)] {
            if walls & wall == 0 {
                let joined = root(&parent, cell);
                parent[joined] = root(&parent, cell - step);
            } else if inner {
                walled.push((cell, cell - step));
            }
        }
    }
    let mut area = vec![0; parent.len()];
    (0..parent.len()).for_each(|cell| area[root(&parent, cell)] += 1);
    println!("{}", area.iter().filter(|&&cells| cells > 0).count());
    println!("{}", area.iter().max().unwrap());
    println!(
        "{}",
        walled.iter().map(|&(a, b)| area[root(&parent, a)] + area[root(&parent, b)]).max().unwrap()
    );
}
