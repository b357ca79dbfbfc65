//! `expect_test` in `.ci/run`, which makes sure that a filter still matches a test.

use std::{env, fs};

use assert_cmd::Command;
use judge::workspace;
use predicates::str::contains;

use crate::helpers::Folder;

tests![
    a_test_that_passes_is_seen_even_if_colour_is_forced["unix", "bash"],
    a_missing_tool_fails_a_test_only_in_ci["unix", "bash"],
    a_filter_that_matches_nothing_fails["unix", "bash"],
];

/// Calls the script's function on this very program, as it is called outside CI.
fn expect_test(folder: &Folder, name: &str) -> Command {
    let script = fs::read_to_string(workspace::root().unwrap().join(".ci/run")).unwrap();
    let (_, rest) = script.split_once("\nexpect_test() {").unwrap();
    let (body, _) = rest.split_once("\n}\n").unwrap();
    let mut bash = Command::new("bash");
    bash.args(["-euo", "pipefail", "-c", &format!("expect() {{{body}\n}}; expect \"$@\"")]);
    bash.args(["bash", name]).arg(env::current_exe().unwrap()).arg(name);
    bash.env("CARGO_TARGET_DIR", folder.path()).env_remove("CI");
    bash
}

fn a_test_that_passes_is_seen_even_if_colour_is_forced() {
    let folder = Folder::empty();
    let mut command = expect_test(&folder, "verdicts::what_cannot_be_seen_stays_escaped");
    command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").assert().success();
}

fn a_missing_tool_fails_a_test_only_in_ci() {
    let folder = Folder::empty();
    let bin = folder.script("bin/gcc", "exit 1").path().join("bin");
    let mut command = expect_test(&folder, "limits::deep_recursion_gets_a_large_stack");
    command.env("PATH", format!("{}:{}", bin.display(), env::var("PATH").unwrap()));
    command.assert().success().stdout(contains("1 ignored"));
    command.env("CI", "true").assert().failure().stdout(contains("1 failed"));
}

fn a_filter_that_matches_nothing_fails() {
    let run = expect_test(&Folder::empty(), "limits::renamed").assert();
    run.code(1).stderr(contains("no test limits::renamed ran"));
}
