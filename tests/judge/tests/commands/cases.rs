//! `test --cases`: people's own files.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{stderr, stdout, utf_16, Folder, CASTLE};
use crate::mock::RIGHT;

tests![
    another_solution_gets_only_valid_and_tidy_input,
    one_file_is_a_case_and_its_answer_may_be_ans,
    an_untidy_answer_counts_as_the_clean_file,
    an_answer_that_is_not_text_is_an_error,
    a_solution_gets_an_untidy_input_as_clean_text,
    a_reference_and_a_checker_get_lf["python3"],
    a_case_may_be_utf_16_with_its_mark,
    an_input_may_hold_any_bytes,
    input_and_output_txt_are_a_pair,
    letter_case_does_not_matter,
    names_that_differ_only_in_letter_case_stay_apart["linux"],
    cases_run_in_the_order_of_their_numbers,
    a_folder_with_no_cases_of_its_own_is_searched,
    an_input_with_no_answer_hides_no_case_below_it["python3"],
    a_folders_own_inputs_run_with_those_below_if_none_has_an_answer["python3"],
    a_file_is_scratch_only_in_the_folder_of_a_dot_in["python3"],
    a_mac_archives_extra_files_are_ignored,
    no_hidden_link_stops_a_search["unix", "python3"],
    an_editors_lock_is_no_case["unix"],
    any_other_broken_link_stops_a_search_and_is_named["unix"],
    cases_may_be_given_twice,
    the_reference_answers_an_input_that_has_no_answer["python3"],
];

fn another_solution_gets_only_valid_and_tidy_input() {
    let folder = Folder::empty();
    let echo = || folder.test(&["MOCK", "echo"]);
    echo().code(2).stderr(contains("no .in files"));
    folder.write("bad.in", "0\n");
    echo().code(2).stderr(contains("bad.out"));
    folder.write("bad.out", "1\n");
    echo().code(2).stderr(contains("allows none"));
    folder.write("untidy.out", CASTLE);
    echo().code(2).stderr(contains("untidy.out"));
    folder.write("untidy.in", format!("+{}", CASTLE.replace(' ', "\t\u{3000}")));
    echo().code(0).stdout(starts_with("skipped bad").and(contains("1 AC of 1 cases")));
}

fn one_file_is_a_case_and_its_answer_may_be_ans() {
    let folder = Folder::with_case();
    folder.write("b.in", CASTLE).write("b.ans", "1\n2\n").write("it's $one.ans", "not used");
    folder.test(&["MOCK", RIGHT]).code(0).stdout(contains("2 AC of 2"));
    let one = |name| folder.judge(&["test", "castle", "--cases", name, "MOCK", RIGHT]);
    one("b.in").code(0).stdout(contains("1 AC of 1"));
    one("b.ans").code(2).stderr(contains("neither a folder nor a NAME.in"));
}

fn an_untidy_answer_counts_as_the_clean_file() {
    let marked = ["\u{feff}1\n2 3\n", "1\n2 3\n\x1a", "1\u{a0}\r\n2\u{a0}3"];
    for answer in marked.into_iter().chain(["1\r2 3\r", "1\r\r\n2 3\r\r\r\n"]) {
        let arguments = ["test", "castle-ioi", "--cases", ".", "MOCK", "print:1\n2 3\n"];
        Folder::with_case().write("it's $one.out", answer).judge(&arguments).code(0);
    }
}

fn an_answer_that_is_not_text_is_an_error() {
    for answer in [utf_16("1\n2\n"), b"1\n2\xa0\n".to_vec()] {
        let run = Folder::with_case().write("it's $one.out", answer).test(&["MOCK", RIGHT]);
        run.code(2).stdout("").stderr(contains("one.out\" as text"));
    }
}

fn a_solution_gets_an_untidy_input_as_clean_text() {
    let folder = Folder::empty();
    for (name, saved, given) in [
        ("crlf", "\u{feff}1 2\r\n\r\n 3\r\n", r"1 2\r\n\r\n 3\r\n"),
        ("cr", "1 2\r\r 3\r", r"1 2\n\n 3\n"),
        ("mixed", "1\r\r\n2\n\r3", r"1\r\n2\n\n3"),
        ("web", "1\u{a0}2\n\n 3\n\x1a", r"1 2\n\n 3\n"),
    ] {
        folder.write(&format!("{name}.in"), saved).write(&format!("{name}.out"), given);
    }
    folder.judge(&["test", "any", "--cases", ".", "MOCK", "bytes"]).code(0);
}

fn a_reference_and_a_checker_get_lf() {
    let folder = Folder::empty();
    folder.write("a.in", "1\r\n2\r\n").write("size.py", "print(len(open(0, 'rb').read()))");
    folder.write("check.py", "import os, sys\nsys.exit(os.path.getsize(sys.argv[1]) != 4)");
    let test = ["test", "any", "--cases", ".", "--reference", "size.py"];
    folder.judge(&[&test[..], &["MOCK", "print:4"]].concat()).code(0);
    folder.judge(&[&test[..], &["--checker", "check.py", "MOCK"]].concat()).code(0);
}

fn a_case_may_be_utf_16_with_its_mark() {
    let folder = Folder::empty();
    let saved = |text: &str| utf_16(&format!("\u{feff}{}", text.replace('\n', "\r\n")));
    let swapped = Vec::from_iter(saved("수\n").chunks(2).flat_map(|pair| [pair[1], pair[0]]));
    folder.write("big-endian.in", swapped).write("big-endian.out", "수\n");
    folder.write("empty.in", saved("")).write("empty.out", saved(""));
    folder.write("wide.in", saved(CASTLE)).write("wide.out", saved(CASTLE));
    assert_eq!(names_run(&folder, &["."]), ["big-endian", "empty", "wide"]);
    folder.judge(&["test", "castle", "--cases", "wide.in", "MOCK", "echo"]).code(0);
    folder.judge(&["answer", "castle", "wide.in"]).code(0).stdout("4\n2\n4\n");
    folder
        .judge(&["validate", "castle", "wide.in"])
        .code(1)
        .stderr(contains("save the file as UTF-8"));
}

fn an_input_may_hold_any_bytes() {
    let folder = Folder::empty();
    folder.write("a.in", b"1\0 \xbc\xa0\r\n").write("a.out", r"1\x00 \xbc\xa0\r\n");
    folder.judge(&["test", "any", "--cases", ".", "MOCK", "bytes"]).code(0);

    // It starts with two bytes that are not UTF-8, and has a zero, but is not UTF-16.
    folder.write("a.in", b"\xbc\xf6\0").write("a.out", r"\xbc\xf6\x00");
    folder.judge(&["test", "any", "--cases", ".", "MOCK", "bytes"]).code(0);
}

/// A folder of cases that `echo` passes, each with its name as its text.
fn pairs(names: &[&str]) -> Folder {
    let folder = Folder::empty();
    for name in names {
        folder.write(&format!("{name}.in"), name).write(&format!("{name}.out"), name);
    }
    folder
}

/// The names of the cases that are run, in order. All must be accepted.
fn names_run(folder: &Folder, cases: &[&str]) -> Vec<String> {
    let mut arguments = vec!["test", "any"];
    arguments.extend(cases.iter().flat_map(|path| ["--cases", path]).chain(["MOCK", "echo"]));
    let report = stdout(&folder.judge(&arguments).code(0));
    report.lines().filter_map(|line| Some(line.split_once("MiB  ")?.1.into())).collect()
}

fn input_and_output_txt_are_a_pair() {
    let folder = Folder::empty();
    folder.write("input1.txt", "7").write("output1.txt", "7").write("notes.txt", "");
    assert_eq!(names_run(&folder, &["."]), ["input1"]);
    assert_eq!(names_run(&folder, &["input1.txt"]), ["input1"]);
    folder.write("input2.txt", "8").test(&["MOCK"]).code(2).stderr(contains("output2.txt"));
    // Beside NAME.in files, one with no partner is a scratch file.
    folder.write("a.in", "9").write("a.out", "9");
    assert_eq!(names_run(&folder, &["."]), ["a", "input1"]);
}

fn letter_case_does_not_matter() {
    let folder = pairs(&["1"]);
    folder.write("2.IN", "2").write("2.OUT", "2").write("Three.In", "3").write("three.Ans", "3");
    folder.write("Input4.txt", "4").write("OUTPUT4.TXT", "4");
    assert_eq!(names_run(&folder, &["."]), ["1", "2", "Input4", "Three"]);
    assert_eq!(names_run(&folder, &["2.IN"]), ["2"]);
}

fn names_that_differ_only_in_letter_case_stay_apart() {
    assert_eq!(names_run(&pairs(&["a", "A"]), &["."]), ["A", "a"]);
}

fn cases_run_in_the_order_of_their_numbers() {
    let names = ["1", "2", "10", "a-9", "a-11", "b"];
    assert_eq!(names_run(&pairs(&names), &["."]), names);
}

fn a_folder_with_no_cases_of_its_own_is_searched() {
    let names = ["data/sample/1", "data/secret/1", "data/secret/group2/1", "data/secret/group10/1"];
    let folder = pairs(&names);
    folder.write(".git/x.in", "");
    assert_eq!(names_run(&folder, &["."]), names);
    folder.write("top.in", "").write("top.out", "");
    assert_eq!(names_run(&folder, &["."]), ["top"]);
}

/// Runs `echo` on the whole folder, with a reference that differs from it only on a 7.
fn echo_with_reference(folder: &Folder) -> Assert {
    folder.write("brute.py", "print(input().replace('7', '8'))");
    folder.judge(&["test", "any", "--cases", ".", "--reference", "brute.py", "MOCK", "echo"])
}

/// With no reference, the judge stops and names this input.
#[track_caller]
fn assert_needs_answer(folder: &Folder, input: &str) {
    let run = folder.judge(&["test", "any", "--cases", ".", "MOCK", "echo"]).code(2).stdout("");
    run.stderr(contains(format!("{input}\": this problem has no reference")));
}

fn an_input_with_no_answer_hides_no_case_below_it() {
    // Neither a pair of scratch files nor a compiled program gives the folder an answer.
    for (input, beside) in [
        ("input_constraints.txt", &[][..]),
        ("a.in", &[("input.txt", "1"), ("output.txt", "1")]),
        ("a.in", &[("a.out", "\x7fELF")]),
    ] {
        let folder = pairs(&["sample/1"]);
        folder.write("secret/1.in", "7").write("secret/1.out", "8").write(input, "One number.");
        for (name, text) in beside {
            folder.write(name, text);
        }
        let summary = contains("MiB  secret/1\n").and(contains("2 AC, 1 WA of 3 cases"));
        echo_with_reference(&folder).code(1).stdout(summary);
        assert_needs_answer(&folder, input);
    }
}

fn a_folders_own_inputs_run_with_those_below_if_none_has_an_answer() {
    let folder = pairs(&["old/1"]);
    folder.write("input_small.txt", "1").write("input_large.txt", "99");
    echo_with_reference(&folder).code(0).stdout(contains("3 AC of 3"));

    let folder = pairs(&["old/1"]);
    folder.write("a.in", "1").write(".hidden.in", "2");
    echo_with_reference(&folder).code(0).stdout(contains("3 AC of 3"));
}

fn a_file_is_scratch_only_in_the_folder_of_a_dot_in() {
    for name in ["input1.txt", "input.txt"] {
        let folder = pairs(&["sample/1"]);
        folder.write(&format!("mine/{name}"), "7").write("sample/input2.txt", "7");
        echo_with_reference(&folder).code(1).stdout(contains("1 AC, 1 WA of 2 cases"));
        assert_needs_answer(&folder, name);
    }
}

fn a_mac_archives_extra_files_are_ignored() {
    let folder = pairs(&["data/a"]);
    folder.write("data/._a.in", b"\0\x05\x16\x07").write("__MACOSX/data/._a.out", b"\0\x05");
    assert_eq!(names_run(&folder, &["data"]), ["a"]);
    assert_eq!(names_run(&folder, &["."]), ["data/a"]);
}

fn no_hidden_link_stops_a_search() {
    let folder = pairs(&["data/deep/1"]);
    folder.write("a.in", "1");
    for place in [".", "data", "data/deep"] {
        let links = "ln -s me@host.1:1 '.#sol.py' && ln -s . .here && ln -s .itself .itself";
        folder.paste(&format!("cd {place} && {links}")).success();
    }
    let run = echo_with_reference(&folder).code(0).stdout(contains("2 AC of 2"));
    run.stderr(contains("note").not());

    // Nor is one among the files that a note names.
    let run = echo_with_reference(folder.write("a.out", "1")).code(0);
    run.stderr(contains(r#"left out "./data/deep/1.in", "./data/deep/1.out", which"#));
}

/// Where Emacs cannot make a link, its lock is a plain file.
fn an_editors_lock_is_no_case() {
    let folder = pairs(&["data/a"]);
    folder.paste("ln -s me@host.1:1 'data/.#a.in' && ln -s me@host.1:1 '.#b.in'").success();
    folder.write("data/.#a.out", "me@host.1:1").write(".#c.in", "me@host.1:1");
    for cases in ["data", "."] {
        let run = folder.judge(&["test", "any", "--cases", cases, "MOCK", "echo"]).code(0);
        run.stdout(contains("1 AC of 1")).stderr(contains("note").not());
    }
}

fn any_other_broken_link_stops_a_search_and_is_named() {
    for (target, cause) in [("gone", "(os error 2)"), ("..", "links to a folder above itself")] {
        let folder = pairs(&["data/a"]);
        folder.paste(&format!("ln -s {target} data/large")).success();
        let run = folder.judge(&["test", "any", "--cases", ".", "MOCK", "echo"]).code(2).stdout("");
        let message = stderr(&run);
        assert!(message.starts_with("error: cannot read \"./data/large\": "), "{message}");
        assert_eq!(message.matches(cause).count(), 1, "{message}");
        assert!(message.contains("repair it, remove it, or hide it"), "{message}");

        // Beside a folder's own cases it is not searched, and gets a note.
        let run = folder.judge(&["test", "any", "--cases", "data", "MOCK", "echo"]).code(0);
        run.stderr(contains(r#"left out "data/large" (cannot be read)"#));

        folder.paste("mv data/large data/.large").success();
        assert_eq!(names_run(&folder, &["."]), ["data/a"]);
    }
}

fn cases_may_be_given_twice() {
    let folder = pairs(&["one/b", "two/a", "two/c"]);
    assert_eq!(names_run(&folder, &["one", "two/c.in"]), ["b", "c"]);
    folder.write("one/problem.toml", "time-limit = 60");
    assert_eq!(names_run(&folder, &["two", "one"]), ["a", "c", "b"]);
    folder.write("two/problem.toml", "time-limit = 50");
    let run = folder.judge(&["test", "any", "--cases", "one", "--cases", "two", "MOCK"]);
    run.code(2).stderr(contains("different problem.toml"));
}

fn the_reference_answers_an_input_that_has_no_answer() {
    let folder = Folder::empty();
    folder.write("a.in", CASTLE).write("brute.py", "print(input())");
    folder.test(&["MOCK", "print:4 2 4"]).code(0);
    folder.test(&["MOCK", "print:4 2 5"]).code(1);
    folder.test(&["--reference", "brute.py", "MOCK", "print:3 2"]).code(0);
    let run = folder.judge(&["test", "any", "--cases", ".", "MOCK"]);
    run.code(2).stderr(contains("a.out").and(contains("no reference")));
    assert!(!folder.path().join("a.out").exists());
}
