//! The settings in a user's shell reach a command, but no source that the judge builds.

use assert_cmd::assert::{Assert, OutputAssertExt};
use itertools::Itertools;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::Folder;
use crate::stack::RUST_DIVE;

tests![
    a_right_source_is_accepted["node", "python3", "javac"],
    a_failing_assert_is_a_runtime_error["python3"],
    deep_recursion_in_a_rust_thread_is_a_runtime_error["rustc"],
    only_a_command_sees_the_settings["python3"],
    a_source_keeps_what_says_where_things_are["python3"],
];

const SETTINGS: [(&str, &str); 12] = [
    ("FORCE_COLOR", "1"),
    ("NODE_OPTIONS", "--require ./missing.js"),
    ("PYTHONINSPECT", "1"),
    ("PYTHONINTMAXSTRDIGITS", "640"),
    ("PYTHONIOENCODING", "cp949"),
    ("PYTHONOPTIMIZE", "1"),
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONWARNINGS", "error"),
    ("RUST_MIN_STACK", "67108864"),
    ("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC"),
    ("JDK_JAVA_OPTIONS", "-verbose:class"),
    ("_JAVA_OPTIONS", "-Xmx512m"),
];

fn test_with_settings(folder: &Folder, solution: &[&str]) -> Assert {
    folder.test_command(solution).envs(SETTINGS).env("PYTHONPATH", folder.path()).assert()
}

fn a_right_source_is_accepted() {
    let folder = Folder::with_case();
    folder.write("it's $one.out", "42 합\n");
    let python =
        "import warnings\nwarnings.warn('old')\nprint(str(42 * 10**700)[:2], '합')\nexit(0)";
    let java = r#"class Main { public static void main(String[] a) throws Exception {
        System.out.write("42 합\n".getBytes("UTF-8"));
    } }"#;
    for (name, text) in [("a.js", "console.log(42, '합');"), ("a.py", python), ("a.java", java)] {
        test_with_settings(folder.write(name, text), &[name]).code(0);
    }
}

fn a_failing_assert_is_a_runtime_error() {
    let folder = Folder::with_case();
    let run = test_with_settings(folder.write("a.py", "assert False\nprint(1, 2)"), &["a.py"]);
    run.code(1).stdout(starts_with("RE ").and(contains("AssertionError")));
}

/// It needs about 8 MiB, and a thread has 2.
fn deep_recursion_in_a_rust_thread_is_a_runtime_error() {
    let main = r#"fn main() { std::thread::spawn(|| dive(8000)).join().unwrap(); print!("1 2"); }"#;
    let folder = Folder::with_case();
    let run = test_with_settings(folder.write("a.rs", format!("{RUST_DIVE}{main}")), &["a.rs"]);
    run.code(1).stdout(starts_with("RE "));
}

fn only_a_command_sees_the_settings() {
    let folder = Folder::with_case();
    let (names, values): (Vec<_>, Vec<_>) = SETTINGS.into_iter().unzip();
    folder.write("a.py", format!("import os\nprint(*map(os.getenv, {names:?}))"));

    folder.write("it's $one.out", names.iter().map(|_| "None").join(" "));
    test_with_settings(&folder, &["a.py"]).code(0);
    folder.write("it's $one.out", values.join(" "));
    test_with_settings(&folder, &["--", judge::language::python(), "a.py"]).code(0);
}

fn a_source_keeps_what_says_where_things_are() {
    let folder = Folder::with_case();
    folder.write("mine.py", "print(1, 2)").write("a.py", "import mine");
    test_with_settings(&folder, &["a.py"]).code(0);
}
