//! `test` and `stress`: each verdict, each language, and what is printed.

use std::path::Path;
use std::{env, fs, process};

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

use crate::{any_problem, generated, judge, problems, stdout};

/// A folder for `--cases`, with one valid input that is said to have the answer "1", "2".
pub fn one_case() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("it's $one.in"), generated(&any_problem(), "4")).unwrap();
    fs::write(folder.path().join("it's $one.out"), "1\n2\n").unwrap();
    folder
}

pub fn test_cases(cases: &Path, arguments: &[&str]) -> Command {
    let mut command = judge(&["test", &any_problem(), "--cases"]);
    command.arg(cases).args(arguments);
    command
}

fn script(text: &str) -> Assert {
    test_cases(one_case().path(), &["--time-limit", "60", "--", "sh", "-c", text]).assert()
}

/// Judges a source on the case whose answer is "1", "2".
pub fn source(file_name: &str, text: &str) -> Assert {
    let folder = one_case();
    let path = folder.path().join(file_name);
    fs::write(&path, text).unwrap();
    let run = test_cases(folder.path(), &["--time-limit", "60"]).arg(path).assert();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3, "the build left files beside the source");
    run
}

#[test]
fn our_submissions_are_accepted() {
    for problem in problems() {
        let run = judge(&["test", &problem, "--time-limit", "60"]).assert().code(0);
        run.stdout(
            is_match(r"(?m)^AC +\d+ ms +\d+\.\d MiB  sample-1$")
                .unwrap()
                .and(contains("\nAccepted: ")),
        );
    }
    judge(&["stress", &any_problem(), "--runs", "50", "--time-limit", "60"])
        .assert()
        .code(0)
        .stdout(starts_with("No failure in 50 runs"))
        .stderr("");
}

#[test]
fn only_white_space_at_the_ends_of_lines_is_forgiven() {
    for output in [r"1\n2\n", r"1\n2", r"1  \r\n2 \r\n\n"] {
        script(&format!("printf '{output}'")).code(0).stdout(starts_with("AC "));
    }
    for output in ["", r"1 2\n", r" 1\n2\n", r"1\n\n2\n", r"\n1\n2\n", r"1\n2\n3\n", r"1\n2\0"] {
        script(&format!("printf '{output}'")).code(1).stdout(starts_with("WA "));
    }
}

#[test]
fn a_wrong_answer_is_shown_escaped_with_a_command_for_its_input() {
    let cases = one_case();
    let run = test_cases(cases.path(), &["--", "printf", r"1\n\033[2\t\n"]).assert().code(1);
    let report = stdout(&run.stdout(contains(r#""2\n"     ≠  "\x1b[2\t\n""#)));
    let command = report.lines().find_map(|line| line.strip_prefix("    input: ")).unwrap();
    Command::new("sh").args(["-c", command]).assert().stdout(generated(&any_problem(), "4"));
}

#[test]
fn a_command_gets_no_shell() {
    test_cases(one_case().path(), &["--", "echo", "$HOME;", "*"])
        .assert()
        .stdout(contains(r#""$HOME; *\n""#));
}

#[test]
fn a_failing_exit_is_a_runtime_error_even_with_the_right_output() {
    let report =
        starts_with("RE ").and(contains("exit status: 3")).and(contains(r"stderr: \u{7}oops"));
    script(r"printf '1\n2\n'; printf '\007oops' >&2; exit 3").code(1).stdout(report);
    script("kill -SEGV $$").code(1).stdout(starts_with("RE ").and(contains("SIGSEGV")));
}

#[test]
fn each_language_is_built_or_gets_ce() {
    for (tool, file_name, text) in [
        ("rustc", "a b.rs", r#"fn main() { println!("1\n2"); }"#),
        ("gcc", "-a.c", "#include <stdio.h>\nint main() { puts(\"1\\n2\"); }"),
        ("g++", "a.cpp", "#include <cstdio>\nint main() { std::puts(\"1\\n2\"); }"),
        ("python3", "a.py", r"print(1, 2, sep='\n')"),
    ] {
        if process::Command::new(tool).arg("--version").output().is_err() {
            assert!(env::var_os("CI").is_none(), "CI needs {tool}");
            eprintln!("skipped: no {tool}");
            continue;
        }
        source(file_name, text).code(0);
        source(file_name, "not a program (")
            .code(1)
            .stdout(starts_with("CE\n").and(contains("not a program")));
    }
}

#[test]
fn a_missing_compiler_or_command_exits_with_2() {
    judge(&["test", &any_problem()])
        .env("PATH", "/missing")
        .assert()
        .code(2)
        .stderr(contains("cannot run \"rustc\""));
    judge(&["test", &any_problem(), "--", "./missing"])
        .assert()
        .code(2)
        .stderr(contains("cannot run \"./missing\""));
}

#[test]
fn fail_fast_stops_at_the_first_failure() {
    judge(&["test", &any_problem(), "--fail-fast", "--", "false"])
        .assert()
        .code(1)
        .stdout(contains("Rejected: 1 RE of "));
}

#[test]
fn another_solution_gets_only_valid_and_tidy_input() {
    let (cases, input) = (tempfile::tempdir().unwrap(), generated(&any_problem(), "4"));
    let write = |name, text: &str| fs::write(cases.path().join(name), text).unwrap();
    let echo = || test_cases(cases.path(), &["--", "cat"]).assert();
    echo().code(2).stderr(contains("no .in files"));
    write("bad.in", "0\n");
    echo().code(2).stderr(contains("bad.out"));
    write("bad.out", "1\n");
    echo().code(2).stderr(contains("allows none"));
    write("untidy.in", &input.replace(' ', "\t"));
    write("untidy.out", &input);
    echo().code(0).stdout(starts_with("skipped bad").and(contains("1 AC of 1 cases")));
}

#[test]
fn stress_saves_the_input_and_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let stress = || {
        judge(&["stress", &any_problem(), "--seed", "7", "--save", "found.in", "--", "true"])
            .current_dir(&folder)
            .assert()
    };
    let report = stdout(&stress().code(1));
    let saved = fs::read_to_string(folder.path().join("found.in")).unwrap();
    assert!(report.contains("seed 7") && report.contains(&format!("\n\n{saved}\nexpected")));
    stress().code(2).stderr(contains("never overwrites"));
    assert_eq!(fs::read_to_string(folder.path().join("found.in")).unwrap(), saved);
}

#[test]
fn stress_saves_even_if_nobody_reads_its_report() {
    let folder = tempfile::tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut stress = process::Command::new(crate::JUDGE);
    stress.args(["stress", &any_problem(), "--save", "found.in", "--", "true"]);
    assert!(!stress.current_dir(&folder).stdout(writer).status().unwrap().success());
    judge(&["validate", &any_problem(), "found.in"]).current_dir(&folder).assert().code(0);
}
