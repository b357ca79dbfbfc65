//! `cargo judge new`

use std::io::{Stdout, Write};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{ensure, Context, Result};
use clap::Args;
use judge::files::write_new;
use judge::workspace::{self, submission};
use regex_lite::Regex;

const MANIFEST: &str = include_str!("../../template/manifest.toml");
const MAIN: &str = include_str!("../../template/main.rs");
const SETTINGS: &str = include_str!("../../template/problem.toml");

#[derive(Args)]
pub struct Options {
    /// The name of the crate, its binary and its folder of fixtures
    name: String,
}

pub fn execute(Options { name }: Options, out: &mut Stdout) -> Result<bool> {
    let is_plain = Regex::new(r"\A[a-z][a-z\d_-]*\z")?.is_match(&name);
    ensure!(is_plain, "{name:?} must start with a-z, and hold only a-z, 0-9, - and _");
    env::set_current_dir(workspace::root().context("run this inside the workspace")?)?;
    let (folder, fixtures) = (Path::new(&name), Path::new("tests/fixtures").join(&name));
    ensure!(folder.symlink_metadata().is_err(), "{name:?} exists, and `new` never overwrites");
    let locked = fs::read_to_string("Cargo.lock").unwrap_or_default();
    let is_taken = locked.contains(&format!("name = {name:?}")) || submission(&name).is_ok();
    ensure!(!is_taken, "the workspace already uses a crate or a binary called {name:?}");

    // Cargo refuses its reserved names, and lists the crate among the members.
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let made = cargo.args(["new", "--vcs", "none", &name]).output().context("cannot run Cargo")?;
    ensure!(made.status.success(), "Cargo refused:\n{}", String::from_utf8_lossy(&made.stderr));
    let main = folder.join("src/main.rs");
    fs::write(folder.join("Cargo.toml"), MANIFEST.replace("NAME", &name))?;
    fs::write(&main, MAIN)?;
    fs::write(&main, copies::refreshed(&main)?)?;
    fs::create_dir_all(&fixtures)?;
    if !fixtures.join("problem.toml").exists() {
        write_new(&fixtures.join("problem.toml"), SETTINGS)?;
    }
    writeln!(out, "Made {name}/src/main.rs. Write the solution there, put sample-1.in and")?;
    writeln!(out, "sample-1.out in tests/fixtures/{name}, and run: cargo test -p {name}")?;
    Ok(true)
}
