//! `gen`, `validate` and `show`.

use std::fs;

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::{any_problem, generated, judge, problems, stdout};

#[test]
fn gen_prints_a_valid_input_that_the_seed_fixes() {
    for problem in problems() {
        let [one, again, other] = ["5", "5", "6"].map(|seed| {
            stdout(&judge(&["gen", &problem, "--seed", seed]).assert().code(0).stderr(""))
        });
        assert!(one == again && one != other);
        judge(&["validate", &problem, "-"]).write_stdin(one).assert().code(0).stdout("valid\n");
    }
}

#[test]
fn invalid_input_exits_with_1_and_the_reason() {
    for problem in problems() {
        for command in ["validate", "show"] {
            let reason =
                starts_with("invalid: line 1, column 1: expected").and(contains(r#""\u{1b}x""#));
            judge(&[command, &problem, "-"])
                .write_stdin("\x1bx")
                .assert()
                .code(1)
                .stdout("")
                .stderr(reason);
        }
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    let problem = &any_problem();
    for (arguments, cause) in [
        (&["gen", "nothing"][..], "possible values"),
        (&["gen", problem, "--shape", "nothing"], "it has random"),
        (&["gen", problem, "--size", "0"], "out of range"),
        (&["gen", problem, "--size", "99999999"], "out of range"),
        (&["validate", problem], "<FILE>"),
        (&["validate", problem, "missing.in"], "cannot read \"missing.in\""),
        (&["test", problem, "missing.rs"], "cannot read \"missing.rs\""),
        (&["test", problem, "Main.java"], "not a .rs, .cpp, .c or .py"),
        (&["test", problem, "a.rs", "--", "true"], "cannot be used with"),
        (&["test", problem, "--time-limit", "0"], "more than 0"),
        (&["test", problem, "--time-limit", "NaN"], "--time-limit"),
        (&["test", problem, "--cases", "missing"], "cannot read the folder"),
        (&["stress", problem, "--runs", "0"], "--runs"),
        (&["stress", problem, "--save", "missing/a.in"], "does not exist"),
    ] {
        judge(arguments).assert().code(2).stderr(contains(cause));
    }
}

#[test]
fn show_is_plain_in_a_pipe_and_forgives_spacing() {
    for problem in problems() {
        let input = generated(&problem, "4");
        let picture = stdout(&judge(&["show", &problem]).write_stdin(&*input).assert().code(0));
        assert!(picture.lines().count() > 5 && !picture.contains('\x1b'));
        judge(&["show", &problem])
            .write_stdin(input.replace('\n', " \r\n"))
            .assert()
            .stdout(picture);
    }
}

#[test]
fn a_picture_that_is_too_wide_points_to_svg() {
    let pictures = problems().into_iter().map(|problem| {
        stdout(&judge(&["show", &problem]).write_stdin(generated(&problem, "50")).assert().code(0))
    });
    let pictures: Vec<_> = pictures.collect();
    assert!(pictures
        .iter()
        .flat_map(|picture| picture.lines())
        .all(|line| line.chars().count() <= 240));
    assert!(pictures.iter().any(|picture| picture.contains("--svg")));
}

#[test]
fn an_svg_never_overwrites() {
    let (problem, folder) = (any_problem(), tempfile::tempdir().unwrap());
    let path = folder.path().join("picture.svg");
    let show = |size| {
        judge(&["show", &problem, "--svg"])
            .arg(&path)
            .write_stdin(generated(&problem, size))
            .assert()
    };
    show("4").code(0);
    let first = fs::read_to_string(&path).unwrap();
    assert!(first.starts_with("<svg"));
    show("5").code(2).stderr(contains("as a new file"));
    assert_eq!(fs::read_to_string(&path).unwrap(), first);
}
