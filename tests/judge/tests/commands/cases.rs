//! `test --cases`: people's own files.

use itertools::Itertools;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{Folder, CASTLE};
use crate::mock::RIGHT;

tests![
    another_solution_gets_only_valid_and_tidy_input,
    one_file_is_a_case_and_its_answer_may_be_ans,
    an_untidy_answer_counts_as_the_clean_file,
    an_answer_that_is_not_text_is_an_error,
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
    echo().code(2).stderr(contains("untidy.in"));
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
    for answer in ["\u{feff}1\n2 3\n", "1\r2 3\r", "1\u{a0}\r\n2\u{a0}3", "1\n2 3\n\x1a"] {
        let arguments = ["test", "castle-ioi", "--cases", ".", "MOCK", "print:1\n2 3\n"];
        Folder::with_case().write("it's $one.out", answer).judge(&arguments).code(0);
    }
}

fn an_answer_that_is_not_text_is_an_error() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    for answer in [utf_16("\u{feff}1\n2\n"), utf_16("1\n2\n"), b"1\n2\xa0\n".to_vec()] {
        let run = Folder::with_case().write("it's $one.out", answer).test(&["MOCK", RIGHT]);
        run.code(2).stdout("").stderr(contains("one.out\" as text"));
    }
}
