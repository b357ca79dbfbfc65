//! pool-juicer's own input rules. The modules add the tests that all submissions share.

#[path = "support/memory.rs"]
mod memory;
#[path = "support/reference.rs"]
mod reference;
mod support;

use support::{answers, rejects, warns, Submission};

const SUBMISSION: Submission = Submission {
    name: "pool-juicer",
    largest_number: 1_000_000_000,
    sample: (
        "4 3\n9 900000000 800000000 9\n700000005 100000000 5 1000000000\n9 900000000 900000000 9\n",
        "1300000005\n",
    ),
};

#[test]
fn heights_start_at_0_and_sides_at_1() {
    answers("3 3\n0 7 0\n7 0 7\n0 7 0\n", "7\n");
    answers("1 1\n0\n", "0\n");
    answers("3 1\n5 0 5\n", "0\n");
    answers("1 3\n5\n0\n5\n", "0\n");
    answers("3 2\n5 0 5\n5 5 5\n", "0\n");
}

#[test]
fn lines_that_are_not_rows_get_a_warning() {
    warns("4 3\n9 9 9\n9 1 9\n9 1 9\n9 9 9\n", "0\n", "columns first");
    warns("4 3\n9 9\n9 9\n9 1\n1 9\n9 9\n9 9\n", "16\n", "line 3: the lines are not rows of 4");
    warns("4 4\n9 9 9 9 9 1 1 9\n9 1 1 9 9 9 9 9\n", "32\n", "line 2: the lines are not rows of 4");
    warns("3 3\n9 9 9\n9 1 9 9\n9 9\n", "8\n", "line 3: the lines are not rows of 3");
}

#[test]
fn one_height_on_the_first_line_means_one_on_each() {
    warns("3 3\n9\n9 9\n9 1 9\n9 9 9\n", "8\n", "line 3: the lines are not rows of 3");
    warns("3 3\n9\n9\n9\n9\n1\n9\n9 9\n9\n", "8\n", "line 9: the lines are not rows of 3");
}

#[test]
fn values_out_of_range_are_errors() {
    rejects("2001 1\n", "columns from 1 to 2000, found \"2001\"");
    rejects("1 0\n", "rows from 1 to 2000, found \"0\"");
    for bad in ["-1", "1000000001", "x00000000", "1000000.0"] {
        rejects(format!("3 1\n1 {bad} 1\n"), &format!("from 0 to 1000000000, found \"{bad}\""));
    }
}

#[test]
fn the_largest_basin_is_solved() {
    let rim = "1000000000 ".repeat(2000);
    let row = format!("1000000000 {}1000000000\n", "0 ".repeat(1998));
    answers(
        format!("2000 2000\n{rim}\n{}{rim}\n", row.repeat(1998)),
        &format!("{}\n", 1998 * 1998 * 1_000_000_000_u64),
    );
}
