//! Stored cases: pairs of an input and its answer.

mod clean;
mod find;
mod naming;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{include_dir, Dir};
use itertools::Itertools;
use tempfile::TempDir;

pub use self::clean::{clean_answer, clean_input, tidy};
pub use self::find::find;
use crate::{files, shell, workspace};

/// For a judge that is installed without a checkout.
static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../fixtures");
/// Ends the origin of a built-in case, which no command here can print.
pub const ELSEWHERE: &str = " in the repository";

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: String,
    /// A command that prints the input, or where to find it.
    pub origin: String,
}

/// A case that is still in its files.
pub struct Stored {
    pub name: String,
    pub input: PathBuf,
    /// Where the answer is or, if there is none, where it would be.
    pub answer: PathBuf,
    pub has_answer: bool,
    pub origin: String,
}

impl Stored {
    /// It is named by its path from `folder`.
    fn new(folder: &Path, pair: naming::Pair) -> Stored {
        let input = pair.input.path.clone();
        let path = input.strip_prefix(folder).unwrap_or(&input).with_extension("");
        let mut parts = path.iter().map(|part| part.to_string_lossy().escape_debug().to_string());
        Stored {
            name: parts.join("/"),
            answer: pair.answer.map_or_else(|| pair.input.partner(), |file| file.path.clone()),
            has_answer: pair.answer.is_some(),
            origin: format!("cat < {}", shell::quote(&input)),
            input,
        }
    }

    /// The input as it was saved, with its own answer.
    pub fn read(&self) -> Result<Case> {
        Ok(self.case(files::read(&self.input)?, self.read_answer()?))
    }

    pub fn read_clean_input(&self) -> Result<Vec<u8>> {
        clean_input(files::read(&self.input)?).with_context(|| not_text(&self.input))
    }

    pub fn read_answer(&self) -> Result<String> {
        clean_answer(files::read(&self.answer)?).with_context(|| not_text(&self.answer))
    }

    pub fn case(&self, input: Vec<u8>, answer: String) -> Case {
        Case { name: self.name.clone(), input, answer, origin: self.origin.clone() }
    }
}

pub fn not_text(file: &Path) -> String {
    format!("cannot read {file:?} as text; save it as UTF-8")
}

/// A problem's fixtures, all read, with each input as it was saved.
pub fn fixtures(problem: &str) -> Result<Vec<Case>> {
    let (stored, _unpacked) = find_fixtures(problem)?;
    stored.iter().map(Stored::read).collect()
}

/// The workspace's fixtures. With no workspace, the built-in ones and the folder that holds them.
pub fn find_fixtures(problem: &str) -> Result<(Vec<Stored>, Option<TempDir>)> {
    if let Some(folder) = workspace::fixtures() {
        return Ok((find(&[folder.join(problem)])?, None));
    }
    let unpacked = tempfile::tempdir()?;
    BUILT_IN.extract(&unpacked)?;
    let mut cases = find(&[unpacked.path().join(problem)])?;
    for case in &mut cases {
        case.origin = format!("tests/fixtures/{problem}/{}.in{ELSEWHERE}", case.name);
    }
    Ok((cases, Some(unpacked)))
}
