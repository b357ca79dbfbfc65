//! The file to submit, as a judge would build it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use assert_cmd::Command;
use itertools::Itertools;
use judge::workspace::submission;
use judge::{cases, problems, Settings, Site, Staged, Task, Toolchain};

use super::{binary, feed, PATIENCE};
use crate::SUBMISSION;

/// Builds a source without a warning, with the compiler in `SUBMISSION_RUSTC` if that is set.
pub fn build_alone(source: &Path, edition: &str) -> Staged {
    let compiler = env::var_os("SUBMISSION_RUSTC").map(PathBuf::from);
    let toolchain = Toolchain { compiler, flags: vec!["--edition".into(), edition.into()] };
    let staged = Staged::new(source, &toolchain, Site::Baekjoon).unwrap();
    Command::from_std(staged.build.command()).timeout(10 * PATIENCE).assert().success().stderr("");
    staged
}

/// The output must be exactly the answer, once the ends of the answer's lines are tidied.
#[track_caller]
pub fn prints(built: &Staged, input: &[u8], answer: &str) {
    let answer = answer.trim_ascii_end().lines().map(str::trim_ascii_end).join("\n") + "\n";
    feed(&built.run.words[0], input).code(0).stdout(answer).stderr("");
}

/// Where more than one output is right, `tests/fixtures.rs` checks that of Cargo's build, and this
/// build must print the same.
fn passes_fixtures_alone(edition: &str) {
    let built = build_alone(&submission(SUBMISSION.name).unwrap().source, edition);
    let task = Task::new(problems::named(SUBMISSION.name, None), &[], Settings::default()).unwrap();
    for case in cases::fixtures(SUBMISSION.name).unwrap() {
        println!("{}", case.origin);
        if task.checker.is_some() {
            let checked = feed(binary(), &case.input).get_output().stdout.clone();
            feed(&built.run.words[0], &case.input).code(0).stdout(checked).stderr("");
        } else {
            prints(&built, &case.input, &case.answer);
        }
    }
}

#[test]
fn alone_in_edition_2015() {
    passes_fixtures_alone("2015");
}

#[test]
fn alone_in_edition_2018() {
    passes_fixtures_alone("2018");
}

#[test]
fn alone_in_edition_2021() {
    passes_fixtures_alone("2021");
}

#[test]
fn alone_in_edition_2024() {
    passes_fixtures_alone("2024");
}

#[test]
fn it_is_small_and_ascii_and_forbids_unsafe() {
    let files = submission(SUBMISSION.name).unwrap();
    for path in
        [Some(files.source), Some(files.textbook).filter(|file| file.exists())].iter().flatten()
    {
        let source = fs::read_to_string(path).unwrap();
        assert!(source.len() < 50_000 && source.is_ascii(), "{path:?}");
        assert!(source.lines().contains(&"#![forbid(unsafe_code)]"), "{path:?}");
    }
}
