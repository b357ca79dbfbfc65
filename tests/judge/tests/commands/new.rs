//! `new`. `crate_tests` has the tests that its crate gets.

use std::fs;

use itertools::Itertools;
use judge::workspace;
use predicates::str::contains;
use regex_lite::Regex;

use crate::helpers::Folder;

tests![it_never_overwrites_and_refuses_a_name_that_cannot_work["cargo"],];

/// A workspace with no crates, which uses this one's judge.
pub fn checkout() -> Folder {
    let (root, folder) = (workspace::root().unwrap(), Folder::empty());
    let read = |file| fs::read_to_string(root.join(file)).unwrap();
    for file in [
        "common/src/fast_io.rs",
        "tests/fixtures.rs",
        "tests/alone.rs",
        "tests/support/fixture.rs",
        "tests/support/input_rules.rs",
        "tests/support/mod.rs",
        "tests/support/relay.rs",
        "tests/support/source.rs",
        "tests/support/trials.rs",
        "tests/support/watch.rs",
        "tests/judge/tests/fixtures.rs",
    ] {
        folder.write(file, read(file));
    }
    folder.write("Cargo.lock", without_crates(&read("Cargo.lock")));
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

/// The workspace's own crates have no source. Of them, only the judge and its `copies` stay.
fn without_crates(lock_file: &str) -> String {
    let stays = Regex::new(r#"(?m)\A#|^source = |^name = "(judge|copies)""#).unwrap();
    lock_file.split("[[package]]").filter(|entry| stays.is_match(entry)).join("[[package]]")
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

    // No crate of this workspace is in that one.
    folder.judge(&["new", "logo"]).code(0);
    folder.write("tests/fixtures/sum/problem.toml", "# mine").judge(&["new", "sum"]).code(0);
    assert_eq!(folder.read("tests/fixtures/sum/problem.toml"), "# mine");
    assert!(folder.read("Cargo.toml").contains("\"sum\""));
    folder.write("sum/src/main.rs", "mine").judge(&["new", "sum"]).code(2);
    assert_eq!(folder.read("sum/src/main.rs"), "mine");
}
