//! Which lines the table of both outputs shows and marks.

use assert_cmd::assert::Assert;
use itertools::{iproduct, Itertools};
use predicates::prelude::*;
use predicates::str::contains;

use crate::any_problem::problem;
use crate::helpers::{after, c_program, stdout};
use crate::verdicts::{compared, BARE, PADDED};

tests![
    the_site_says_which_ends_of_lines_differ,
    the_end_of_the_whole_output_gets_no_mark,
    a_late_line_is_shown_if_only_its_end_differs,
    a_wrong_end_does_not_hide_a_later_wrong_word,
    under_a_tolerance_no_end_of_a_line_is_marked,
    a_long_line_is_shown_round_its_wrong_end,
    a_wrong_end_and_a_later_wrong_word_each_get_a_window,
    stress_marks_the_line_too["gcc"],
];

pub const LUOGU: &str = "site = 'luogu'";

/// The numbers of the lines that have a mark, in the report of a failure.
fn marked(settings: &str, answer: &str, output: &str) -> Vec<usize> {
    let report = stdout(&compared(settings, answer, output).code(1));
    let rows = report.lines().skip_while(|line| !line.ends_with(" actual")).enumerate();
    let number = |(place, row): (usize, &str)| match row.split_once("(line ") {
        Some((_, number)) => number.trim_end_matches(')').parse().unwrap(),
        None => place,
    };
    rows.filter(|(_, row)| row.contains('≠')).map(number).collect()
}

/// The numbers from 1 to 100, one on each line, with `end` after 60.
pub fn hundred(end: &str) -> String {
    format!("{}{end}\n{}\n", (1..=60).join("\n"), (61..=100).join("\n"))
}

fn the_site_says_which_ends_of_lines_differ() {
    assert_eq!(marked("", BARE, PADDED), [1]);
    assert_eq!(marked("", PADDED, BARE), [1]);
    let (answer, output) = ("1\n2\n3\n4\n5\n6\n", "1 \n2  \n3\t\r\n4   \n5NUL\nx\n");
    assert_eq!(marked("", answer, output), [2, 4, 5, 6]);
    assert_eq!(marked(LUOGU, answer, output), [3, 6]);
    // No spaces are counted after a line that breaks in another place.
    assert_eq!(marked("", "1 2\n3\n4\n5\n", "1\n2 3\n4  \nx\n"), [1, 2, 4]);
}

fn the_end_of_the_whole_output_gets_no_mark() {
    for settings in ["", LUOGU] {
        assert_eq!(marked(settings, "1\n2\n", "x\n2   \n  \n\n"), [1]);
        assert_eq!(marked(settings, "1\n2   \n  \n", "x\n2"), [1]);
        // The last line of one is not the last of the other.
        for (longer, shorter) in [("1  \n2\n", "1  \n"), ("1\n2\n", "1  \n"), ("1  \n2\n", "1\n")] {
            assert_eq!(marked(settings, longer, shorter), [2]);
            assert_eq!(marked(settings, shorter, longer), [2]);
        }
    }
    // Luogu does not allow a tab even there.
    assert_eq!(marked(LUOGU, "1\n", "1\n\n\t"), [3]);
}

fn a_late_line_is_shown_if_only_its_end_differs() {
    let run = compared("", &hundred(""), &hundred("  ")).code(1);
    run.stdout(contains("end of line 60:").and(contains(r#""60\n"    ≠  "60  \n" (line 60)"#)));
    let run = compared(LUOGU, &hundred(""), &hundred("\t")).code(1);
    run.stdout(contains(r#""60\n"    ≠  "60\t\n" (line 60)"#));
}

fn a_wrong_end_does_not_hide_a_later_wrong_word() {
    for (settings, end) in [("", "  "), (LUOGU, "\t")] {
        let output = hundred(end).replace("70", &format!("70{end}")).replace("90", "x");
        assert_eq!(marked(settings, &hundred(""), &output), [60, 90]);
        let output = hundred("x").replace('\n', &format!("{end}\n"));
        assert_eq!(marked(settings, &hundred(""), &output), [1, 2, 3, 4, 5, 6, 7, 8, 60]);
    }
}

fn under_a_tolerance_no_end_of_a_line_is_marked() {
    for site in ["", LUOGU] {
        let settings = format!("tolerance = 1e-9\n{site}");
        // Luogu's rule would ignore the NUL, unless a tab follows it.
        for (wrong, end) in iproduct!(["x", "NUL"], ["  \n", "  \t\n"]) {
            let output = hundred(wrong).replace('\n', end);
            assert_eq!(marked(&settings, &hundred(""), &output), [60]);
        }
    }
}

fn a_long_line_is_shown_round_its_wrong_end() {
    let line = "#".repeat(100);
    let report = stdout(&compared("", &format!("{line}\n1\n"), &format!("{line}  \n1\n")).code(1));
    assert!(report.contains("Line 1 differs from column 101:"), "{report}");
    assert!(after(&report, "actual   ...").ends_with("#  \\n\""), "{report}");
}

fn a_wrong_end_and_a_later_wrong_word_each_get_a_window() {
    let line = "#".repeat(100);
    let (answer, output) = (format!("{line}\n{line}#1\n"), format!("{line}  \n{line}#2\n"));
    let report = stdout(&compared("", &answer, &output).code(1));
    let headings = report.lines().map(str::trim).filter(|row| row.starts_with("Line "));
    assert_eq!(
        headings.collect_vec(),
        ["Line 1 differs from column 101:", "Line 2 differs from column 102:"]
    );
}

/// Runs `stress` on a solution that prints `output`, where every answer is `hundred("")`.
pub fn stressed(output: &str) -> Assert {
    let folder = problem("generator = 'gen.c'\nreference = 'right.c'");
    folder.write("p/gen.c", c_program("puts(argv[1]);"));
    folder.write("p/right.c", c_program(&format!("fputs({:?}, stdout);", hundred(""))));
    folder.judge(&["stress", "hundred", "--cases", "p", "MOCK", &format!("print:{output}")])
}

fn stress_marks_the_line_too() {
    stressed(&hundred("  ")).code(1).stdout(contains(r#"≠  "60  \n" (line 60)"#));
}
