//! What both runners of fixtures make of a problem's folder.

use std::error::Error;
use std::{env, slice};

use judge::cases::{self, Stored};
use judge::workspace;
use libtest_mimic::Trial;

/// The problem's cases, and a test for each file that none uses.
pub fn cases_and_unused(problem: &str) -> Result<(Vec<Stored>, Vec<Trial>), Box<dyn Error>> {
    let folder = workspace::fixtures().ok_or("there is no workspace here")?.join(problem);
    let found = cases::find(slice::from_ref(&folder))?;
    let unused = cases::unused(&[&folder], &found);
    Ok((found, unused.iter().map(|file| never_run(file.name(), file.message())).collect()))
}

/// The test for a file that is never run. It is ignored or, when `CI` is set, it fails.
pub fn never_run(name: String, message: String) -> Trial {
    Trial::test(name, move || Err(message.into())).with_ignored_flag(env::var_os("CI").is_none())
}
