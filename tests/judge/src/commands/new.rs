//! `cargo judge new`

use std::io::{Stdout, Write};
use std::path::Path;
use std::{env, fs};

use anyhow::{bail, ensure, Context, Result};
use clap::Args;
use copies::submission::stale_files;
use judge::{files, workspace};
use regex_lite::Regex;

const MANIFEST: &str = include_str!("../../template/manifest.toml");
const MAIN: &str = include_str!("../../template/main.rs");
const CLIPPY: &str = include_str!("../../template/clippy.toml");
const SETTINGS: &str = include_str!("../../template/problem.toml");

#[derive(Args)]
pub struct Options {
    /// The name of the crate, its binary and its folder of fixtures
    name: String,
}

pub fn execute(Options { name }: Options, out: &mut Stdout) -> Result<bool> {
    check_spelling(&name)?;
    env::set_current_dir(workspace::root().context("run this inside the workspace")?)?;
    check_unused(&name)?;
    make_crate(&name)?;
    make_fixtures(&name)?;
    writeln!(out, "Made {name}/src/main.rs. Write the solution there, put sample-1.in and")?;
    writeln!(out, "sample-1.out in tests/fixtures/{name}, and run: cargo test -p {name}")?;
    Ok(true)
}

fn check_spelling(name: &str) -> Result<()> {
    let plain = Regex::new(r"\A[a-z][a-z\d_-]*\z")?;
    if plain.is_match(name) {
        return Ok(());
    }
    let rule = format!("{name:?} must start with a-z, and hold only a-z, 0-9, - and _");
    let lower_case = name.to_lowercase();
    let suggestions = [lower_case.clone(), format!("boj{lower_case}")];
    match suggestions.iter().find(|suggestion| plain.is_match(suggestion)) {
        Some(suggestion) => bail!("{rule}; try {suggestion}"),
        None => bail!(rule),
    }
}

fn check_unused(name: &str) -> Result<()> {
    let exists = Path::new(name).symlink_metadata().is_ok();
    ensure!(!exists, "{name:?} exists, and `new` never overwrites");
    let lock_file = Path::new("Cargo.lock");
    let locked = if lock_file.exists() { files::read(lock_file)? } else { Vec::new() };
    let is_crate = String::from_utf8_lossy(&locked).contains(&format!("name = {name:?}"));
    let is_taken = is_crate || workspace::submission(name).is_ok();
    ensure!(!is_taken, "the workspace already uses a crate or a binary called {name:?}");
    Ok(())
}

/// Cargo refuses its reserved names, and lists the crate among the members.
fn make_crate(name: &str) -> Result<()> {
    workspace::cargo(&["new", "--vcs", "none", name])?;
    let folder = Path::new(name);
    fs::write(folder.join("Cargo.toml"), MANIFEST.replace("NAME", name))?;
    fs::write(folder.join("clippy.toml"), CLIPPY)?;
    fs::write(folder.join("src/main.rs"), MAIN)?;
    let root = Path::new(".");
    stale_files(root, folder)?.iter().try_for_each(|file| file.refresh(root))
}

/// The folder may be there already, with the user's cases and settings.
fn make_fixtures(name: &str) -> Result<()> {
    let folder = Path::new("tests/fixtures").join(name);
    fs::create_dir_all(&folder)?;
    let settings = folder.join("problem.toml");
    if !settings.exists() {
        files::write_new(&settings, SETTINGS)?;
    }
    Ok(())
}
