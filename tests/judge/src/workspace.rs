//! Finds the workspace and its files. No path is compiled in, since a checkout may be copied.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files::entries;

/// The workspace around the current folder, or else around the package that Cargo is running, or
/// else around this program.
pub fn root() -> Option<PathBuf> {
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let starts = [env::current_dir().ok(), package, env::current_exe().ok()];
    let is_root = |at: &&Path| at.join("tests/fixtures").is_dir() && at.join("common/src").is_dir();
    starts.iter().flatten().flat_map(|start| start.ancestors()).find(is_root).map(PathBuf::from)
}

/// The folder with a folder of fixtures for each problem. It is relative if it can be, which keeps
/// the commands in a report short.
pub fn fixtures() -> Option<PathBuf> {
    let folder = root()?.join("tests").join("fixtures");
    Some(folder.strip_prefix(env::current_dir().ok()?).unwrap_or(&folder).into())
}

pub fn is_fixture(file: &Path) -> bool {
    let folder = fixtures().and_then(|folder| folder.canonicalize().ok());
    folder.is_some_and(|folder| file.canonicalize().is_ok_and(|file| file.starts_with(folder)))
}

/// Our solution to a problem.
pub struct Submission {
    /// The folder of its crate.
    pub package: PathBuf,
    pub source: PathBuf,
    /// Where the plain solution is, if it has one.
    pub textbook: PathBuf,
}

/// Looks for `NAME/src/main.rs`, then for `src/bin/NAME.rs` in any crate.
pub fn submission(name: &str) -> Result<Submission> {
    let root = root().context("there is no workspace here, so name a solution of your own")?;
    let mut places = vec![(root.join(name), "src/main.rs".to_owned())];
    places.extend(entries(&root)?.into_iter().map(|folder| (folder, format!("src/bin/{name}.rs"))));
    let found = places.into_iter().find(|(package, source)| package.join(source).is_file());
    let missing = || format!("{root:?} has no {name}/src/main.rs or */src/bin/{name}.rs");
    let (package, source) = found.with_context(missing)?;
    let textbook = package.join(format!("examples/{name}-textbook.rs"));
    Ok(Submission { source: package.join(source), textbook, package })
}
