//! Stored cases: pairs of an input and its answer.

mod clean;
mod find;
mod naming;
mod unused;

use std::path::{Path, PathBuf};
use std::str::Utf8Chunk;

use anyhow::{Context, Result};
use derive_more::Display;
use itertools::Itertools;

pub use self::clean::{clean, clean_answer, decoded, with_lf};
pub use self::find::find;
pub use self::unused::{find_and_note, unused, Unused};
use crate::problem::Problem;
use crate::{files, helper, shell, workspace};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: String,
    pub origin: Origin,
}

/// A run may print twice the answer's length, and some more. Where more than one output is right,
/// that length says little.
pub fn output_limit(answer: &str, many_are_right: bool) -> usize {
    2 * answer.len() + if many_are_right { helper::LIMITS.output } else { 1 << 16 }
}

/// How to get a case's input.
#[derive(Clone, Display)]
pub enum Origin {
    /// A command that prints it.
    Command(String),
    /// The path of a fixture that was built into the judge, which no command here can print.
    #[display("{_0} in the repository")]
    BuiltIn(String),
}

/// A case that is still in its files.
pub struct Stored {
    pub name: String,
    pub input: PathBuf,
    /// Where the answer is or, if there is none, where it would be.
    pub answer: PathBuf,
    pub has_answer: bool,
    pub origin: Origin,
}

impl Stored {
    /// It is named by its path from `folder`.
    fn new(folder: &Path, pair: naming::Pair) -> Stored {
        let input = pair.input.path.clone();
        Stored {
            name: name_in(folder, &input.with_extension("")),
            answer: pair.answer.map_or_else(|| pair.input.partner(), |file| file.path.clone()),
            has_answer: pair.answer.is_some(),
            origin: Origin::Command(format!("cat < {}", shell::quote(&input))),
            input,
        }
    }

    /// The case as it was saved, less an editor's marks.
    pub fn read(&self) -> Result<Case> {
        Ok(self.case(self.read_input()?, self.read_answer()?))
    }

    pub fn read_input(&self) -> Result<Vec<u8>> {
        Ok(clean(&files::read(&self.input)?))
    }

    pub fn read_answer(&self) -> Result<String> {
        let not_text = || format!("cannot read {:?} as text; save it as UTF-8", self.answer);
        clean_answer(&files::read(&self.answer)?).with_context(not_text)
    }

    pub fn case(&self, input: Vec<u8>, answer: String) -> Case {
        Case { name: self.name.clone(), input, answer, origin: self.origin.clone() }
    }
}

/// The path from `folder`, fit to print, and with a `/` between its parts on every system.
pub fn name_in(folder: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(folder).unwrap_or(path).iter();
    let escaped =
        |run: Utf8Chunk| format!("{}{}", run.valid().escape_debug(), run.invalid().escape_ascii());
    parts.map(|part| part.as_encoded_bytes().utf8_chunks().map(escaped).join("")).join("/")
}

/// A problem's fixtures in the workspace, all read.
pub fn fixtures(problem: &Problem) -> Result<Vec<Case>> {
    let folder = workspace::fixtures().context("there is no workspace here")?;
    find(&[folder.join(problem.name)])?.iter().map(Stored::read).collect()
}
