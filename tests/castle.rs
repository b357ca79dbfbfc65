//! castle's own input rules. The modules add the tests that all submissions share.

#[path = "support/memory.rs"]
mod memory;
#[path = "support/reference.rs"]
mod reference;
mod support;

use support::{answers, rejects, warns, Submission};

const SUBMISSION: Submission = Submission {
    name: "castle",
    largest_number: 5000,
    sample: ("3 2\n7 15 15\n13 11 14\n", "4\n2\n4\n"),
};

#[test]
fn the_border_is_always_a_wall() {
    answers("3 2\n4 13 9\n4 3 2\n", "4\n2\n4\n");
    answers("2 2\n8 8\n2 2\n", "2\n2\n4\n");
}

#[test]
fn one_room_stays_as_it_is() {
    answers("1 1\n15\n", "1\n1\n1\n");
    answers("2 2\n7 7\n9 12\n", "1\n4\n4\n");
}

#[test]
fn a_wall_stands_if_either_side_names_it() {
    warns("3 1\n11 14 14\n", "2\n2\n3\n", "row 1, column 2");
    warns("3 1\n11 10 15\n", "2\n2\n3\n", "row 1, column 2");
    warns("1 3\n7\n13\n13\n", "2\n2\n3\n", "row 2, column 1");
    warns("1 3\n7\n5\n15\n", "2\n2\n3\n", "row 2, column 1");
}

#[test]
fn the_first_dispute_is_the_one_named() {
    warns("3 2\n15 15 7\n11 15 15\n", "6\n1\n2\n", "row 1, column 3");
    warns("3 3\n15 15 15\n15 11 15\n15 13 15\n", "9\n1\n2\n", "row 2, column 2");
}

#[test]
fn a_swapped_header_gets_a_hint() {
    warns("2 3\n7 15 15\n13 11 14\n", "5\n2\n3\n", "columns first");
    // The walls happen to agree in these, so only the lines show it.
    warns("2 3\n11 10 14\n11 10 14\n", "4\n2\n3\n", "lines of 3, not 2 (is the header swapped?");
    warns("3 1\n7\n5\n13\n", "3\n1\n2\n", "lines of 1, not 3 (is the header swapped?");
}

#[test]
fn a_cell_on_the_wrong_line_gets_a_warning() {
    warns("3 2\n7 15\n15 13 11 14\n", "4\n2\n4\n", "line 2: not 3 cells");
}

#[test]
fn two_warnings_share_one_line() {
    warns("2 1\n11 15\n0\n", "2\n1\n2\n", "; line 3: ignored");
}

#[test]
fn values_out_of_range_are_errors() {
    rejects("0 1\n", "columns from 1 to 5000, found \"0\"");
    rejects("5001 1\n", "columns from 1 to 5000, found \"5001\"");
    rejects("1 5001\n", "rows from 1 to 5000, found \"5001\"");
    rejects("5000 5000\n15", "the end of the input");
    for bad in ["16", "25", "-1", "115", "x", "1x", ":"] {
        rejects(format!("3 1\n15 {bad} 15\n"), &format!("from 0 to 15, found \"{bad}\""));
    }
}

#[test]
fn sides_of_5000_are_solved() {
    answers(format!("5000 2\n{}", "15 ".repeat(10_000)), "10000\n1\n2\n");
    answers(format!("2 5000\n{}", "4 1\n".repeat(5000)), "2\n5000\n10000\n");
}
