//! Finds the workspace and its files. No path is compiled in, since a checkout may be copied.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{bail, ensure, Context, Result};
use copies::submission::{stale_files, Stale};
use itertools::Itertools;
use serde::Deserialize;

use crate::files;

/// The workspace around the current folder, or else around the package that Cargo is running, or
/// else around this program.
pub fn root() -> Option<PathBuf> {
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let starts = [env::current_dir().ok(), package, env::current_exe().ok()];
    let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
    folders.find(|folder| is_root(folder)).map(PathBuf::from)
}

fn needed_root() -> Result<PathBuf> {
    root().context("there is no workspace here")
}

fn is_root(folder: &Path) -> bool {
    folder.join("tests/fixtures").is_dir() && folder.join("common/src").is_dir()
}

/// The folder with a folder of fixtures for each problem. It is relative if it can be, which keeps
/// the commands in a report short.
pub fn fixtures() -> Option<PathBuf> {
    let folder = root()?.join("tests").join("fixtures");
    Some(folder.strip_prefix(env::current_dir().ok()?).unwrap_or(&folder).into())
}

/// A problem's folder of fixtures, if it has one.
pub fn fixtures_of(problem: &str) -> Option<PathBuf> {
    Some(fixtures()?.join(problem)).filter(|folder| folder.is_dir())
}

pub fn is_fixture(file: &Path) -> bool {
    let Some(folder) = fixtures() else { return false };
    match (folder.canonicalize(), file.canonicalize()) {
        (Ok(folder), Ok(file)) => file.starts_with(folder),
        _ => false,
    }
}

/// Fails, and says what to do, if a submission in the crate of this name has a stale copy.
pub fn check_copies(package: &Path) -> Result<()> {
    let root = needed_root()?;
    let stale = stale_files(&root, package)?;
    ensure!(stale.is_empty(), "{}", stale.iter().join("\n"));
    Ok(())
}

/// Runs Cargo in the workspace, and gives what it prints.
pub fn cargo(arguments: &[&str]) -> Result<Vec<u8>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments).current_dir(needed_root()?);
    let run = cargo.output().context("cannot run Cargo")?;
    ensure!(run.status.success(), "Cargo refused:\n{}", String::from_utf8_lossy(&run.stderr));
    Ok(run.stdout)
}

/// The folders of the crates for which `cargo test --workspace` runs `tests/fixtures.rs`. They are
/// canonical paths.
pub fn members_that_test_fixtures() -> Result<Vec<PathBuf>> {
    let runner = needed_root()?.join("tests/fixtures.rs");
    let runner = runner.canonicalize().with_context(|| format!("cannot find {runner:?}"))?;
    let is_runner = |target: &Target| {
        target.test && target.src_path.canonicalize().is_ok_and(|source| source == runner)
    };
    let reply = cargo(&["metadata", "--no-deps", "--format-version", "1"])?;
    let Metadata { packages } = serde_json::from_slice(&reply)?;
    let members = packages.iter().filter(|member| member.targets.iter().any(is_runner));
    members.map(|member| Ok(member.manifest_path.with_file_name("").canonicalize()?)).collect()
}

/// What is read of `cargo metadata`.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    manifest_path: PathBuf,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    src_path: PathBuf,
    /// Whether `cargo test` runs it.
    test: bool,
}

/// Our solution to a problem.
pub struct Submission {
    /// The folder of its crate.
    pub package: PathBuf,
    pub source: PathBuf,
    /// Where the plain solution is, if it has one.
    pub textbook: PathBuf,
}

/// The same as [`submission`], for a build. A verdict on a stale copy would be one on old code.
pub fn fresh_submission(name: &str) -> Result<Submission> {
    let submission = submission(name)?;
    let root = needed_root()?;
    if let Some(stale) = Stale::of(&root, submission.source.strip_prefix(&root)?.into())? {
        bail!("{stale}");
    }
    Ok(submission)
}

/// Looks for `NAME/src/main.rs`, then for `src/bin/NAME.rs` in any crate.
pub fn submission(name: &str) -> Result<Submission> {
    let root = root().context("there is no workspace here, so name a solution of your own")?;
    let mut places = vec![(root.join(name), "src/main.rs".to_owned())];
    for package in files::entries(&root)? {
        places.push((package, format!("src/bin/{name}.rs")));
    }
    for (package, source) in places {
        let source = package.join(source);
        if source.is_file() {
            let textbook = package.join(format!("examples/{name}-textbook.rs"));
            return Ok(Submission { package, source, textbook });
        }
    }
    bail!("{root:?} has no {name}/src/main.rs or */src/bin/{name}.rs")
}
