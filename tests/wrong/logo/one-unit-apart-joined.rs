//! Wrong: paints whole points only, so outlines one unit apart run together.
//! Gets WA. Shrinks to at most 3 rectangles.

fn main() {
    let mut inked = vec![[false; 1003]; 1003];
    let mut corners = vec![];
    for line in std::io::stdin().lines().skip(1) {
        let c: Vec<_> = line
            .unwrap()
            .split(' ')
            .map(|word| (word.parse::<i32>().unwrap() + 501) as usize)
            .collect();
        (c[0]..=c[2]).for_each(|x| [inked[x][c[1]], inked[x][c[3]]] = [true; 2]);
        (c[1]..=c[3]).for_each(|y| [inked[c[0]][y], inked[c[2]][y]] = [true; 2]);
        corners.push((c[0], c[1]));
    }
    let mut lifts = -i32::from(inked[501][501]);
    for (x, y) in corners {
        lifts += i32::from(inked[x][y]);
        let mut stack = vec![(x, y)];
        while let Some((x, y)) = stack.pop() {
            if std::mem::take(&mut inked[x][y]) {
                stack.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
    }
    println!("{lifts}");
}
