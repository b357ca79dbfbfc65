//! logo's own input rules. The modules add the tests that all submissions share.

#[path = "support/memory.rs"]
mod memory;
#[path = "support/reference.rs"]
mod reference;
mod support;

use support::{answers, rejects, warns, Submission};

const SUBMISSION: Submission = Submission {
    name: "logo",
    largest_number: 1_000_000_000,
    sample: ("3\n-2 0 2 3\n2 3 14 15\n-9 -9 -5 -5\n", "1\n"),
};

#[test]
fn corners_come_in_either_order() {
    for corners in ["0 0 4 4", "4 4 0 0", "0 4 4 0", "4 0 0 4"] {
        answers(format!("2\n{corners}\n3 3 5 5\n"), "0\n");
    }
}

#[test]
fn segments_and_points_are_outlines() {
    answers("1\n0 0 0 0\n", "0\n");
    answers("2\n5 5 5 5\n5 5 5 5\n", "1\n");
    answers("2\n1 3 5 3\n3 1 3 5\n", "1\n");
    answers("2\n0 -1 0 4\n0 5 0 6\n", "1\n");
    answers("2\n1 1 5 5\n3 3 3 3\n", "2\n");
}

#[test]
fn no_rectangles_need_no_lift() {
    answers("0\n", "0\n");
}

#[test]
fn coordinates_reach_a_billion() {
    let frame = "-1000000000 -1000000000 1000000000 1000000000";
    answers(format!("2\n{frame}\n5 5 1000000000 6\n"), "1\n");
    answers(format!("2\n{frame}\n5 5 999999999 6\n"), "2\n");
}

#[test]
fn scale_does_not_matter() {
    // The plus sign is one figure, and the square in its middle touches neither bar.
    for scale in (0..17).map(|power| 3_i64.pow(power)) {
        let numbers = [1, 5, 15, 11, 5, 1, 11, 15, 7, 7, 9, 9].map(|at| (at * scale).to_string());
        answers(format!("3 {}", numbers.join(" ")), "2\n");
    }
}

#[test]
fn a_million_rectangles_are_solved() {
    let nested: String = (1..=1_000_000).map(|r| format!("-{r} -{r} {r} {r}\n")).collect();
    answers(format!("1000000\n{nested}"), "1000000\n");
}

#[test]
fn values_out_of_range_are_errors() {
    rejects("-1\n", "from 0 to 1000000, found \"-1\"");
    rejects("1000001\n", "from 0 to 1000000, found \"1000001\"");
    rejects("1\n0 0 1000000001 1\n", "from -1000000000 to 1000000000, found \"1000000001\"");
    rejects("1\n0 -1000000001 1 1\n", "found \"-1000000001\"");
}

#[test]
fn a_number_on_the_wrong_line_gets_a_warning() {
    warns("2\n0 0 4\n4 1 1 3 3\n", "1\n", "line 2: not 4 coordinates");
    warns("3\n0 0 4 4\n1 1 3 3 7\n7 9 9\n", "2\n", "line 3: not 4 coordinates");
}

#[test]
fn the_minus_sign_is_a_hyphen() {
    answers(SUBMISSION.sample.0.replace('-', "\u{2212}"), SUBMISSION.sample.1);
}
