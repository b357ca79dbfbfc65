//! What `test` says when a program gets a case as the statement spells it, and not as it was saved.

use predicates::prelude::*;
use predicates::str::{contains, is_match};

use crate::helpers::{after, stderr, utf_16, Folder, CASTLE};
use crate::mock::RIGHT;

tests![
    any_change_to_a_case_gets_the_note_and_a_failure_the_hint,
    one_note_names_the_first_few_cases_and_counts_the_rest,
    a_case_that_is_not_respelled_gets_neither,
    a_fixture_gets_the_hint_but_no_note,
    another_hint_comes_first,
    the_hint_leads_to_a_swapped_header,
];

const NOTE: &str = "note: respelled ";
const HINT: &str = "hint: the input was respelled";

fn with_crlf() -> String {
    CASTLE.replace('\n', "\r\n")
}

fn any_change_to_a_case_gets_the_note_and_a_failure_the_hint() {
    for saved in [
        with_crlf().into_bytes(),
        CASTLE.trim_end().into(),
        format!("+{CASTLE}").into(),
        // Cleaning alone makes these tidy.
        format!("\u{feff}{CASTLE}").into(),
        CASTLE.replace(' ', "\u{a0}").into(),
        utf_16(&format!("\u{feff}{CASTLE}")),
    ] {
        let folder = Folder::empty();
        folder.write("a.in", saved).write("a.out", "1\n2\n");
        let note = || is_match(format!(r#"{NOTE}".*a\.in": .*`validate`"#)).unwrap();
        let run = folder.test(&["MOCK", RIGHT]).code(0).stderr(note());
        run.stdout(contains("hint").not().and(contains("note").not()));
        let run = folder.test(&["MOCK"]).code(1).stderr(note());
        run.stdout(contains(HINT).and(contains("hint").count(1)));
        folder.judge(&["validate", "castle", "a.in"]).code(1).stderr(contains("invalid: line "));
    }
}

fn one_note_names_the_first_few_cases_and_counts_the_rest() {
    let folder = Folder::with_case();
    for name in 1..=8 {
        folder.write(&format!("{name}.in"), with_crlf()).write(&format!("{name}.out"), "1 2");
    }
    let run = folder.test(&["MOCK"]).code(1).stdout(contains(HINT).count(8));
    let notes = stderr(&run.stderr(contains("note: ").count(1)));
    let note = after(&notes, NOTE);
    assert!(note.matches(".in").count() == 5 && note.contains("5.in\" and 3 more: "), "{note}");
}

fn a_case_that_is_not_respelled_gets_neither() {
    let folder = Folder::with_case();
    // An answer is never respelled, and nor is an input that the statement forbids.
    folder.write("it's $one.out", "1\r\n2\r\n").write("bad.in", "0\r\n").write("bad.out", "1");
    for problem in ["castle", "of-no-known-format"] {
        let run = folder.judge(&["test", problem, "--cases", ".", "MOCK"]).code(1);
        run.stdout(contains(HINT).not()).stderr(contains("note").not());
    }
}

fn a_fixture_gets_the_hint_but_no_note() {
    let folder = Folder::empty();
    folder.write("common/src/lib.rs", "").write("tests/fixtures/castle/a.in", with_crlf());
    folder.write("tests/fixtures/castle/a.out", "4 2 4");
    let run = folder.judge(&["test", "castle", "--fail-fast", "MOCK"]).code(1);
    run.stdout(contains(HINT)).stderr(contains("note").not());
}

fn another_hint_comes_first() {
    let folder = Folder::with_case();
    let run = folder.write("it's $one.in", with_crlf()).test(&["MOCK", "complain:no castle.in"]);
    run.code(1).stdout(contains("uses stdin and stdout").and(contains(HINT).not()));
}

fn the_hint_leads_to_a_swapped_header() {
    let folder = Folder::empty();
    folder.write("a.in", "3 4\n9 9 9 9\n9 1 1 9\n9 9 9 9\n").write("a.out", "16\n");
    let run = folder.judge(&["test", "pool-juicer", "--cases", ".", "MOCK", "print:0"]);
    run.code(1).stdout(contains(HINT).and(contains("`validate`")));
    let run = folder.judge(&["validate", "pool-juicer", "a.in"]);
    run.code(1).stderr(contains("line 2, column 6: expected a line feed"));
}
