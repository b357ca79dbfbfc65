//! `test`: how outputs are compared, and what a failure's report shows.

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use itertools::{iproduct, Itertools};
use judge::report::side_by_side;
use judge::site::Site;
use judge::text::{escaped, Detail};
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

use crate::any_problem;
use crate::helpers::{judge, stdout, test, Folder, CASTLE, PROBLEMS};
use crate::mock::RIGHT;

tests![
    our_submissions_are_accepted["rustc"],
    each_problem_is_compared_by_its_own_judges_rule,
    on_baekjoon_a_line_may_end_in_one_space_more_or_fewer,
    the_spaces_at_a_lines_end_are_free_under_any_other_rule,
    a_wrong_answer_is_shown_escaped_with_its_stderr,
    the_report_has_a_command_for_the_input["unix"],
    a_long_line_is_shown_round_its_first_difference,
    text_in_any_script_is_shown_as_it_is_with_the_columns_in_line,
    what_cannot_be_seen_stays_escaped,
    a_line_is_never_cut_inside_a_character,
    a_failed_test_names_the_stress_command,
    a_command_gets_no_shell,
    a_failing_exit_is_a_runtime_error_even_with_the_right_output,
    a_signal_is_a_runtime_error["unix"],
    the_cause_of_a_crash_survives_debug_output_and_a_stack_trace,
    a_missing_compiler_or_command_exits_with_2,
    cases_are_reported_in_order_until_fail_fast_stops,
];

fn our_submissions_are_accepted() {
    let sample = is_match(r"(?m)^AC +\d+ ms +\d+\.\d MiB  sample-1$").unwrap();
    for problem in PROBLEMS {
        let run = judge(&["test", problem, "--time-limit", "60"]).assert().code(0);
        run.stdout(sample.clone().and(contains("random ")).and(contains("\n\nAccepted: ")));
    }
}

fn each_problem_is_compared_by_its_own_judges_rule() {
    let folder = Folder::with_case();
    let check = |problem, output: &str, verdict: &str| {
        let run =
            folder.judge(&["test", problem, "--cases", ".", "MOCK", &format!("print:{output}")]);
        let report = stdout(&run.code(i32::from(verdict == "WA ")).stdout(starts_with(verdict)));
        report.contains("Only the white space differs")
    };
    for problem in ["castle", "castle-ioi"] {
        for output in ["1\n2\n", "1\n2", "1 \r\n2  \r\n\n"] {
            check(problem, output, "AC ");
        }
        for output in [" 1\n2\n", "1\n\n2\n", "\n1\n2\n", "1  2\n", "1\t2\n"] {
            assert!(check(problem, output, "WA "));
        }
        for output in ["", "12\n", "1\n2\n3\n", "1\nNUL2"] {
            assert!(!check(problem, output, "WA "));
        }
    }
    for output in ["1\t\n2\n", "1\n2\t", "1\x0c\n2\n"] {
        check("castle", output, "AC ");
        assert!(check("castle-ioi", output, "WA "));
    }
    for output in ["1NUL\n2\n", "1\n2 NUL\r\nNUL"] {
        check("castle", output, "WA ");
        check("castle-ioi", output, "AC ");
    }
    check("castle", "1 2\n", "AC ");
    assert!(check("castle-ioi", "1 2\n", "WA "));
}

pub const BARE: &str = "  #\n ###\n#####\n";
pub const PADDED: &str = "  #  \n ### \n#####\n";

pub fn compared(settings: &str, answer: &str, output: &str) -> Assert {
    let folder = any_problem::problem(settings);
    any_problem::test(folder.write("p/a.out", answer), &["MOCK", &format!("print:{output}")])
}

fn on_baekjoon_a_line_may_end_in_one_space_more_or_fewer() {
    for (answer, output) in [
        (PADDED, PADDED),
        (BARE, "  # \n ### \n##### \n"),
        (PADDED, "  # \n ###\n#####"),
        (PADDED, "  #   \n ###  \n#####\n"),
        // Tabs and CRs are free, and so is the end of the whole.
        (BARE, "  #\t\t \r\r\n ###\r\n#####    \n    \n"),
        ("1  \r\n2    \r\n    \r\n", "1  \n2"),
        // Nothing is known of where a space stands for a line break.
        ("1   \n2\n", "1 2\n"),
        ("1 2\n3\n", "1   \n2   \n3\n"),
    ] {
        compared("", answer, output).code(0);
    }
    for (answer, output, line, expected, found) in [
        (BARE, PADDED, 1, 0, 2),
        (PADDED, BARE, 1, 2, 0),
        (PADDED, "  #  \n ###   \n#####\n", 2, 1, 3),
        (BARE, "  # \t \r\n ###\r\n#####\r\n", 1, 0, 2),
        ("1\n\n2\n", "1\n  \n2\n", 2, 0, 2),
        ("1\n2\n3\n", "1  \n2 3\n", 1, 0, 2),
    ] {
        let cause =
            format!("line {line}: expected {expected} (give or take one), found {found}.\n");
        compared("", answer, output).code(1).stdout(starts_with("WA ").and(contains(cause)));
    }
    // A wrong word matters more.
    compared("", "1\n2\n", "1  \n3\n").code(1).stdout(contains("Spaces at the end").not());
}

fn the_spaces_at_a_lines_end_are_free_under_any_other_rule() {
    for settings in ["site = 'luogu'", "tolerance = 1e-9"] {
        compared(settings, BARE, PADDED).code(0);
        compared(settings, PADDED, BARE).code(0);
    }
}

fn a_wrong_answer_is_shown_escaped_with_its_stderr() {
    let run = test(&["MOCK", "print:1\n\x1b[2\t\n", "complain:so far"]).code(1);
    run.stdout(contains(r#""2\n"     ≠  "\x1b[2\t\n""#).and(contains("stderr: so far")));
}

fn the_report_has_a_command_for_the_input() {
    let folder = Folder::with_case();
    let report = stdout(&folder.test(&["MOCK"]).code(1));
    let command = report.lines().find_map(|line| line.strip_prefix("    input: ")).unwrap();
    Command::new("sh").args(["-c", command]).current_dir(folder.path()).assert().stdout(CASTLE);
}

fn a_long_line_is_shown_round_its_first_difference() {
    let line = (100..200).join(" ");
    let folder = Folder::with_case();
    folder.write("it's $one.out", format!("1\n{line}\n"));
    let run = folder.test(&["MOCK", &format!("print:1\n{}\n", line.replace("150", "1X0"))]);
    let window = "    Line 2 differs from column 202:\n      \
        expected ...\"45 146 147 148 149 150 151 152 153 154 1\"...\n      \
        actual   ...\"45 146 147 148 149 1X0 151 152 153 154 1\"...\n";
    run.stdout(contains("108 109 \"... (400 bytes)  ≠").and(contains(window)));
    let run = folder.test(&["MOCK", &format!("print:1\n{}", &line[..99])]);
    run.stdout(contains("column 100:").and(contains("...\" 120 121 122 123 124\"\n")));
}

fn text_in_any_script_is_shown_as_it_is_with_the_columns_in_line() {
    let folder = Folder::with_case();
    let run = folder.write("it's $one.out", "합은 3\né\n").test(&["MOCK", "print:3\né\n"]);
    let table = r#"
    expected       actual
    "합은 3\n"  ≠  "3\n"
    "é\n"          "é\n"
"#;
    run.code(1).stdout(contains(table));
}

fn what_cannot_be_seen_stays_escaped() {
    let controls = "\u{85}\u{9b}\u{2028}\u{202e}";
    let spaces = "\u{a0}\u{2003}\u{2800}\u{3000}";
    let invisible = "\u{ad}\u{34f}\u{200b}\u{200d}\u{2060}\u{fe0f}\u{feff}\u{e0001}";
    let hangul_fillers = "\u{115f}\u{1160}\u{3164}\u{ffa0}";
    let ascii = String::from_iter('\0'..='\x7f');
    for text in [controls, spaces, invisible, hangul_fillers, &ascii] {
        assert_eq!(escaped(text.as_bytes()), text.as_bytes().escape_ascii().to_string());
    }
    assert_eq!(escaped(b"\xc7\xd5 \xed\x95\xa9\xed\x95"), r"\xc7\xd5 합\xed\x95");
}

fn a_line_is_never_cut_inside_a_character() {
    // Each pair differs only in its last byte.
    let pairs = [("é", "è"), ("합", "핫"), ("😀", "😁")];
    for ((right, wrong), indent, count, columns) in iproduct!(pairs, 0..4, 0..30, [36, 80, 200]) {
        let start = " ".repeat(indent) + &right.repeat(count);
        let [expected, actual] = [right, wrong].map(|one| format!("{start}{one}{start}\n"));
        let detail = Detail { lines: 8, columns };
        let report = side_by_side(actual.as_bytes(), &expected, Some(Site::Baekjoon), detail);
        assert!(report.contains(wrong) && !report.contains(r"\x"), "{report}");
        let column = format!("from column {}:", indent + count + 1);
        assert_eq!(report.contains("from column"), report.contains(&column), "{report}");
    }
}

fn a_failed_test_names_the_stress_command() {
    let run = test(&["--verbose", "--jobs", "1", "MOCK", "print:a b"]).code(1);
    run.stderr(
        is_match(r": cargo judge stress castle --cases \. --jobs 1 -- .* 'print:a b'\n").unwrap(),
    );
    test(&["MOCK", RIGHT]).code(0).stderr(contains("stress").not());
}

fn a_command_gets_no_shell() {
    test(&["MOCK", "print:$HOME; %PATH% *"]).stdout(contains(r#""$HOME; %PATH% *""#));
}

fn a_failing_exit_is_a_runtime_error_even_with_the_right_output() {
    let report = is_match(r"\ARE .*\n.* ended with .*\b3\b").unwrap();
    let run = test(&["MOCK", RIGHT, "complain:\x07oops", "exit:3"]).code(1);
    run.stdout(report.and(contains(r"stderr: \u{7}oops")));
}

fn a_signal_is_a_runtime_error() {
    let run = test(&["--", "sh", "-c", "kill -TERM $$"]).code(1);
    let status = Command::new("sh").args(["-c", "kill -TERM $$"]).output().unwrap().status;
    run.stdout(starts_with("RE ").and(contains(format!("ended with {status}."))));
}

fn the_cause_of_a_crash_survives_debug_output_and_a_stack_trace() {
    let crash = format!("complain:the cause\n{}", "\tat Main.dive\n".repeat(100));
    let run = test(&["MOCK", "debug:100000", &crash, "exit:1"]).code(1);
    run.stdout(contains("stderr: debug 0\n").and(contains("stderr: the cause\n")));
}

fn a_missing_compiler_or_command_exits_with_2() {
    let run = judge(&["test", "castle"]).env("PATH", "/missing").assert().code(2);
    run.stderr(contains("cannot run \"rustc\""));
    test(&["--", "./missing"]).code(2).stderr(contains("cannot run \"./missing\""));
}

fn cases_are_reported_in_order_until_fail_fast_stops() {
    let folder = Folder::empty();
    let names = (10..30).map(|number| number.to_string()).collect_vec();
    for name in &names {
        let answer = if name == "25" { "3" } else { "1 2" };
        folder.write(&format!("{name}.in"), CASTLE).write(&format!("{name}.out"), answer);
    }
    let run = folder.test(&["--jobs", "8", "--fail-fast", "MOCK", RIGHT]).code(1);
    let report = stdout(&run.stdout(contains("Rejected: 15 AC, 1 WA of 20 cases")));
    let listed = report.lines().filter_map(|line| Some(line.split_once("MiB  ")?.1));
    assert_eq!(listed.collect_vec(), names[..16]);
}
