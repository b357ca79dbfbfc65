//! `new`, and the tests that its crate gets.

use std::{env, fs};

use assert_cmd::Command;
use judge::workspace;
use predicates::prelude::*;
use predicates::str::contains;

use crate::helpers::Folder;

tests![
    it_never_overwrites_and_refuses_a_name_that_cannot_work["cargo"],
    its_crate_is_tested_on_its_cases_and_by_its_settings["cargo", "python3"],
];

/// A workspace with no crates, which uses this one's judge.
fn checkout() -> Folder {
    let (root, folder) = (workspace::root().unwrap(), Folder::empty());
    let read = |file| fs::read_to_string(root.join(file)).unwrap();
    for file in ["Cargo.lock", "common/src/fast_io.rs", "tests/fixtures.rs", "tests/alone.rs"] {
        folder.write(file, read(file));
    }
    let mut manifest: toml::Table = read("Cargo.toml").parse().unwrap();
    manifest["workspace"]["members"] = Vec::<String>::new().into();
    manifest["workspace"]["dependencies"]["judge"]["path"] =
        root.join("tests/judge").to_str().unwrap().into();
    folder.write("Cargo.toml", manifest.to_string()).write("tests/fixtures/README.md", "");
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
        ("1008", "must start with"),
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

fn its_crate_is_tested_on_its_cases_and_by_its_settings() {
    let folder = checkout();
    folder.judge(&["new", "new-sum"]).code(0);
    let cargo_test = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--offline", "--no-fail-fast", "-p", "new-sum", "--target-dir"]);
        cargo.arg(env!("CARGO_TARGET_TMPDIR")).current_dir(folder.path()).assert()
    };
    let write = |name, text| folder.write(&format!("tests/fixtures/new-sum/{name}"), text);
    let both = |result| {
        contains(format!("new-sum/a ... {result}"))
            .and(contains(format!("new-sum alone ... {result}")))
    };
    cargo_test().failure().stderr(contains("no .in files"));

    write("a.in", "2\n3 4\n");
    cargo_test().failure().stdout(both("FAILED").and(contains("a.out")));
    write("a.out", "7\n");
    cargo_test().success().stdout(both("ok")).stderr(contains("warning: unused").not());
    write("a.out", "7.001\n");
    cargo_test().failure().stdout(both("FAILED"));
    write("problem.toml", "tolerance = 0.01");
    cargo_test().success().stdout(both("ok"));

    write("problem.toml", "checker = 'check.py'");
    write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != '7\\n')");
    cargo_test().success().stdout(both("ok"));
    write("a.in", "1\n8\n");
    cargo_test().failure().stdout(both("FAILED"));
}
