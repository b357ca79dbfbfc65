//! `run` needs no second copy of the answer, and a call of the scanner takes little stack.
#![allow(clippy::incompatible_msrv)]

use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;

/// Baekjoon 10989, a counting sort, with room for its whole answer.
const COUNTING_SORT: &str = r#"
fn parse(input: &mut fast_io::Scanner) -> Result<Vec<usize>, String> {
    let mut counts = vec![0; 10_001];
    for _ in 0..input.integer("a count", 1..=10_000_000)? {
        counts[input.integer("a number", 1..=10_000_usize)?] += 1;
    }
    Ok(counts)
}

fn solve(counts: Vec<usize>) -> String {
    let mut answer = String::with_capacity(50_000_000);
    for (number, &count) in counts.iter().enumerate() {
        answer += &format!("{}\n", number).repeat(count);
    }
    answer.pop();
    answer
}

fn main() {
    fast_io::run(parse, solve);
}
"#;

/// Sums a tree, whose nodes are each a value and a number of children, on a stack of 8 MiB.
const TREE_SUM: &str = r#"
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

/// Builds the program with the scanner at its foot. Windows needs the extension, and others allow it.
fn built(name: &str, program: &str, flags: &[&str]) -> PathBuf {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("exe");
    let source = format!("{program}mod fast_io {{\n{}}}", include_str!("../src/fast_io.rs"));
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-", "-o"]).arg(&binary).args(flags);
    rustc.write_stdin(source).assert().success();
    binary
}

/// The input and the answer take 48 MiB each, though not at the same time. The cap is on reserved
/// memory, and leaves room for the input's buffer to reach 64 MiB, but not for two answers.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn ten_million_numbers_go_in_and_out_within_90_mib() {
    let binary = built("counting-sort", COUNTING_SORT, &["-O"]);
    let lines = Vec::from_iter((1000..2000).map(|number| format!("{number}\n")));
    let input = format!("10000000\n{}", lines.concat().repeat(10_000));
    let sorted = String::from_iter(lines.iter().map(|line| line.repeat(10_000)));
    let mut capped = Command::new("sh");
    capped.args(["-c", "ulimit -v 92160 && exec \"$0\""]).arg(binary);
    let output = capped.timeout(Duration::from_secs(60)).write_stdin(input).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(output.stdout == sorted.as_bytes());
}

#[test]
fn a_parser_can_recurse_ten_thousand_deep_in_a_debug_build() {
    let mut program = Command::new(built("tree-sum", TREE_SUM, &[]));
    program.timeout(Duration::from_secs(60)).write_stdin("2 1\n".repeat(10_000) + "3 0\n");
    program.assert().success().stdout("20003\n");
}
