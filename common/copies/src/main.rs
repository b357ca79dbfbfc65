//! `cargo copies`: finds the submissions, and rewrites those whose copies are stale.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result};
use clap::Parser;
use tempfile::NamedTempFile;

const SUBMISSIONS: [&str; 2] = ["*/src/main.rs", "*/src/bin/*.rs"];

/// Refresh the marked copies at the foot of each submission from their originals.
///
/// Nothing outside the marks changes. If any file's marks are broken, or an original is not Rust,
/// no file is written and the exit code is 2.
#[derive(Parser)]
#[command(bin_name = "cargo copies")]
struct Options {
    /// Write nothing, and exit with 1 if a copy is stale
    #[arg(long)]
    check: bool,
}

fn main() -> ExitCode {
    run(&Options::parse()).unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(options: &Options) -> Result<ExitCode> {
    enter_workspace()?;
    let stale = stale_files()?;
    // A closed pipe must not leave the files half refreshed, so errors in printing are ignored.
    for (path, fresh) in &stale {
        let name = path.display();
        if options.check {
            let _ = writeln!(io::stderr(), "{name} has a stale copy: run `cargo copies`");
        } else {
            replace(path, fresh).with_context(|| format!("cannot write {name}"))?;
            let _ = writeln!(io::stdout(), "refreshed {name}");
        }
    }
    Ok(ExitCode::from(u8::from(options.check && !stale.is_empty())))
}

fn enter_workspace() -> Result<()> {
    let here = env::current_dir()?;
    let root = here.ancestors().find(|folder| folder.join("common/src").is_dir());
    Ok(env::set_current_dir(root.context("run this inside the workspace")?)?)
}

/// Each submission that differs from what it should be, with the text that it should have.
fn stale_files() -> Result<Vec<(PathBuf, String)>> {
    let mut stale = Vec::new();
    for pattern in SUBMISSIONS {
        for path in glob::glob(pattern)? {
            let path = path?;
            if copies::is_sidecar(&path) {
                continue;
            }
            let fresh = copies::refreshed(&path)?;
            if fresh != fs::read_to_string(&path)? {
                stale.push((path, fresh));
            }
        }
    }
    Ok(stale)
}

/// Swaps the whole file at once, so that a failed write loses nothing.
fn replace(path: &Path, text: &str) -> Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().context("no folder")?)?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(fs::metadata(path)?.permissions())?;
    file.persist(path)?;
    Ok(())
}
