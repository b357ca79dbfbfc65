//! A call of the scanner takes little of its caller's stack, even in a build that is not optimised.
#![allow(clippy::incompatible_msrv)]

use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;

/// Sums a tree, whose nodes are each a value and a number of children, on a stack of 8 MiB.
const PROGRAM: &str = r#"
fn parse(input: &mut fast_io::Scanner) -> Result<i64, String> {
    let mut sum: i64 = input.read()?;
    for _ in 0..input.integer("a count", 0..=9)? {
        sum += parse(input)?;
    }
    Ok(sum)
}

fn main() {
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    thread.spawn(|| fast_io::run(parse, |sum| sum)).unwrap().join().unwrap();
}
"#;

#[test]
fn a_parser_can_recurse_ten_thousand_deep() {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tree-sum.exe");
    let source = format!("{PROGRAM}mod fast_io {{\n{}}}", include_str!("../src/fast_io.rs"));
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-", "-o"]).arg(&binary);
    rustc.write_stdin(source).assert().success();

    let mut program = Command::new(binary);
    program.timeout(Duration::from_secs(60)).write_stdin("2 1\n".repeat(10_000) + "3 0\n");
    program.assert().success().stdout("20003\n");
}
