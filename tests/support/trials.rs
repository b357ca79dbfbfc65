//! What both runners of fixtures make of a problem's folder.

use std::error::Error;
use std::{env, slice};

use judge::cases::{self, Stored};
use judge::workspace;
use libtest_mimic::Trial;

/// The problem's cases, and a test for each file that none uses. Such a test is ignored or, when
/// `CI` is set, it fails.
pub fn cases_and_unused(problem: &str) -> Result<(Vec<Stored>, Vec<Trial>), Box<dyn Error>> {
    let folder = workspace::fixtures().ok_or("there is no workspace here")?.join(problem);
    let found = cases::find(slice::from_ref(&folder))?;
    let unused = cases::unused(&[&folder], &found).into_iter().map(|file| {
        let message = file.message();
        let trial = Trial::test(file.name(), move || Err(message.into()));
        trial.with_ignored_flag(env::var_os("CI").is_none())
    });
    Ok((found, unused.collect()))
}
