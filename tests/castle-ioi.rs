//! castle-ioi's own input rules. The modules add the tests that all submissions share.

#[path = "support/memory.rs"]
mod memory;
#[path = "support/reference.rs"]
mod reference;
mod support;

use support::{answers, rejects, warns, Submission};

const SUBMISSION: Submission = Submission {
    name: "castle-ioi",
    largest_number: 5000,
    sample: ("3 2\n7 15 15\n13 11 14\n", "4\n2\n4\n2 1 E\n"),
};

#[test]
fn one_room_is_an_error() {
    rejects("1 1\n15\n", "line 1: expected at least two rooms");
    rejects("\n2 2\n7 3\n9 12\nand no warning beside it", "line 2: expected at least two rooms");
}

#[test]
fn walls_are_mended_as_in_castle() {
    answers("2 2\n8 8\n2 2\n", "2\n2\n4\n2 1 N\n");
    warns("3 1\n11 14 14\n", "2\n2\n3\n1 2 E\n", "columns first");
}

#[test]
fn of_two_walls_beside_different_singles_the_southern_wins() {
    answers("2 2\n15 7\n15 13\n", "3\n2\n3\n2 1 E\n");
}

#[test]
fn sides_reach_5000() {
    answers(format!("2 5000\n{}", "4 1\n".repeat(5000)), "2\n5000\n10000\n5000 1 E\n");
    rejects("5001 1\n", "from 1 to 5000");
}

#[test]
fn a_swapped_header_gets_a_hint_even_if_the_walls_agree() {
    warns("3 1\n7\n5\n13\n", "3\n1\n2\n1 1 E\n", "is the header swapped?");
}
