//! Which files `test` leaves out, and its note on them. `unused` has the rule for that note.

use predicates::prelude::*;
use predicates::str::contains;

use crate::helpers::{stderr, without_stack_cap, Folder, COMPILED};

tests![
    cases_in_subfolders_beside_one_at_the_top,
    one_note_names_the_first_few_files_and_counts_the_rest,
    a_problem_toml_that_is_not_read,
    a_compiled_a_out_is_no_answer,
    scratch_files_beside_the_cases,
    a_text_about_the_cases,
    a_text_does_not_stand_for_a_folders_cases,
    a_file_that_has_a_partner_or_is_named_is_no_text,
    an_input_of_any_other_name_needs_its_answer,
    the_reference_answers_every_input_but_a_text["python3"],
    a_tidy_folder_gets_no_note,
];

fn with_one_case() -> Folder {
    let folder = Folder::empty();
    folder.write("1.in", "7").write("1.out", "7");
    folder
}

/// The notes of a run in which `echo` passes that many cases.
#[track_caller]
fn notes(folder: &Folder, more_arguments: &[&str], cases: usize) -> String {
    let arguments = [&["test", "any", "--cases", "."], more_arguments, &["MOCK", "echo"]].concat();
    let summary = contains(format!("Accepted: {cases} AC of {cases} cases"));
    stderr(&folder.judge(&arguments).code(0).stdout(summary.and(contains("note").not())))
}

#[track_caller]
fn assert_names(notes: &str, name: &str) {
    assert!(notes.lines().any(|line| line.starts_with("note: ") && line.contains(name)), "{notes}");
}

fn cases_in_subfolders_beside_one_at_the_top() {
    let folder = with_one_case();
    folder.write("data/secret/2.in", "8").write("data/secret/2.out", "8").write("src/a.c", "");
    let left_out = notes(&folder, &[], 1);
    assert_names(&left_out, "data");
    assert!(!left_out.contains("src"), "{left_out}");
    assert!(!notes(&folder, &["--cases", "data"], 2).contains("note"));
}

fn one_note_names_the_first_few_files_and_counts_the_rest() {
    let folder = with_one_case();
    folder.write("01", "8").write("01.a", "9");
    assert_names(&notes(&folder, &[], 1), r#"left out "./01", "./01.a", which no case uses"#);

    for name in ["1.ans", "2.in.txt", "5.ans", "6.out", "more/2.in", "more/2.out", "more/x"] {
        folder.write(name, "8");
    }
    let notes = notes(&folder, &["--cases", "more"], 2);
    assert_names(&notes, r#""./01", "./01.a", "./1.ans", "./2.in.txt", "./5.ans" and 2 more,"#);
    assert_eq!(notes.matches("note: ").count(), 1);
}

fn a_problem_toml_that_is_not_read() {
    let folder = Folder::empty();
    folder.write("data/1.in", "7").write("data/1.out", "7");
    folder.write("data/problem.toml", "tolerance = 0.1").write("problem.toml.txt", "");
    let notes = notes(&folder, &[], 1);
    assert_names(&notes, "problem.toml\"");
    assert_names(&notes, "problem.toml.txt");
}

fn a_compiled_a_out_is_no_answer() {
    let folder = with_one_case();
    assert_names(&notes(folder.write("a.out", COMPILED), &[], 1), "a.out");
    assert_names(&notes(folder.write("a.in", "8").write("a.ans", "8"), &[], 2), "a.out");

    let above_its_cases = Folder::empty();
    above_its_cases.write("a.out", COMPILED).write("data/1.in", "7").write("data/1.out", "7");
    assert_names(&notes(&above_its_cases, &[], 1), "a.out");
}

fn scratch_files_beside_the_cases() {
    let folder = with_one_case();
    folder.write("input.txt", "8").write("output.txt", "stale").write("input2.txt", "9");
    let notes = notes(&folder, &[], 1);
    for name in ["input.txt", "output.txt", "input2.txt"] {
        assert_names(&notes, name);
    }
    // When it is named, it is a case.
    folder.judge(&["test", "any", "--cases", "input.txt", "MOCK", "print:stale"]).code(0);
}

fn with_one_prefixed_case() -> Folder {
    let folder = Folder::empty();
    folder.write("input1.txt", "7").write("output1.txt", "7");
    folder
}

fn a_text_about_the_cases() {
    let texts = [
        "Input_format.txt",
        "input format.txt",
        "INPUT-SPEC.TXT",
        "inputSpecification.txt",
        "output.description.txt",
        "Input - ReadMe.txt",
    ];
    for case in ["", "1", "_small", "A"] {
        let folder = Folder::empty();
        folder.write(&format!("input{case}.txt"), "7").write(&format!("output{case}.txt"), "7");
        for text in texts {
            folder.write(text, "One number.");
        }
        assert!(!notes(&folder, &[], 1).contains("note"));
    }
}

fn a_text_does_not_stand_for_a_folders_cases() {
    let folder = Folder::empty();
    let run = folder.write("Input_format.txt", "One number.").test(&["MOCK"]);
    run.code(2).stderr(contains("no .in files"));
    folder.write("data/input1.txt", "7").write("data/output1.txt", "7");
    notes(&folder, &[], 1);
}

fn a_file_that_has_a_partner_or_is_named_is_no_text() {
    let folder = with_one_prefixed_case();
    folder.write("Input_format.txt", "8").write("output_FORMAT.txt", "8");
    assert!(!notes(&folder, &[], 2).contains("note"));

    folder.write("input_spec.txt", "9");
    let run = folder.judge(&["test", "any", "--cases", "input_spec.txt", "MOCK", "echo"]);
    run.code(2).stderr(contains("output_spec.txt"));
}

fn an_input_of_any_other_name_needs_its_answer() {
    for (input, answer) in [
        ("input_negative.txt", "output_negative.txt"),
        ("Input_notes.txt", "output_notes.txt"),
        ("input_formats.txt", "output_formats.txt"),
        ("input_format2.txt", "output_format2.txt"),
        ("format.in", "format.out"),
    ] {
        let folder = with_one_prefixed_case();
        folder.write(input, "-8").write("output_negatve.txt", "-8");
        let run = folder.judge(&["test", "any", "--cases", ".", "MOCK", "echo"]);
        run.code(2).stdout("").stderr(contains(answer));
    }
}

fn the_reference_answers_every_input_but_a_text() {
    let folder = with_one_prefixed_case();
    folder.write("input_big.txt", "99").write("Input_format.txt", "One number.");
    folder.write("any.py", "print(input())");
    notes(&folder, &["--reference", "any.py"], 2);

    folder.write("small.py", "print(range(10)[int(input())])");
    let test = ["test", "any", "--cases", ".", "--reference", "small.py", "MOCK", "echo"];
    let named = contains("output_big.txt").and(contains("the reference \"small.py\" ended"));
    folder.judge(&test).code(2).stderr(named);
}

fn a_tidy_folder_gets_no_note() {
    let folder = with_one_case();
    for name in ["problem.toml", "notes.txt", "main.c", "input_reader.py", ".git/x.in"] {
        folder.write(name, "");
    }
    assert_eq!(
        without_stack_cap(&notes(&folder, &[], 1)),
        "Limits: 2 s of CPU time and 128 MiB.\n"
    );
}
