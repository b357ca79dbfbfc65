//! One folder for each problem that is more than its fixtures, and the one list of them.

pub mod castle;
pub mod logo;
pub mod pool;

use anyhow::{ensure, Result};
use itertools::Itertools;

use crate::problem::Problem;
use crate::settings::Settings;
use crate::text::{printable, tell};
use crate::{files, workspace};

pub const KNOWN: &[&Problem] =
    &[&castle::CASTLE, &logo::LOGO, &pool::POOL, &castle::IOI, &pool::JUICER];

/// The known problems, and one for each other folder of fixtures that is not hidden.
pub fn all() -> Result<Vec<&'static Problem>> {
    let mut all = KNOWN.to_vec();
    let Some(fixtures) = workspace::fixtures() else { return Ok(all) };
    for folder in files::entries(&fixtures)?.iter().filter(|path| path.is_dir()) {
        let name = files::name(folder);
        if !files::is_hidden(folder) && KNOWN.iter().all(|known| known.name != name) {
            all.push(named(&name));
        }
    }
    Ok(all)
}

/// A problem that has no Rust module. It lasts until the program ends.
pub fn named(name: &str) -> &'static Problem {
    Box::leak(Box::new(Problem::named(name.to_owned().leak())))
}

/// The problem with this name, or else with this number on its own judge.
pub fn find(name: &str) -> Result<Option<&'static Problem>> {
    let all = all()?;
    match all.iter().find(|problem| problem.name == name) {
        Some(problem) => Ok(Some(problem)),
        None => find_by_number(all, name),
    }
}

/// A `problem.toml` that cannot be read may hold the number. So its fault is an error if no other
/// problem has that number, and otherwise a warning.
fn find_by_number(all: Vec<&'static Problem>, number: &str) -> Result<Option<&'static Problem>> {
    let mut found = Vec::new();
    let mut faults = Vec::new();
    for problem in all {
        match has_number(problem, number) {
            Ok(true) => found.push(problem),
            Ok(false) => {}
            Err(fault) => faults.push(fault),
        }
    }
    let is_a_number = number.contains(|letter: char| letter.is_ascii_digit());
    for fault in faults {
        if found.is_empty() && is_a_number {
            return Err(fault.context(format!("cannot tell which problem is {number}")));
        }
        tell(format_args!("warning: {}\n", printable(format!("{fault:#}").trim_end())));
    }
    ensure!(
        found.len() <= 1,
        "more than one problem has the number {number}: {}. Use a name, or change a problem.toml",
        found.iter().map(|problem| format!("tests/fixtures/{}", problem.name)).join(" and ")
    );
    Ok(found.pop())
}

fn has_number(problem: &Problem, number: &str) -> Result<bool> {
    if problem.number == Some(number) {
        return Ok(true);
    }
    let Some(folder) = workspace::fixtures_of(problem.name) else { return Ok(false) };
    Ok(Settings::read(&folder)?.number.is_some_and(|own| own.to_string() == number))
}
