//! `stress`: saving, failures that do not repeat, and the bound on shrinking.

use std::io;

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{judge, stdout, Folder};

tests![
    a_right_solution_passes["rustc"],
    a_counterexample_is_saved_as_a_case_and_nothing_is_overwritten,
    it_saves_even_if_nobody_reads_its_report,
    a_failure_that_does_not_repeat_is_not_shrunk,
    shrinking_a_tle_stops_early,
];

const SAVE: [&str; 7] = ["stress", "castle", "--seed", "7", "--save", "found.in", "MOCK"];

fn a_right_solution_passes() {
    let run = judge(&["stress", "castle", "--runs", "50", "--time-limit", "60"]).assert();
    run.code(0).stdout(starts_with("No failure in 50 runs")).stderr("");
}

fn a_counterexample_is_saved_as_a_case_and_nothing_is_overwritten() {
    let folder = Folder::empty();
    let report = stdout(&folder.judge(&SAVE).code(1));
    let saved = folder.read("found.in");
    assert!(report.contains("seed 7") && report.contains(&format!("\n\n{saved}\nexpected")));
    // The smallest castle has two rooms of one cell.
    assert_eq!(folder.read("found.out"), "2\n1\n2\n");
    folder.judge(&SAVE).code(2).stderr(contains("never overwrites"));
    assert_eq!(folder.read("found.in"), saved);

    let folder = Folder::empty();
    folder.write("found.out", "mine").judge(&SAVE).code(2).stderr(contains("found.out"));
    assert!(folder.read("found.out") == "mine" && !folder.path().join("found.in").exists());
}

fn it_saves_even_if_nobody_reads_its_report() {
    let (folder, (reader, writer)) = (Folder::empty(), io::pipe().unwrap());
    drop(reader);
    assert_eq!(folder.command(&SAVE).stdout(writer).output().unwrap().status.code(), Some(141));
    folder.judge(&["validate", "castle", "found.in"]).code(0);
}

fn a_failure_that_does_not_repeat_is_not_shrunk() {
    let run = Folder::empty().judge(&[
        "stress",
        "castle",
        "--runs",
        "5",
        "--jobs",
        "1",
        "MOCK",
        "solve-again",
    ]);
    run.code(1).stdout(contains("did not repeat").and(contains("Shrunk").not()));
}

fn shrinking_a_tle_stops_early() {
    // Seed 12 starts with a castle of 37 by 37, and every step fails slowly.
    let stress = ["stress", "castle", "--seed", "12", "--runs", "1", "--time-limit", "0.1"];
    let run = Folder::empty().judge(&[&stress[..], &["MOCK", "sleep"]].concat());
    run.code(1).stdout(contains("Partly shrunk, it gets TLE on:"));
}
