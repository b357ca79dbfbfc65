//! `cargo copies`: finds the submissions, and rewrites those whose copies are stale.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{ensure, Context, Result};
use clap::Parser;
use copies::submission::{stale_files, Stale};

const NO_CHECKSUM: &str = "a copy with no checksum may hold an edit";

/// Refresh the marked copies at the foot of each submission from their originals.
///
/// Nothing outside the marks changes. A file whose copy has no checksum yet is first kept beside
/// it, as main.rs.old for main.rs. If another file has that name, any file's marks are broken, a
/// copy has an edit that its original lacks, or an original is not Rust, no file is written and the
/// exit code is 2.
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
    let here = env::current_dir()?;
    let root = here.ancestors().find(|folder| folder.join("common/src").is_dir());
    let root = root.context("run this inside the workspace")?;
    let names = fs::read_dir(root)?.map(|entry| Ok(entry?.file_name()));
    let mut stale = Vec::new();
    for package in names.collect::<io::Result<BTreeSet<_>>>()? {
        stale.extend(stale_files(root, Path::new(&package))?);
    }

    // A closed pipe must not leave the files half refreshed, so errors in printing are ignored.
    if options.check {
        for file in &stale {
            let _ = writeln!(io::stderr(), "{file}");
        }
        return Ok(ExitCode::from(u8::from(!stale.is_empty())));
    }
    let refusals = Vec::from_iter(stale.iter().filter_map(|file| refusal(root, file)));
    ensure!(refusals.is_empty(), "nothing was written.\n{}", refusals.join("\n"));
    for file in &stale {
        let name = file.path.display();
        file.refresh(root).with_context(|| format!("cannot write {name}"))?;
        let _ = writeln!(io::stdout(), "refreshed {name}");
        if let Some(backup) = &file.backup {
            let old = backup.path.display();
            let _ = writeln!(io::stdout(), "kept it as it was in {old}, since {NO_CHECKSUM}");
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Why the file cannot be refreshed with nothing lost, if it cannot.
fn refusal(root: &Path, file: &Stale) -> Option<String> {
    if !file.edits.is_empty() {
        return Some(file.to_string());
    }
    let backup = file.backup.as_ref().filter(|backup| backup.is_blocked(root))?;
    let (name, old) = (file.path.display(), backup.path.display());
    Some(format!(
        "{name} must first be kept as {old}, since {NO_CHECKSUM}. That name is taken: move {old} \
         away, and run `cargo copies`"
    ))
}
