//! The fixtures, through Cargo's build and through a judge's.

use std::path::Path;
use std::{env, fs};

use assert_cmd::Command;
use itertools::Itertools;
use predicates::str::diff;

use super::feed;
use crate::SUBMISSION;

/// Each case's name, input and answer.
fn cases(folder: &Path) -> Vec<(String, Vec<u8>, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let cases = paths
        .filter(|path| matches!(path.extension(), Some(it) if it == "in" || it == "out"))
        .map(|path| path.with_extension("in"))
        .sorted()
        .dedup()
        .map(|path| {
            let name = path.file_name().unwrap().to_string_lossy().into_owned();
            let input = fs::read(&path).unwrap_or_else(|_| panic!("{name} is missing"));
            let answer = fs::read_to_string(path.with_extension("out"))
                .unwrap_or_else(|_| panic!("{name} has no answer"));
            (name, input, answer.lines().map(str::trim_end).join("\n").trim_end().to_owned() + "\n")
        })
        .collect_vec();
    assert!(!cases.is_empty(), "no fixtures in {}", folder.display());
    cases
}

fn passes_fixtures(binary: &Path) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures");
    for (name, input, answer) in cases(&folder.join(SUBMISSION.name)) {
        feed(binary, &input).append_context("case", name).code(0).stdout(diff(answer)).stderr("");
    }
}

/// Builds the source in an empty folder, with the compiler in `SUBMISSION_RUSTC` if that is set.
fn builds_alone(edition: &str) {
    let folder = tempfile::tempdir().unwrap();
    let binary = folder.path().join("Main").with_extension(env::consts::EXE_EXTENSION);
    fs::write(folder.path().join("Main.rs"), SUBMISSION.source).unwrap();
    Command::new(env::var_os("SUBMISSION_RUSTC").unwrap_or("rustc".into()))
        .current_dir(&folder)
        .args(["--edition", edition, "-O", "Main.rs"])
        .assert()
        .success()
        .stderr("");
    passes_fixtures(&binary);
}

#[test]
fn cargo_build() {
    passes_fixtures(Path::new(SUBMISSION.binary));
}

#[test]
fn alone_in_edition_2015() {
    builds_alone("2015");
}

#[test]
fn alone_in_edition_2018() {
    builds_alone("2018");
}

#[test]
fn alone_in_edition_2021() {
    builds_alone("2021");
}

#[test]
fn alone_in_edition_2024() {
    builds_alone("2024");
}

#[test]
fn source_is_small_and_forbids_unsafe() {
    assert!(SUBMISSION.source.len() < 50_000);
    assert!(SUBMISSION.source.lines().contains(&"#![forbid(unsafe_code)]"));
}

#[test]
#[should_panic(expected = "lonely.in has no answer")]
fn a_case_without_its_answer_fails() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lonely.in"), "1").unwrap();
    cases(folder.path());
}

#[test]
#[should_panic(expected = "no fixtures")]
fn an_empty_folder_fails() {
    cases(tempfile::tempdir().unwrap().path());
}
