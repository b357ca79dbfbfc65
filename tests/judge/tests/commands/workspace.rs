//! The judge finds its workspace as it runs, needs none, and takes a new problem as it is.

use std::env;

use assert_cmd::Command;
use judge::{shell, workspace};
use predicates::prelude::*;
use predicates::str::{contains, is_match};

use crate::helpers::{judge, Folder, CASTLE, COMPILED, PROBLEMS};
use crate::mock;

tests![
    a_copied_checkout_is_judged_and_not_the_original["rustc"],
    a_stale_copy_is_an_error_unless_the_file_is_named["rustc"],
    these_tests_see_no_crate_of_this_workspace,
    a_judge_needs_no_checkout,
    a_crate_and_its_fixtures_make_a_problem["rustc"],
    a_problem_toml_beside_the_fixtures_gives_the_number_and_the_rules,
    the_file_beside_the_cases_wins_over_the_one_beside_the_fixtures["python3"],
    a_number_is_never_looked_up_past_a_broken_file_or_a_twin,
    a_folder_cannot_hide_the_problem_whose_number_it_has,
    a_fixture_may_not_lose_its_input,
    a_compiled_a_out_among_the_fixtures_needs_no_input,
    a_text_among_the_fixtures_is_no_case,
    a_misspelt_fixture_is_an_error,
    a_hidden_folder_of_fixtures_is_no_problem,
    every_program_gets_a_valid_case_as_its_statement_spells_it["rustc"],
    every_fixture_that_a_solution_gets_passes_validate,
];

fn checkout() -> Folder {
    let folder = Folder::empty();
    folder.write("common/src/lib.rs", "");
    folder
}

fn a_copied_checkout_is_judged_and_not_the_original() {
    let folder = checkout();
    folder
        .write("tests/fixtures/castle/mine.in", CASTLE)
        .write("tests/fixtures/castle/mine.out", "4 2 4");
    folder.write("castle/src/main.rs", "fn main() {}");
    let run = folder.judge(&["test", "castle", "--fail-fast"]).code(1);
    run.stdout(contains("mine\n").and(contains("Rejected: 1 WA")));
}

fn a_stale_copy_is_an_error_unless_the_file_is_named() {
    let folder = checkout();
    let marks = "// BEGIN COPY common/src/lib.rs\n// END COPY common/src/lib.rs\n";
    folder.write("castle/src/main.rs", format!("fn main() {{}}\n{marks}"));
    folder.write("tests/fixtures/castle/a.in", CASTLE).write("tests/fixtures/castle/a.out", "");
    for command in ["test", "stress", "bench"] {
        let run = folder.judge(&[command, "castle"]).code(2);
        run.stderr(contains("main.rs has a stale copy: run `cargo copies`"));
    }
    let test = ["test", "castle", "castle/src/main.rs", "--cases", "tests/fixtures/castle"];
    folder.judge(&test).code(0);
}

fn these_tests_see_no_crate_of_this_workspace() {
    Folder::with_case().test(&[]).code(2).stderr(contains("has no castle/src/main.rs"));
}

/// The tests' judge has no fixtures built in. `.ci/installed-judge` tries one that has.
fn a_judge_needs_no_checkout() {
    let folder = Folder::with_case();
    let installed = folder.install_judge();
    let test = || {
        let mut judge = Command::new(&installed);
        judge.current_dir(folder.path()).env_remove("CARGO_MANIFEST_DIR");
        judge.args(["test", "castle", "--cases", "."]).env_remove("CLICOLOR_FORCE");
        judge
    };
    let run = test().arg("--").arg(env::current_exe().unwrap()).arg(mock::SWITCH).assert().code(1);
    let command = format!("{} stress castle --cases . -- ", shell::quote(&installed));
    run.stderr(contains(command).and(contains("cargo judge").not()));
    test().arg("--help").assert().stdout(contains("Usage: ").and(contains("cargo judge").not()));
    test().assert().code(2).stderr(contains("no workspace"));
}

/// It reads a word, a 64-bit number and a count, and prints that many lines.
const COUNTING: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = Vec::from_iter(text.split_whitespace());
    let [from, count] = [words[1], words[2]].map(|word| word.parse::<u64>().unwrap());
    print!("{}", String::from_iter((from..from + count).map(|n| format!("{} {n}\n", words[0]))));
}"#;

fn a_crate_and_its_fixtures_make_a_problem() {
    let folder = checkout();
    let answer = String::from_iter((0..100_000).map(|n| format!("sheep 9{n:018}\n")));
    folder.write("counting/src/main.rs", COUNTING);
    folder.write("tests/fixtures/counting/long.in", "sheep 9000000000000000000 100000\n");
    folder.write("tests/fixtures/counting/long.out", answer);
    let test = ["test", "counting", "--time-limit", "60"];
    folder.judge(&test).code(0).stdout(contains("1 AC of 1"));
    folder.write("other.rs", COUNTING.replace("from + count", "from + count - 1"));
    let run = folder.judge(&[&test[..], &["other.rs"]].concat());
    run.code(1).stdout(contains("(nothing) (line 100000)"));

    for command in ["stress", "gen", "bench", "show", "answer", "validate"] {
        let file = if command == "validate" { &["-"][..] } else { &[] };
        let run = folder.judge(&[&[command, "counting"], file].concat());
        run.code(2).stderr(contains("this problem has no "));
    }

    let settings = "tests/fixtures/counting/problem.toml";
    folder.write(settings, "generator = '../../../other.rs'");
    for command in [&["bench", "counting"][..], &["gen", "counting", "--shape", "any"]] {
        let run = folder.judge(command).code(2);
        run.stderr(contains("needs a generator that is built into the judge"));
    }
    folder.write(settings, "");

    // A fixture's answer is never left to a reference.
    folder.write("tests/fixtures/counting/lonely.in", "a 1 1");
    for cases in [&[][..], &["--cases", "tests/fixtures/counting"]] {
        let run = folder.judge(&[&test[..], &["--reference", "other.rs"], cases].concat());
        run.code(2).stderr(contains("cannot read").and(contains("lonely.out")));
    }
}

fn a_problem_toml_beside_the_fixtures_gives_the_number_and_the_rules() {
    let folder = checkout();
    folder.write("tests/fixtures/half/problem.toml", "number = '1008'\ntolerance = 0.1");
    folder.write("tests/fixtures/half/a.in", "").write("tests/fixtures/half/a.out", "0.5");
    folder.judge(&["test", "1008", "MOCK", "print:0.55"]).code(0);
    folder.write("more/b.in", "").write("more/b.out", "0.6");
    folder.judge(&["test", "half", "--cases", "more", "MOCK", "print:0.55"]).code(0);
    // A fault in one problem's file stops no other problem.
    folder.write("tests/fixtures/half/problem.toml", "tolerance = 'some'");
    folder.judge(&["test", "half", "MOCK"]).code(2).stderr(contains("tolerance"));
    folder.judge(&["gen", "castle"]).code(0).stderr("");
}

fn the_file_beside_the_cases_wins_over_the_one_beside_the_fixtures() {
    let folder = checkout();
    folder.write("more/a.in", "").write("more/a.out", "1").write("a.py", "print(1)");
    for (beside_cases, beside_fixtures, limits) in [
        ("extra-time = false", "extra-time = true", "Limits: 2 s"),
        ("extra-time = true", "extra-time = false", "Limits: 8 s"),
        ("time-limit = 3", "extra-time = false", "Limits: 3 s"),
        ("time-limit = 3", "time-limit = 4", "Limits: 11 s"),
        ("memory-limit = 100", "memory-limit = 200", "and 232 MiB"),
        ("site = 'luogu'", "site = 'baekjoon'", "and 128 MiB"),
        ("tolerance = 1e-9", "tolerance = 1e-6", "Tolerance: 1e-9"),
    ] {
        folder.write("more/problem.toml", beside_cases);
        folder.write("tests/fixtures/one/problem.toml", beside_fixtures);
        folder.judge(&["test", "one", "a.py", "--cases", "more"]).code(0).stderr(contains(limits));
    }

    let helpers = |name| format!("generator = '{name}'\nreference = '{name}'");
    folder.write("more/problem.toml", helpers("right.py"));
    folder.write("more/right.py", "import sys\nprint(1, *sys.argv[1:])");
    folder.write("tests/fixtures/one/problem.toml", helpers("broken.py"));
    folder.write("tests/fixtures/one/broken.py", "exit(3)");
    folder.judge(&["stress", "one", "a.py", "--cases", "more", "--runs", "2"]).code(0);
}

fn a_number_is_never_looked_up_past_a_broken_file_or_a_twin() {
    let folder = checkout();
    folder.write("more/b.in", "").write("more/b.out", "0.5");
    let test = |name| folder.judge(&["test", name, "--cases", "more", "MOCK", "print:0.5"]);
    folder.write("tests/fixtures/half/problem.toml", "number = 1008\ntolerence = 0.1");
    let names_the_file =
        || contains("half").and(contains("problem.toml")).and(contains("tolerence"));
    test("1008").code(2).stdout("").stderr(names_the_file());
    test("other").code(0).stderr(contains("warning: ").and(names_the_file()));
    folder.judge(&["gen", "2234"]).code(0).stderr(names_the_file());

    for name in ["half", "twin"] {
        folder.write(&format!("tests/fixtures/{name}/problem.toml"), "number = 1008");
    }
    test("1008").code(2).stderr(contains("tests/fixtures/half and tests/fixtures/twin"));
    test("twin").code(0);
}

fn a_folder_cannot_hide_the_problem_whose_number_it_has() {
    let folder = checkout();
    for (name, number) in [("1113", 7), ("half", 1008), ("1008", 8), ("1000", 1000)] {
        folder.write(&format!("tests/fixtures/{name}/problem.toml"), format!("number = {number}"));
        folder.write(&format!("tests/fixtures/{name}/a.in"), "");
        folder.write(&format!("tests/fixtures/{name}/a.out"), "");
    }
    let test = |name| folder.judge(&["test", name, "MOCK"]);
    test("1113").code(2).stdout("").stderr(contains("tests/fixtures/pool and tests/fixtures/1113"));
    test("1008").code(2).stdout("").stderr(contains("tests/fixtures/1008 and tests/fixtures/half"));
    test("1000").code(0);
}

fn a_fixture_may_not_lose_its_input() {
    let folder = checkout();
    for name in ["a.in", "a.out", "lonely.out"] {
        folder.write(&format!("tests/fixtures/sum/{name}"), "");
    }
    for cases in [&[][..], &["--cases", "tests/fixtures/sum"]] {
        let run = folder.judge(&[&["test", "sum"], cases, &["MOCK"]].concat());
        run.code(2).stderr(contains("cannot read").and(contains("lonely.in")));
    }
}

fn a_compiled_a_out_among_the_fixtures_needs_no_input() {
    let folder = checkout();
    folder.write("tests/fixtures/sum/1.in", "").write("tests/fixtures/sum/1.out", "");
    let run = folder.write("tests/fixtures/sum/a.out", COMPILED).judge(&["test", "sum", "MOCK"]);
    run.code(0).stdout(contains("1 AC of 1")).stderr(is_match(r"note: left out .*a\.out").unwrap());
}

fn a_text_among_the_fixtures_is_no_case() {
    let folder = checkout();
    for name in ["input1.txt", "output1.txt", "Input_format.txt", "Output_spec.txt"] {
        folder.write(&format!("tests/fixtures/sum/{name}"), "");
    }
    let run = folder.judge(&["test", "sum", "MOCK"]).code(0).stdout(contains("1 AC of 1"));
    run.stderr(contains("note").not());
}

fn a_misspelt_fixture_is_an_error() {
    let folder = checkout();
    let write = |name| folder.write(&format!("tests/fixtures/sum/{name}"), "");
    let test = || folder.judge(&["test", "sum", "MOCK"]).code(2).stdout("");
    write("input1.txt");
    write("output1.txt");
    write("input_negative.txt");
    test().stderr(contains("output_negative.txt"));
    write("output_negatve.txt");
    test().stderr(contains("output_negatve.txt"));
}

fn a_hidden_folder_of_fixtures_is_no_problem() {
    let folder = checkout();
    for name in ["sum", ".parked"] {
        for (file, text) in [("a.in", ""), ("a.out", ""), ("problem.toml", "number = 1000")] {
            folder.write(&format!("tests/fixtures/{name}/{file}"), text);
        }
    }
    folder.judge(&["test", "1000", "MOCK"]).code(0);
    folder.judge(&["test", ".parked", "MOCK"]).code(2).stderr(contains("no problem is called"));
}

fn every_program_gets_a_valid_case_as_its_statement_spells_it() {
    let folder = checkout();
    let bytes = r#"fn main() {
        print!("{}", std::io::read_to_string(std::io::stdin()).unwrap().escape_default());
    }"#;
    folder.write("pool/src/main.rs", bytes);
    for (name, saved, given) in [
        ("crlf", "\u{feff}1\u{a0}2\r\n99\r\n\x1a", r"1 2\n99\n"),
        ("spaces", "1  2 \n99\t\n\n", r"1 2\n99\n"),
        ("split-header", "1\n2\n99", r"1 2\n99\n"),
        ("values", "+1\u{3000}2\n9 9", r"1 2\n99\n"),
        ("values-and-crlf", "01 2\r\n9\u{200b}9\r\n", r"1 2\n99\n"),
        // The statement has no height of 0, so this loses only its editor's mark.
        ("forbidden", "\u{feff}+1  2\r\n0 9", r"+1  2\r\n0 9"),
    ] {
        folder.write(&format!("tests/fixtures/pool/{name}.in"), saved);
        folder.write(&format!("tests/fixtures/pool/{name}.out"), given);
    }
    let test = ["test", "pool", "--cases", "tests/fixtures/pool"];
    folder.judge(&test).code(0).stdout(contains("6 AC of 6"));
    for other in [&["pool/src/main.rs"][..], &["MOCK", "bytes"]] {
        let run = folder.judge(&[&test[..], other].concat()).code(0);
        run.stdout(contains("skipped forbidden").and(contains("5 AC of 5")));
    }
    // Without --cases, generated inputs follow the fixtures, and the first of them fails.
    let run = folder.judge(&["test", "pool", "--fail-fast", "MOCK", "bytes"]);
    run.stdout(contains("5 AC, 1 WA"));
}

fn every_fixture_that_a_solution_gets_passes_validate() {
    for problem in PROBLEMS {
        let mut test = judge(&["test", problem, "--time-limit", "60", "--cases"]);
        test.arg(workspace::fixtures_of(problem).unwrap());
        test.arg("--").arg(env::current_exe().unwrap());
        test.args([mock::SWITCH, &format!("solve-if-exact:{problem}")]).assert().code(0);
    }
}
