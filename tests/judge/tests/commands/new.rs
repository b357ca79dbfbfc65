//! `new`, and the tests that its crate gets.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin;
use assert_cmd::Command;
use judge::workspace;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use regex_lite::Regex;

use crate::helpers::{Folder, COMPILED};

tests![
    it_never_overwrites_and_refuses_a_name_that_cannot_work["cargo"],
    its_crate_is_tested_on_its_cases_and_by_its_settings["cargo", "python3"],
];

/// A workspace with no crates, which uses this one's judge.
fn checkout() -> Folder {
    let (root, folder) = (workspace::root().unwrap(), Folder::empty());
    let read = |file| fs::read_to_string(root.join(file)).unwrap();
    for file in [
        "Cargo.lock",
        "common/src/fast_io.rs",
        "tests/fixtures.rs",
        "tests/alone.rs",
        "tests/support/fixture.rs",
        "tests/support/trials.rs",
        "tests/support/watch.rs",
        "tests/judge/tests/fixtures.rs",
    ] {
        folder.write(file, read(file));
    }
    let judge = serde_json::to_string(&root.join("tests/judge")).unwrap();
    let members = Regex::new(r"(?s)members = \[.*?\]").unwrap();
    let manifest = members.replace(&read("Cargo.toml"), "members = []").into_owned();
    folder.write(
        "Cargo.toml",
        manifest.replace("judge.path = \"tests/judge\"", &format!("judge.path = {judge}")),
    );
    folder.write("tests/fixtures/README.md", "");
    folder
}

fn it_never_overwrites_and_refuses_a_name_that_cannot_work() {
    let folder = checkout();
    folder.write("mine/notes", "").write("other/src/bin/taken.rs", "");
    let manifest = folder.read("Cargo.toml");
    for (name, cause) in [
        ("mine", "never overwrites"),
        ("taken", "already uses"),
        ("judge", "already uses"),
        ("1008", "only a-z, 0-9, - and _; try boj1008\n"),
        ("P1457", "; try p1457\n"),
        ("../out", "must start with"),
        ("test", "Cargo refused"),
    ] {
        folder.judge(&["new", name]).code(2).stderr(contains(cause));
    }
    assert_eq!(folder.read("Cargo.toml"), manifest);

    folder.write("tests/fixtures/sum/problem.toml", "# mine").judge(&["new", "sum"]).code(0);
    assert_eq!(folder.read("tests/fixtures/sum/problem.toml"), "# mine");
    assert!(folder.read("Cargo.toml").contains("\"sum\""));
    folder.write("sum/src/main.rs", "mine").judge(&["new", "sum"]).code(2);
    assert_eq!(folder.read("sum/src/main.rs"), "mine");
}

/// It builds in this workspace's own target folder, which has the libraries already.
fn cargo(folder: &Folder, arguments: &[&str]) -> Command {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["test", "--offline", "--no-fail-fast", "-p", "new-sum", "--target-dir"])
        .arg(target);
    cargo.env("CARGO_BIN_EXE_judge", cargo_bin("judge")).env_remove("CI");
    cargo.args(arguments).current_dir(folder.path());
    cargo
}

fn cargo_test(folder: &Folder, arguments: &[&str]) -> Assert {
    cargo(folder, arguments).assert()
}

/// The parts share one crate, which takes a while to build.
fn its_crate_is_tested_on_its_cases_and_by_its_settings() {
    let folder = checkout();
    folder.judge(&["new", "new-sum"]).code(0);
    cases_and_settings_decide(&folder);
    a_stale_copy_fails(&folder);
    an_untidy_case_gets_one_verdict(&folder);
    a_failure_says_what_is_wrong(&folder);
    if cfg!(unix) {
        deep_recursion_passes(&folder);
    }
    a_crate_that_lists_no_test_is_judged(&folder);
    a_fixture_that_is_not_run_fails_in_ci(&folder, "new-sum", "fixtures");
    a_fixture_that_is_not_run_fails_in_ci(&folder, "plain", "others");
    a_compiled_program_is_listed_and_the_cases_run(&folder);
    a_misspelt_fixture_fails(&folder);
}

fn both(result: &str) -> impl Predicate<str> {
    is_match(format!(r"new-sum/a +\.\.\. {result}"))
        .unwrap()
        .and(contains(format!("new-sum alone ... {result}")))
}

/// Both tests' messages start with these words.
fn both_say(words: &str) -> impl Predicate<str> {
    contains(format!("new-sum/a ----\n{words}")).and(contains(format!("alone ----\n{words}")))
}

fn cases_and_settings_decide(folder: &Folder) {
    let test = || cargo_test(folder, &[]);
    let write = |name, text| folder.write(&format!("tests/fixtures/new-sum/{name}"), text);
    test().failure().stderr(contains("no .in files"));

    write("a.in", "2\n3 4\n");
    test().failure().stdout(both("FAILED").and(contains("a.out")));
    write("a.out", "7\n");
    test().success().stdout(both("ok"));
    write("a.out", "7.001\n");
    let evidence = contains("\n\n2\n3 4\n").and(contains(r#""7.001\n"  ≠  "7\n""#));
    test().failure().stdout(both_say("The answer is wrong.\n").and(evidence));
    write("problem.toml", "tolerance = 1e-9");
    test().failure().stdout(both_say("The answer is wrong. Word 1 is \"7\", not \"7.001\""));
    write("problem.toml", "tolerance = 0.01");
    test().success().stdout(both("ok"));

    write("problem.toml", "checker = 'check.py'");
    write("check.py", "import sys\nsys.exit(None if '7' in open(sys.argv[2]).read() else 'no 7')");
    test().success().stdout(both("ok"));
    write("a.in", "1\n8\n");
    let reason = "The answer is wrong. The checker rejects the output.\nchecker: no 7\n";
    test().failure().stdout(both_say(reason));
    write("problem.toml", "");
}

fn a_stale_copy_fails(folder: &Folder) {
    folder.write("tests/fixtures/new-sum/a.out", "8\n");
    folder.write("common/src/other.rs", "It is not copied, and is not even Rust.");
    cargo_test(folder, &[]).success();
    let original = folder.read("common/src/fast_io.rs");
    folder.write("common/src/fast_io.rs", format!("{original}\npub fn more() {{}}\n"));
    let run = cargo_test(folder, &[]).failure().stderr(contains("Compiling").not());
    run.stdout(contains("main.rs has a stale copy: run `cargo copies`"));
    folder.write("common/src/fast_io.rs", original);
}

/// It echoes its input, unless that starts with a plus. It then counts the words between plain
/// spaces.
const ECHO_OR_COUNT: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    if text.starts_with('+') { print!("{}", text.split(' ').count()) } else { print!("{text}") }
}"#;

fn an_untidy_case_gets_one_verdict(folder: &Folder) {
    folder.write("new-sum/src/main.rs", ECHO_OR_COUNT);
    let wide = Vec::from_iter("\u{feff}수 1\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    let echoed = ["a\u{a0}b\n", "\u{feff}a\n", "a\rb\r\x1a"].map(str::as_bytes);
    let echoed = echoed.into_iter().chain([&wide[..], b"\xff\xfe"]).map(|text| (text, text));
    let write = |name: &str, text| folder.write(&format!("tests/fixtures/new-sum/{name}"), text);
    for (name, (input, answer)) in ('a'..).zip(echoed.chain([("+ a\u{a0}b".as_bytes(), &b"3"[..])]))
    {
        write(&format!("{name}.in"), input);
        write(&format!("{name}.out"), answer);
    }
    cargo_test(folder, &[]).success().stdout(both("ok"));
    for file in [&[][..], &["new-sum/src/main.rs"]] {
        folder.judge(&[&["test", "new-sum"], file].concat()).code(0).stdout(contains("6 AC of 6"));
    }
    for file in ('b'..='f').flat_map(|name| [format!("{name}.in"), format!("{name}.out")]) {
        fs::remove_file(folder.path().join("tests/fixtures/new-sum").join(file)).unwrap();
    }
}

/// It does as its input says.
const FAULTY: &str = r#"fn main() {
    match &*std::io::read_to_string(std::io::stdin()).unwrap() {
        "debug" => eprintln!("so far \x1b[1m"),
        "exit" => std::process::exit(3),
        "flood" => loop { println!("y") },
        _ => {}
    }
    println!("7\n8");
}"#;

fn a_failure_says_what_is_wrong(folder: &Folder) {
    folder.write("new-sum/src/main.rs", FAULTY);
    let test = |input, answer| {
        folder.write("tests/fixtures/new-sum/a.in", input);
        folder.write("tests/fixtures/new-sum/a.out", answer);
        cargo_test(folder, &[]).failure().stdout(contains("\x1b").not())
    };
    // The judge, which the test `alone` follows, accepts these two.
    let why = "a ----\nThe answer is right, but stderr must be empty: Baekjoon";
    let message = contains(why).and(contains("\nstderr: so far \\u{1b}[1m\n"));
    test("debug", "7\n8").stdout(message.and(contains("alone ... ok")));
    let message = contains("a ----\nThe answer is wrong. Only the white space differs.\n");
    test("", "7 8").stdout(message.and(contains("alone ... ok")));

    test("exit", "7\n8").stdout(both_say("The program ended with exit "));
    test("flood", "7\n8").stdout(
        both_say("The program printed more than 64 KiB").and(contains("was stopped.").count(2)),
    );
    test("debug", "7").stdout(both_say("The answer is wrong.\n").and(contains("stderr: so far")));
}

/// It takes about 25 MiB of stack, where a program usually has 8.
const DEEP: &str = r#"
fn dive(depth: u32) {
    let frame = [0_u8; 256];
    if depth > 0 { dive(depth - 1) }
    std::hint::black_box(&frame);
}
fn main() { dive(100_000); println!("7"); }"#;

fn deep_recursion_passes(folder: &Folder) {
    folder.write("new-sum/src/main.rs", DEEP);
    cargo_test(folder, &[]).success().stdout(both("ok"));
}

/// The judge's own `fixtures` test runs such a crate's cases. Here new-sum lends it a manifest.
fn a_crate_that_lists_no_test_is_judged(folder: &Folder) {
    let target =
        "[[test]]\nname = 'others'\npath = '../tests/judge/tests/fixtures.rs'\nharness = false\n";
    folder.write("new-sum/Cargo.toml", folder.read("new-sum/Cargo.toml") + target);
    folder.write("plain/src/main.rs", "fn main() { println!(\"7\"); }");
    folder.write("tests/fixtures/plain/a.in", "").write("tests/fixtures/plain/a.out", "7\n");
    let test = || cargo_test(folder, &["--test", "others"]);
    test().success().stdout(contains("plain/fixtures ... ok").and(contains("new-sum/").not()));
    folder.write("tests/fixtures/plain/a.out", "8\n");
    test().failure().stdout(contains("plain/fixtures ----\nThe judge does not accept plain"));
}

fn a_fixture_that_is_not_run_fails_in_ci(folder: &Folder, problem: &str, target: &str) {
    let fixtures = format!("tests/fixtures/{problem}");
    for name in ["a.out", "large/x.in", "large/x.out"] {
        folder.write(&format!("{fixtures}/{name}"), "7\n");
    }
    let in_ci = || cargo(folder, &["--test", target]).env("CI", "true").assert();
    let listed =
        |result| is_match(format!(r"test {problem}/large/x\.in +\.\.\. {result}")).unwrap();
    let run = cargo_test(folder, &["--test", target]).success();
    run.stdout(listed("ignored").and(contains(" 0 failed; 2 ignored")));
    let advice = contains("Rename it, or park it in a hidden folder");
    in_ci().failure().stdout(listed("FAILED").and(advice).and(contains(" 2 failed")));

    let fixtures = folder.path().join(fixtures);
    fs::rename(fixtures.join("large"), fixtures.join(".parked")).unwrap();
    in_ci().success().stdout(contains(" 0 failed; 0 ignored"));
}

fn a_compiled_program_is_listed_and_the_cases_run(folder: &Folder) {
    folder.write("tests/fixtures/new-sum/sum.out", COMPILED);
    let listed = is_match(r"test new-sum/sum\.out +\.\.\. ignored").unwrap();
    let run = cargo_test(folder, &["--test", "fixtures"]).success();
    run.stdout(listed.and(contains("2 passed; 0 failed; 1 ignored")));
}

fn a_misspelt_fixture_fails(folder: &Folder) {
    for name in ["a.in", "a.out", "sum.out"] {
        fs::remove_file(folder.path().join("tests/fixtures/new-sum").join(name)).unwrap();
    }
    for name in ["input1.txt", "output1.txt", "input_negative.txt", "output_negatve.txt"] {
        folder.write(&format!("tests/fixtures/new-sum/{name}"), "7\n");
    }
    cargo_test(folder, &["--test", "fixtures"]).failure().stderr(contains("output_negatve.txt"));
}
