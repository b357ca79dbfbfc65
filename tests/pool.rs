//! pool's own input rules. The modules add the tests that all submissions share.

#[path = "support/memory.rs"]
mod memory;
#[path = "support/reference.rs"]
mod reference;
mod support;

use support::{answers, rejects, warns, Submission};

const SUBMISSION: Submission = Submission {
    name: "pool",
    largest_number: 99_999,
    sample: ("3 5\n99955\n91915\n99955\n", "12\n"),
};

#[test]
fn zero_is_a_height() {
    answers("3 3\n090\n909\n090\n", "9\n");
    answers("3 3\n999\n900\n999\n", "0\n");
}

#[test]
fn a_row_may_be_spaced() {
    answers("3 4\n9 9 9 9\n9 1 2 9\n9 9 9 9\n", "15\n");
    answers("3 4\r9\t9\t9\t9 \r9129\r9\u{a0}9 9 9", "15\n");
    answers("3 4 9 9 9 9 9 1 2 9 9 9 9 9", "15\n");
    answers("3 4\n9 9 9 9 9129 9 9 9 9\n", "15\n");
    warns("3 3\n9 9 9\n9 1 9\n9 9 9 end\n", "8\n", "line 4: ignored");
}

#[test]
fn a_row_of_the_wrong_length_is_an_error() {
    for row in ["91", "9119", "9 1", "9 1 1 9", "9", "91 9", "9 19", "9x9", "9 x 9", "9:9", "9/9"] {
        let cause = format!("expected a row of 3 digits, found \"{row}\"");
        rejects(format!("3 3\n999\n{row}\n999\n"), &format!("line 3: {cause}"));
        rejects(format!("3 3\n999\n999\n{row}\n"), &format!("line 4: {cause}"));
    }
    rejects("3 3 999 91 9999", "found \"91\"");
    rejects("3 3 9 9 9 9 11 9 9 9 9", "found \"9 11 9 9 9 9\"");
}

#[test]
fn a_swapped_header_is_an_error() {
    rejects("4 2\n9999\n9119\n", "line 2: expected a row of 2 digits");
    rejects("4 2\n9 9 9 9\n9 1 1 9\n", "line 2: expected a row of 2 digits");
    rejects("8 2\n9 9 9 9 9 9 9 9 9 9 9 9\n9 9 9 9\n", "line 2: expected a row of 2 digits");
    rejects("2 4\n9 9\n9 1\n9 1\n9 9\n", "line 2: expected a row of 4 digits");
}

#[test]
fn sizes_out_of_range_are_errors() {
    rejects("0 1\n", "rows from 1 to 5000, found \"0\"");
    rejects("5001 1\n", "rows from 1 to 5000, found \"5001\"");
    rejects("1 5001\n", "columns from 1 to 5000, found \"5001\"");
}

#[test]
fn the_largest_basin_is_solved() {
    let (rim, row) = ("9".repeat(5000), format!("9{}9\n", "0".repeat(4998)));
    answers(
        format!("5000 5000\n{rim}\n{}{rim}\n", row.repeat(4998)),
        &format!("{}\n", 4998 * 4998 * 9),
    );
}

#[test]
fn a_fault_late_in_a_long_row_is_named() {
    let mut row = ["9"; 50];
    row[36] = "O";
    for gap in ["", " ", "\u{200b}", "\u{a0}"] {
        rejects(format!("1 50\n{}\n", row.join(gap)), "with \"O\" in column 37");
    }
}
