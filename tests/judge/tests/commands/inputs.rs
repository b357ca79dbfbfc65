//! `gen`, `validate`, `answer` and `show`.

use std::{fs, io};

use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{generated, judge, stdout, Folder, CASTLE, PROBLEMS};
use crate::mock::RIGHT;

tests![
    gen_prints_a_valid_input_that_the_seed_fixes,
    a_problems_number_is_a_name,
    invalid_input_exits_with_1_and_the_reason,
    wrong_usage_exits_with_2,
    a_closed_stdout_exits_quietly_with_141,
    a_closed_stderr_changes_no_exit_code,
    answer_prints_the_references_answer,
    show_is_plain_in_a_pipe_and_forgives_spacing,
    show_draws_what_the_submissions_answer,
    a_picture_that_is_too_wide_points_to_svg,
    an_svg_never_overwrites,
    the_limits_of_show_and_answer_are_stated,
];

fn gen_prints_a_valid_input_that_the_seed_fixes() {
    for problem in PROBLEMS {
        let [one, again, other] = ["5", "5", "6"].map(|seed| {
            stdout(&judge(&["gen", problem, "--seed", seed]).assert().code(0).stderr(""))
        });
        assert!(one == again && one != other);
        judge(&["validate", problem, "-"]).write_stdin(one).assert().code(0).stdout("valid\n");
    }
}

fn a_problems_number_is_a_name() {
    for (name, number) in PROBLEMS.into_iter().zip(["2234", "P1457", "3108", "1113", "P6063"]) {
        assert_eq!(generated(name, "4"), generated(number, "4"));
    }
    Folder::with_case().judge(&["answer", "P1457", "it's $one.in"]).stdout("4\n2\n4\n2 1 E\n");
}

fn invalid_input_exits_with_1_and_the_reason() {
    for problem in PROBLEMS {
        for command in ["validate", "show", "answer"] {
            let reason =
                starts_with("invalid: line 1, column 1: expected").and(contains(r#""\u{1b}x""#));
            judge(&[command, problem, "-"])
                .write_stdin("\x1bx")
                .assert()
                .code(1)
                .stdout("")
                .stderr(reason);
        }
    }
}

fn wrong_usage_exits_with_2() {
    let problem = "castle";
    for (arguments, cause) in [
        (&["gen", "no such"][..], "possible values"),
        (&["gen", problem, "--shape", "nothing"], "it has random"),
        (&["gen", problem, "--size", "0"], "out of range"),
        (&["gen", problem, "--size", "99999999"], "out of range"),
        (&["validate", problem], "<FILE>"),
        (&["validate", problem, "missing.in"], "cannot read \"missing.in\""),
        (&["test", problem, "missing.rs"], "cannot read \"missing.rs\""),
        (&["test", problem, "Main.kt"], "does not end in one of .rs, .cpp"),
        (&["test", problem, "Main.kt"], "--time-limit SECONDS --memory-limit MIB -- COMMAND"),
        (&["test", problem, "--memory-limit", "0"], "--memory-limit"),
        (&["test", problem, "--build-flags", "-I 'a"], "unclosed quote"),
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

fn a_closed_stdout_exits_quietly_with_141() {
    for arguments in [&["gen", "castle"][..], &["test", "castle", "--cases", ".", "MOCK"]] {
        let (folder, (reader, writer)) = (Folder::with_case(), io::pipe().unwrap());
        drop(reader);
        folder.command(arguments).stdout(writer).assert().code(141).stderr("");
    }
}

fn a_closed_stderr_changes_no_exit_code() {
    let folder = Folder::with_case();
    folder.write("lone.out", "a note names it").write("small", "1 1\n15\n");
    let test = ["test", "castle", "--cases", ".", "--tolerance", "1", "MOCK", RIGHT, "complain:a"];
    for (arguments, code, with_stdout_closed) in [
        (&test[..], 0, 141),
        (&["stress", "castle", "MOCK"], 1, 141),
        (&["answer", "castle", "small"], 0, 141),
        (&["validate", "castle", "small"], 1, 1),
        (&["gen", "nothing"], 2, 2),
    ] {
        let closed = || io::pipe().unwrap().1;
        folder.command(arguments).stderr(closed()).assert().code(code);
        folder
            .command(arguments)
            .stderr(closed())
            .stdout(closed())
            .assert()
            .code(with_stdout_closed);
    }
}

fn answer_prints_the_references_answer() {
    let answer = |input| judge(&["answer", "castle"]).write_stdin(input).assert().code(0);
    answer(CASTLE).stdout("4\n2\n4\n").stderr("");
    answer("1 1\n15\n").stdout("1\n1\n1\n").stderr(contains("the statement does not allow"));
    answer("3 2\n7 15\n15 13\n11 14\n").stderr(contains("line 3, column 1: the lines do not fit"));
}

fn show_draws_what_the_submissions_answer() {
    for (problem, input, answer) in [
        ("castle", "1 1\n15\n", "Rooms: 1. Largest: 1."),
        ("castle", "2 2\n8 8\n2 0\nmore", "Rooms: 2. Largest: 2."),
        ("castle", &generated("castle", "65"), "Rooms: "),
        ("logo", "2\n4 4 0 0\n+9 9 9 9\n", "Lifts: 1."),
        ("logo", "1\n-1000000000 -1000000000 1000000000 1000000000\n", "Lifts: 1."),
        ("logo", "0\n", "Lifts: 0."),
        ("pool", "3 3\n090\n909\n090\n", "Volume: 9."),
        ("pool-juicer", "1 1\n0\n", "Volume: 0."),
    ] {
        let run = judge(&["show", problem]).write_stdin(input).assert().code(0);
        run.stdout(contains(answer).and(contains("--svg").not()));
    }
}

fn show_is_plain_in_a_pipe_and_forgives_spacing() {
    for problem in PROBLEMS {
        let input = generated(problem, "4");
        let picture = stdout(&judge(&["show", problem]).write_stdin(&*input).assert().code(0));
        assert!(picture.lines().count() > 5 && !picture.contains('\x1b'));
        judge(&["show", problem])
            .write_stdin(input.replace('\n', " \r\n"))
            .assert()
            .stdout(picture);
    }
}

fn a_picture_that_is_too_wide_points_to_svg() {
    let pictures = PROBLEMS.into_iter().map(|problem| {
        stdout(&judge(&["show", problem]).write_stdin(generated(problem, "50")).assert().code(0))
    });
    let pictures: Vec<_> = pictures.collect();
    assert!(pictures
        .iter()
        .flat_map(|picture| picture.lines())
        .all(|line| line.chars().count() <= 240));
    assert!(pictures.iter().any(|picture| picture.contains("--svg")));
}

fn an_svg_never_overwrites() {
    let (problem, folder) = ("castle", tempfile::tempdir().unwrap());
    let path = folder.path().join("picture.svg");
    let show = |size| {
        judge(&["show", problem, "--svg"]).arg(&path).write_stdin(generated(problem, size)).assert()
    };
    show("4").code(0);
    let first = fs::read_to_string(&path).unwrap();
    assert!(first.starts_with("<svg"));
    show("5").code(2).stderr(contains("as a new file"));
    assert_eq!(fs::read_to_string(&path).unwrap(), first);
}

fn the_limits_of_show_and_answer_are_stated() {
    let too_large = format!("501 500\n{}", format!("{}\n", "1".repeat(500)).repeat(501));
    let run = judge(&["show", "pool"]).write_stdin(too_large).assert();
    run.code(2).stderr(contains("at most 250,000 cells"));
    judge(&["show", "--help"]).assert().stdout(contains("250,000 cells"));
    judge(&["answer", "--help"]).assert().stdout(contains("2,000 for pool-juicer"));
}
