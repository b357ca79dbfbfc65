//! The judge has teeth: it rejects each solution in `tests/wrong`, and shrinks the small bugs.

use std::fs;
use std::path::PathBuf;

use predicates::str::contains;

use crate::{entries, judge, name, stdout};

/// Each wrong solution, with the name of its problem.
fn wrong_solutions() -> Vec<(String, PathBuf)> {
    let of = |folder: PathBuf| entries(&folder).into_iter().map(move |file| (name(&folder), file));
    entries("wrong").into_iter().flat_map(of).collect()
}

#[test]
fn test_rejects_each() {
    assert!(!wrong_solutions().is_empty());
    for (problem, file) in wrong_solutions() {
        let run =
            judge(&["test", &problem, "--fail-fast", "--time-limit", "60"]).arg(file).assert();
        run.code(1).stdout(contains("\nRejected: "));
    }
}

#[test]
fn a_generated_failure_comes_with_the_command_that_makes_it() {
    let (problem, file) = wrong_solutions().remove(0);
    let report =
        stdout(&judge(&["test", &problem, "--time-limit", "60"]).arg(file).assert().code(1));
    let (before, after) = report.rsplit_once("\n    input: cargo judge ").unwrap();
    let command: Vec<_> = after.lines().next().unwrap().split(' ').collect();

    // The input that it makes has the answer that the report expected.
    let expected =
        before.rsplit_once("actual\n").unwrap().1.lines().map(|row| row.split('"').nth(1).unwrap());
    let cases = tempfile::tempdir().unwrap();
    fs::write(cases.path().join("a.in"), stdout(&judge(&command).assert().code(0))).unwrap();
    fs::write(cases.path().join("a.out"), expected.collect::<String>().replace(r"\n", "\n"))
        .unwrap();
    judge(&["test", &problem, "--time-limit", "60", "--cases"]).arg(cases.path()).assert().code(0);
}

#[test]
fn stress_shrinks_each_small_bug_as_far_as_its_source_says() {
    let mut shrunk = 0;
    for (problem, file) in wrong_solutions() {
        let source = fs::read_to_string(&file).unwrap();
        let Some((_, promise)) = source.split_once("Shrinks to at most ") else { continue };
        let most: usize = promise.split(' ').next().unwrap().parse().unwrap();
        let report =
            stdout(&judge(&["stress", &problem, "--time-limit", "60"]).arg(file).assert().code(1));
        let input = report.split_inclusive("\n\n").nth(1).unwrap().strip_suffix('\n').unwrap();
        let size: usize = input
            .lines()
            .next()
            .unwrap()
            .split(' ')
            .map(|word| word.parse::<usize>().unwrap())
            .product();
        assert!(size <= most, "{report}");

        let picture = stdout(&judge(&["show", &problem]).write_stdin(input).assert().code(0));
        assert!(report.ends_with(&picture), "{report}");
        shrunk += 1;
    }
    assert!(shrunk > 0);
}
