//! The file to submit, as a judge would build it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{self, Output};
use std::{env, fs};

use assert_cmd::Command;
use itertools::Itertools;
use judge::cases::{self, output_limit, Case};
use judge::language::{Staged, Toolchain};
use judge::run::give_stack;
use judge::settings::Settings;
use judge::site::Site;
use judge::task::Task;
use judge::workspace::submission;
use judge::{helper, problems};

use super::watch::{start, watch};
use super::{binary, fixture, PATIENCE};
use crate::SUBMISSION;

/// Builds a source, with the compiler in `SUBMISSION_RUSTC` if that is set. A newer compiler may
/// warn more, so warnings fail only one that is named in this way.
pub fn build_alone(source: &Path, edition: &str) -> Staged {
    let compiler = env::var_os("SUBMISSION_RUSTC").map(PathBuf::from);
    let toolchain = Toolchain { compiler, flags: vec!["--edition".into(), edition.into()] };
    let staged = Staged::new(source, &toolchain, Site::Baekjoon).unwrap();
    let build = Command::from_std(staged.build.command()).timeout(10 * PATIENCE).assert().success();
    if toolchain.compiler.is_some() {
        build.stderr("");
    }
    staged
}

/// By the rule of `tests/fixtures.rs`.
#[track_caller]
pub fn passes(built: &Staged, case: &Case, site: Site) {
    passes_if(built, case, site, |output| site.accepts_line_for_line(output, &case.answer));
}

#[track_caller]
fn passes_if(built: &Staged, case: &Case, site: Site, is_right: impl Fn(&[u8]) -> bool) {
    let run = feed(&built.run.words[0], built, case, output_limit(&case.answer, false));
    if let Err(message) = fixture::check(case, run, site, None, is_right) {
        panic!("{message}");
    }
}

/// As in the judge, the program has a large stack, and does not run in its crate's folder.
fn feed(
    program: impl AsRef<OsStr>,
    built: &Staged,
    case: &Case,
    output_limit: usize,
) -> (Output, Option<String>) {
    let mut command = process::Command::new(program);
    give_stack(command.current_dir(&built.folder), helper::LIMITS.memory).unwrap();
    watch(start(&mut command), &case.input, output_limit, PATIENCE)
}

/// Where more than one output is right, `tests/fixtures.rs` checks that of Cargo's build, and this
/// build must print the same.
fn passes_fixtures_alone(edition: &str) {
    let built = build_alone(&submission(SUBMISSION.name).unwrap().source, edition);
    let task = Task::new(problems::named(SUBMISSION.name), &[], Settings::default()).unwrap();
    for case in cases::fixtures(task.problem).unwrap() {
        if task.checker.is_some() {
            let checked = feed(binary(), &built, &case, output_limit(&case.answer, true)).0.stdout;
            let case = Case { answer: String::from_utf8_lossy(&checked).into(), ..case };
            passes_if(&built, &case, task.site, |output| output == checked);
        } else {
            passes(&built, &case, task.site);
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
