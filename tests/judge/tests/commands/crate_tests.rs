//! The tests that a crate from `new` gets, run by Cargo.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use assert_cmd::cargo::cargo_bin;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

use crate::helpers::{eventually, utf_16, Folder, COMPILED};
use crate::marked_lines::hundred;
use crate::new::checkout;
use crate::stack::{self, with_small_stack};

tests![a_new_crate_is_tested_on_its_cases_and_by_its_settings["cargo", "python3"],];

/// Its binary goes beside those of the user's own crates, so it must not have one of their names.
const NAME: &str = "made-by-the-judges-tests";

/// It prints what follows the line `print`, and any other input with escapes. The test `standalone`
/// builds the solution on each run, so a small one saves time.
const PRINTER: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match input.strip_prefix("print\n") {
        Some(text) => print!("{text}"),
        None => print!("{}", input.escape_default()),
    }
}"#;

/// The parts share one crate, which takes a while to build.
fn a_new_crate_is_tested_on_its_cases_and_by_its_settings() {
    let new = Crate(checkout());
    new.0.judge(&["new", NAME]).code(0);
    the_template_passes_unless_its_copy_is_stale(&new);

    new.0.write(&format!("{NAME}/src/main.rs"), PRINTER);
    cases_and_settings_decide(&new);
    every_runner_gives_the_same_text(&new);
    every_runner_counts_the_spaces_at_a_lines_end(&new);
    both_tests_mark_a_late_line_by_the_problems_rule(&new);
    both_tests_name_a_word_that_the_table_hides(&new);

    new.0.write(&format!("{NAME}/src/main.rs"), include_str!("scripted.rs"));
    a_failure_says_what_is_wrong(&new);
    an_overflow_is_named(&new);
    a_program_runs_as_in_the_judge(&new);
    #[cfg(unix)]
    ctrl_c_ends_the_tests_and_leaves_nothing(&new);

    a_crate_that_lists_no_test_is_judged(&new);
    a_fixture_that_is_not_run_fails_in_ci(&new, NAME, "fixtures");
    a_fixture_that_is_not_run_fails_in_ci(&new, "plain", "others");
    a_crate_that_is_no_member_is_judged(&new);
    a_case_of_no_crate_fails_in_ci(&new);
    a_compiled_program_is_listed_and_the_cases_run(&new);
    a_misspelt_fixture_fails(&new);
}

/// The workspace that holds it.
struct Crate(Folder);

impl Crate {
    /// It builds in this workspace's own target folder, which has the libraries already.
    fn cargo(&self, arguments: &[&str]) -> Command {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--offline", "-p", NAME, "--target-dir"]).arg(target);
        cargo.args(["--config", &format!("profile.test.package.{NAME}.opt-level = 0")]);
        cargo.env("CARGO_BIN_EXE_judge", cargo_bin("judge")).env_remove("CI");
        cargo.env_remove("CLICOLOR_FORCE").args(arguments).current_dir(self.0.path());
        cargo
    }

    fn both(&self) -> Command {
        self.cargo(&["--no-fail-fast", "--test", "fixtures", "--test", "standalone"])
    }

    fn test_both(&self) -> Assert {
        self.both().assert()
    }

    fn test(&self, target: &str) -> Assert {
        self.cargo(&["--test", target]).assert()
    }

    fn test_in_ci(&self, target: &str) -> Assert {
        self.cargo(&["--test", target]).env("CI", "true").assert()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, fixture: &str, text: impl AsRef<[u8]>) -> &Crate {
        self.0.write(&format!("tests/fixtures/{NAME}/{fixture}"), text);
        self
    }

    /// Replaces all the fixtures with these inputs and answers, named `a`, `b` and so on.
    fn cases(&self, cases: &[(impl AsRef<[u8]>, &str)]) -> &Crate {
        fs::remove_dir_all(self.path(&format!("tests/fixtures/{NAME}"))).unwrap();
        for (name, (input, answer)) in ('a'..).zip(cases) {
            self.write(&format!("{name}.in"), input).write(&format!("{name}.out"), answer);
        }
        self
    }
}

fn listed(test: &str, result: &str) -> impl Predicate<str> {
    is_match(format!(r"{test} +\.\.\. {result}")).unwrap()
}

/// The test's message starts with these words.
fn says(test: &str, words: &str) -> impl Predicate<str> {
    contains(format!("{test} ----\n{words}"))
}

fn both_say(words: &str) -> impl Predicate<str> {
    says("/a", words).and(says(" alone", words))
}

fn the_template_passes_unless_its_copy_is_stale(new: &Crate) {
    new.0.write("common/src/other.rs", "It is not copied, and is not even Rust.");
    let run = new.write("a.in", "2\n3 4\n").write("a.out", "7\n").cargo(&[]).assert();
    run.success().stdout(listed("/a", "ok").and(listed("alone", "ok")));

    let original = new.0.read("common/src/fast_io.rs");
    new.0.write("common/src/fast_io.rs", format!("{original}\npub fn more() {{}}\n"));
    let run = new.test_both().failure().stderr(contains("Compiling").not());
    run.stdout(contains("main.rs has a stale copy: run `cargo copies`").count(2));
}

fn cases_and_settings_decide(new: &Crate) {
    new.cases(&[("", ""); 0]).write("problem.toml", "");
    new.test_both().failure().stderr(contains("no .in files"));
    let run = new.write("a.in", "print\n7\n").test_both().failure();
    run.stdout(listed("/a", "FAILED").and(listed("alone", "FAILED")).and(contains("a.out")));

    let run = new.write("a.out", "7.001\n").test_both().failure();
    let evidence = contains("\n\nprint\n7\n").and(contains(r#""7.001\n"  ≠  "7\n""#));
    run.stdout(both_say("The answer is wrong.\n").and(evidence).and(contains("CRLF").not()));
    let run = new.write("problem.toml", "tolerance = 1e-9").test_both().failure();
    run.stdout(both_say("The answer is wrong. Word 1 is \"7\", not \"7.001\""));
    new.write("problem.toml", "tolerance = 0.01").test_both().success();

    new.write(
        "check.py",
        "import sys\nsys.exit(None if '7' in open(sys.argv[2]).read() else 'no 7')",
    );
    new.write("problem.toml", "checker = 'check.py'").test_both().success();
    let reason = "The answer is wrong. The checker rejects the output.\nchecker: no 7\n";
    new.write("a.in", "print\n8\n").test_both().failure().stdout(both_say(reason));

    new.cases(&[("print\n7\t\n", "7\n")]).test("fixtures").success();
    let run = new.write("problem.toml", "site = 'luogu'").test_both().failure();
    run.stdout(both_say("The answer is wrong. Only the white space differs.\n"));
}

fn every_runner_gives_the_same_text(new: &Crate) {
    let judge = |file: &[&str]| new.0.judge(&[&["test", NAME], file].concat());
    let file = format!("{NAME}/src/main.rs");
    new.cases(&[
        ("abc\r\n".into(), r"abc\r\n"),
        ("\u{feff}a\u{a0}b\r\n".into(), r"a b\r\n"),
        ("a\rb\r\x1a".into(), r"a\nb\n"),
        (utf_16("\u{feff}a 1\r\n"), r"a 1\r\n"),
        (b"\xff\xfe".into(), ""),
    ]);
    new.test_both().success();
    for file in [&[][..], &[&*file]] {
        judge(file).code(0).stdout(contains("5 AC of 5"));
    }

    // A second try, on a text with no CR, would pass.
    new.cases(&[("\u{feff}abc\r\n", r"abc\n")]);
    let hint = || contains("hint: the input has CRLF. Save the file with LF");
    new.test_both().failure().stdout(both_say("The answer is wrong.\n").and(hint().count(2)));
    for file in [&[][..], &[&*file]] {
        judge(file).code(1).stdout(hint().count(1));
    }
}

fn every_runner_counts_the_spaces_at_a_lines_end(new: &Crate) {
    let manifest = format!("{NAME}/Cargo.toml");
    let original = new.0.read(&manifest);
    new.0
        .write(&manifest, format!("{original}itertools.workspace = true\nrand.workspace = true\n"));
    let rules = format!(
        "#[path = \"../../tests/support/mod.rs\"] mod support;\nuse support::Submission;\n\
         const SUBMISSION: Submission = \
             Submission {{ name: {NAME:?}, largest_number: 0, sample: (\"\", \"\") }};"
    );
    new.0.write(&format!("{NAME}/tests/rules.rs"), rules);
    let with_support = || new.cargo(&["--test", "rules", "alone_in_edition_2021"]).assert();

    let (padded, bare) = ("#  \n###\n", "#\n###\n");
    new.cases(&[(format!("print\n{padded}"), padded), ("print\n# \n###   ".into(), bare)]);
    new.test_both().success();
    with_support().success().stdout(listed("alone_in_edition_2021", "ok"));

    for (output, answer, counts) in [
        (padded, bare, "expected 0 (give or take one), found 2"),
        (bare, padded, "expected 2 (give or take one), found 0"),
    ] {
        let cause = format!("The answer is wrong. Spaces at the end of line 1: {counts}.\n");
        new.cases(&[(format!("print\n{output}"), answer)]);
        new.test_both().failure().stdout(both_say(&cause).and(contains("≠").count(2)));
        with_support().failure().stdout(contains(cause).and(contains("≠").count(1)));
    }
    fs::remove_dir_all(new.path(&format!("{NAME}/tests"))).unwrap();
    new.0.write(&manifest, original);
}

fn both_tests_mark_a_late_line_by_the_problems_rule(new: &Crate) {
    for (settings, output) in [
        ("", hundred("  ")),
        ("site = 'luogu'", hundred("\t")),
        ("tolerance = 1e-9", hundred("x").replace('\n', "  \n")),
    ] {
        new.cases(&[(format!("print\n{output}"), &hundred(""))]).write("problem.toml", settings);
        let run = new.test_both().failure();
        run.stdout(contains("≠").count(2).and(contains("(line 60)").count(2)));
    }
}

fn both_tests_name_a_word_that_the_table_hides(new: &Crate) {
    new.cases(&[(format!("print\n{}", hundred("x").replace('\n', " ")), &hundred(""))]);
    let cause = "The answer is wrong. Word 60 is \"60x\", not \"60\".\n";
    new.test_both().failure().stdout(both_say(cause));
}

fn a_failure_says_what_is_wrong(new: &Crate) {
    // The judge, which the test `standalone` follows, accepts the first two.
    new.cases(&[("debug", "7"), ("print\n7\n8", "7 8"), ("debug", "8")]);
    let run = new.test_both().failure().stdout(contains("\x1b").not());
    run.stdout(says("/a", "The answer is right, but stderr must be empty: Baekjoon"))
        .stdout(says("/b", "The answer is wrong. Only the white space differs.\n"))
        .stdout(says("/c", "The answer is wrong.\n").and(says(" alone", "The answer is wrong.\n")))
        .stdout(contains("c.in").count(2))
        .stdout(contains("\nstderr: so far \\u{1b}[1m\n").count(3));

    let run = new.cases(&[("exit", "7")]).test_both().failure();
    run.stdout(both_say("The program ended with exit ").and(contains("stderr: bye\n").count(2)));
    let run = new.cases(&[("flood", "7")]).test_both().failure();
    run.stdout(both_say("The program printed more than 64 KiB. It was stopped.\n"));
    let run = new.cases(&[("eat", "7")]).test("fixtures").failure();
    run.stdout(says("/a", "The program went past the memory limit. It was stopped at 2048 MiB.\n"));
}

/// A bare build only gets a wrong answer, and Cargo stops at the first target that fails.
fn an_overflow_is_named(new: &Crate) {
    let run = new.cases(&[("middle\n2000000000", "2000000000")]).cargo(&[]).assert().failure();
    run.stdout(says("/a", "The program ended with exit ").and(contains("overflow")));
}

fn is_unlocked(file: &Path) -> bool {
    File::options().write(true).open(file).unwrap().try_lock().is_ok()
}

fn a_program_runs_as_in_the_judge(new: &Crate) {
    let lock = new.path("child");
    let child = format!("child\n{}", lock.display());
    // Off Unix, Cargo's build has only the stack that it was linked with.
    let deep =
        if cfg!(unix) { format!("dive\n{}", stack::depth(25_000)) } else { "print\n7".into() };
    new.0.write(&format!("{NAME}/input.txt"), "scratch");
    new.cases(&[("large", "7"), (&deep, "7"), (&child, "7"), ("scratch", "7")]);
    with_small_stack(new.both()).assert().success();
    eventually(|| is_unlocked(&lock));
}

/// The first case has the checker built, the second hangs, and the third must never start.
#[cfg(unix)]
fn ctrl_c_ends_the_tests_and_leaves_nothing(new: &Crate) {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let [second, third] = ["second", "third"].map(|name| new.path(name));
    let [hang, next] = [("hang", &second), ("child", &third)]
        .map(|(action, lock)| format!("{action}\n{}", lock.display()));
    new.cases(&[("print\n7", "7"), (&hang, "7"), (&next, "7")]);
    new.write("problem.toml", "checker = 'check.py'").write("check.py", "");
    let temporary = Folder::empty();
    let mut cargo = new.cargo(&["--test", "fixtures", "--", "--test-threads", "1"]);
    cargo.env("TMPDIR", temporary.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let cargo = cargo.process_group(0).spawn().unwrap();
    eventually(|| second.exists());

    new.0.paste(&format!("kill -INT -{}", cargo.id())).success();
    // This waits for the test program too, which shares Cargo's pipes.
    cargo.wait_with_output().unwrap().assert().failure().stdout(contains("test result").not());
    eventually(|| is_unlocked(&second));
    assert!(!third.exists());
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}

/// The judge's own `fixtures` test runs such a crate's cases. Here the new crate lends it a manifest.
fn a_crate_that_lists_no_test_is_judged(new: &Crate) {
    let target =
        "[[test]]\nname = 'others'\npath = '../tests/judge/tests/fixtures.rs'\nharness = false\n";
    let (folder, manifest) = (&new.0, format!("{NAME}/Cargo.toml"));
    folder.write(&manifest, folder.read(&manifest) + target);
    folder.write("plain/src/main.rs", "fn main() { println!(\"7\"); }");
    folder.write("tests/fixtures/plain/a.in", "").write("tests/fixtures/plain/a.out", "8\n");
    new.test("others").failure().stdout(says("plain/fixtures", "The judge does not accept plain"));
    folder.write("tests/fixtures/plain/a.out", "7\n");
    new.test("others").success().stdout(listed("plain/fixtures", "ok").and(contains(NAME).not()));
}

/// Its manifest lists the test, but Cargo does not read that.
fn a_crate_that_is_no_member_is_judged(new: &Crate) {
    let manifest = include_str!("../../template/manifest.toml").replace("NAME", "plain");
    new.0.write("plain/Cargo.toml", manifest).write("tests/fixtures/plain/a.out", "8\n");
    new.test("others").failure().stdout(says("plain/fixtures", "The judge does not accept plain"));
    new.0.write("tests/fixtures/plain/a.out", "7\n");
}

fn a_fixture_that_is_not_run_fails_in_ci(new: &Crate, problem: &str, target: &str) {
    new.cases(&[("print\n7", "7")]);
    let fixtures = format!("tests/fixtures/{problem}");
    for name in ["large/x.in", "large/x.out"] {
        new.0.write(&format!("{fixtures}/{name}"), "7\n");
    }
    let file = format!("test {problem}/large/x.in");
    let run = new.test(target).success();
    run.stdout(listed(&file, "ignored").and(contains(" 0 failed; 2 ignored")));
    let advice = contains("Rename it, or park it in a hidden folder");
    let run = new.test_in_ci(target).failure();
    run.stdout(listed(&file, "FAILED").and(advice).and(contains(" 2 failed")));

    let fixtures = new.path(&fixtures);
    fs::rename(fixtures.join("large"), fixtures.join(".parked")).unwrap();
    new.test_in_ci(target).success().stdout(contains(" 0 failed; 0 ignored"));
}

fn a_case_of_no_crate_fails_in_ci(new: &Crate) {
    let strays = ["1113/a.in", "plain_2/more/a.in", "loose.in"];
    for name in strays.iter().chain(&["meant/a.in", "meant/problem.toml", ".parked/a.in"]) {
        new.0.write(&format!("tests/fixtures/{name}"), "");
    }
    new.test("others").success().stdout(contains(" 0 failed; 3 ignored"));
    let mut run = new.test_in_ci("others").failure().stdout(contains(" 3 failed"));
    for name in strays {
        run = run.stdout(listed(&format!("test {name}"), "FAILED"));
    }
    run.stdout(contains("a problem.toml, even an empty one"));
}

fn a_compiled_program_is_listed_and_the_cases_run(new: &Crate) {
    let run = new.write("sum.out", COMPILED).test("fixtures").success();
    run.stdout(listed("/sum.out", "ignored").and(contains("2 passed; 0 failed; 1 ignored")));
}

fn a_misspelt_fixture_fails(new: &Crate) {
    new.cases(&[("", ""); 0]);
    for name in ["input1.txt", "output1.txt", "input_negative.txt", "output_negatve.txt"] {
        new.write(name, "7\n");
    }
    new.test("fixtures").failure().stderr(contains("output_negatve.txt"));
}
