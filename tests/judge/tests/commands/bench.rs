//! `bench` prints its table. What the figures are is no business of a test.

use predicates::str::is_match;

use crate::{any_problem, judge};

#[test]
fn bench_prints_both_sizes_and_the_worst_of_each() {
    let row = |shape| format!(r"\| \S+ +\| +\d+ \| {shape} +(\| +[-\d.,x]+ ){{7}}\|\n");
    let table = format!("({}){{2}}(?s:.*)({}){{2}}$", row("row"), row("worst"));
    judge(&["bench", &any_problem(), "--shape", "row"])
        .assert()
        .code(0)
        .stdout(is_match(table).unwrap());
}
