//! Wrong: joins rectangles whose areas overlap, even when one lies strictly inside the other.
//! Gets WA. Shrinks to at most 3 rectangles.

fn main() {
    let lines = std::io::stdin().lines().skip(1).map(Result::unwrap);
    let mut left: Vec<Vec<i32>> =
        lines.map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect()).collect();
    let on_outline = left.iter().any(|r| r[0] * r[2] <= 0 && r[1] * r[3] <= 0 && r.contains(&0));
    let mut figures = 0;
    while let Some(first) = left.pop() {
        figures += 1;
        let mut stack = vec![first];
        while let Some(a) = stack.pop() {
            let (apart, meeting) = left
                .into_iter()
                .partition(|b| a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1]);
            left = apart;
            stack.extend(meeting);
        }
    }
    println!("{}", figures - i32::from(on_outline));
}
