//! `stress`: the order of its inputs, saving, failures that do not repeat, and the bound on shrinking.

use std::{io, iter};

use itertools::Itertools;
use judge::problem::Rng;
use judge::problems;
use judge::recipe::Recipe;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use rand::{RngExt, SeedableRng};

use crate::helpers::{after, judge, stdout, Folder};

tests![
    a_right_solution_passes["rustc"],
    a_plain_bug_is_met_in_the_first_few_runs,
    tiny_inputs_run_as_drawn_and_then_the_others_shortest_first,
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

/// The shortest pools hold no water, so this solution passes hundreds of them.
fn a_plain_bug_is_met_in_the_first_few_runs() {
    let report = stdout(&Folder::empty().judge(&["stress", "pool", "MOCK", "print:0"]).code(1));
    let (run, _) = after(&report, "Run ").split_once(' ').unwrap();
    assert!(run.parse::<u32>().unwrap() <= 20, "{report}");
}

fn tiny_inputs_run_as_drawn_and_then_the_others_shortest_first() {
    let mut rng = Rng::seed_from_u64(3);
    let seeds = iter::repeat_with(|| rng.random::<u32>().into());
    let recipes = seeds.map(|seed| Recipe::from_seed(problems::named("pool"), seed).unwrap());
    let drawn = recipes.map(|recipe| (recipe.size, recipe.input().to_string()));
    let batch = drawn.unique_by(|(_, text)| text.clone()).take(80);
    let (tiny, mut larger): (Vec<_>, Vec<_>) = batch.partition(|&(size, _)| size <= 6);
    assert!(!larger.is_sorted_by_key(|(_, text)| text.len()));
    larger.sort_by_key(|(_, text)| text.len());
    let expected = tiny.iter().chain(&larger).map(|(_, text)| text.escape_default().to_string());

    let folder = Folder::empty();
    let stress = ["stress", "pool", "--seed", "3", "--runs", "80", "--jobs", "1"];
    let solution = ["--time-limit", "60", "MOCK", "log:inputs", "solve-if-exact:pool"];
    folder.judge(&[&stress[..], &solution].concat()).code(0);
    assert_eq!(folder.read("inputs").lines().collect_vec(), expected.collect_vec());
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
