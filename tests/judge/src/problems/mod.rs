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
        if !copies::is_hidden(folder) && KNOWN.iter().all(|known| known.name != name) {
            all.push(named(&name));
        }
    }
    Ok(all)
}

/// The known problem of this name, or else one with no Rust module, which lasts until the program ends.
pub fn named(name: &str) -> &'static Problem {
    let known = KNOWN.iter().copied().find(|known| known.name == name);
    known.unwrap_or_else(|| Box::leak(Box::new(Problem::named(name.to_owned().leak()))))
}

/// The one problem that has this name, or this number on its own judge.
///
/// A `problem.toml` that cannot be read may hold the number. So its fault is an error if no other
/// problem is found, and otherwise a warning. A problem's name with no digit needs neither.
pub fn find(name: &str) -> Result<Option<&'static Problem>> {
    let mut found = Vec::new();
    let mut faults = Vec::new();
    for problem in all()? {
        match goes_by(problem, name) {
            Ok(true) => found.push(problem),
            Ok(false) => {}
            Err(fault) => faults.push(fault),
        }
    }
    let is_a_number = name.contains(|letter: char| letter.is_ascii_digit());
    for fault in faults {
        if found.is_empty() && is_a_number {
            return Err(fault.context(format!("cannot tell which problem is {name}")));
        } else if found.is_empty() || is_a_number {
            tell(format_args!("warning: {}\n", printable(format!("{fault:#}").trim_end())));
        }
    }
    ensure!(
        found.len() <= 1,
        "more than one problem has the name or number {name}: {}. Use another name, rename a \
         folder, or change a problem.toml",
        found.iter().map(|problem| format!("tests/fixtures/{}", problem.name)).join(" and ")
    );
    Ok(found.pop())
}

fn goes_by(problem: &Problem, name: &str) -> Result<bool> {
    if problem.name == name || problem.number == Some(name) {
        return Ok(true);
    }
    let Some(folder) = workspace::fixtures_of(problem.name) else { return Ok(false) };
    Ok(Settings::read(&folder)?.number.is_some_and(|number| number.to_string() == name))
}
