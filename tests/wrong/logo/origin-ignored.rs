//! Wrong: counts the figures, and forgets that the turtle may start on one.
//! Gets WA. Shrinks to at most 3 rectangles.

fn touch(a: &[i32], b: &[i32]) -> bool {
    let within =
        |a: &[i32], b: &[i32]| (0..2).all(|axis| b[axis] < a[axis] && a[axis + 2] < b[axis + 2]);
    (0..2).all(|axis| a[axis] <= b[axis + 2] && b[axis] <= a[axis + 2])
        && !within(a, b)
        && !within(b, a)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> =
        text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let mut figures: Vec<Vec<&[i32]>> = vec![];
    for new in numbers.chunks(4) {
        let (met, others): (Vec<_>, _) =
            figures.into_iter().partition(|figure| figure.iter().any(|old| touch(old, new)));
        figures = others;
        figures.push([met.concat(), vec![new]].concat());
    }
    println!("{}", figures.len());
}
