//! Reads a count and that many integers, and prints their sum. Put your solution in its place.
#![forbid(unsafe_code)]

use self::fast_io::Scanner;

fn main() {
    fast_io::run(parse, solve);
}

fn parse(input: &mut Scanner) -> Result<Vec<i64>, String> {
    let count: usize = input.read()?;
    (0..count).map(|_| input.read()).collect()
}

fn solve(numbers: Vec<i64>) -> i64 {
    numbers.iter().sum()
}

// BEGIN COPY common/src/fast_io.rs
// END COPY common/src/fast_io.rs
