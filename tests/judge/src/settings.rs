//! What the user says about a problem: in a `problem.toml` beside its cases, or in flags.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use clap::Args;
use derive_more::Display;
use itertools::Itertools;
use serde::Deserialize;

use crate::files;
use crate::site::Site;
use crate::text::note;

pub const FILE_NAME: &str = "problem.toml";

#[derive(Args, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    #[arg(skip)]
    pub site: Option<Site>,
    #[arg(skip)]
    pub number: Option<Number>,
    #[arg(skip)]
    pub time_limit: Option<f64>,
    #[arg(skip)]
    pub extra_time: Option<bool>,
    #[arg(skip)]
    pub memory_limit: Option<NonZero<u32>>,
    /// Accept numbers within this error, absolute or relative
    #[arg(long, value_name = "ERROR", allow_negative_numbers = true)]
    pub tolerance: Option<f64>,
    /// A source that is run as `CHECKER INPUT OUTPUT ANSWER`: exit 0 accepts, 1 and 2 reject
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    /// A source that is run as `GENERATOR SEED SIZE`, and prints one input
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// A source that is known to be right, such as a brute force
    #[arg(long, value_name = "FILE")]
    pub reference: Option<PathBuf>,
}

/// A problem's number on its site.
#[derive(Clone, PartialEq, Deserialize, Display)]
#[serde(untagged, expecting = "expected a number such as 1008, or a string such as \"P1457\"")]
pub enum Number {
    Integer(u64),
    Text(String),
}

impl Settings {
    /// The folder's settings, which are empty if it has no such file.
    pub fn read(folder: &Path) -> Result<Settings> {
        let path = folder.join(FILE_NAME);
        let exists = path.try_exists().with_context(|| format!("cannot read {path:?}"))?;
        if !exists && !path.is_symlink() {
            return Ok(Settings::default());
        }
        Settings::parse(&files::read(&path)?, folder).context(format!("cannot use {path:?}"))
    }

    fn parse(text: &[u8], folder: &Path) -> Result<Settings> {
        toml::from_slice::<Settings>(text)?.checked(folder)
    }

    /// Checks the values, and reads the paths from `folder`.
    pub fn checked(self, folder: &Path) -> Result<Settings> {
        if let Some(seconds) = self.time_limit {
            let fits = (0.001..=1e6).contains(&seconds);
            ensure!(fits, "time-limit must be from 0.001 to 1000000 seconds");
        }
        if let Some(error) = self.tolerance {
            ensure!(error.is_finite() && error >= 0.0, "tolerance must be a number of 0 or more");
        }
        Ok(Settings {
            checker: source_in(folder, "checker", self.checker)?,
            generator: source_in(folder, "generator", self.generator)?,
            reference: source_in(folder, "reference", self.reference)?,
            ..self
        })
    }
}

fn source_in(folder: &Path, key: &str, path: Option<PathBuf>) -> Result<Option<PathBuf>> {
    let Some(path) = path else { return Ok(None) };
    let path = folder.join(path);
    ensure!(path.is_file(), "the {key} {path:?} is not a file");
    Ok(Some(path))
}

/// Names each file of settings that lies in or below the `searched` folders, and is not that of a
/// folder which was `read`. It may be in a subfolder, or have been saved as `problem.toml.txt`.
pub fn note_unread(searched: &[&PathBuf], read: &[PathBuf]) {
    let read = read.iter().flat_map(|folder| folder.join(FILE_NAME).canonicalize()).collect_vec();
    // A subfolder that cannot be read is reported when its cases are looked for.
    let below = searched.iter().flat_map(|folder| files::below(folder).flatten());
    for file in below.unique() {
        let name = files::name(&file).to_lowercase();
        let looks_like_settings = name.trim_end_matches(".txt") == FILE_NAME;
        if looks_like_settings && !file.canonicalize().is_ok_and(|file| read.contains(&file)) {
            note(format_args!(
                "{file:?} is not used: only a {FILE_NAME} at the top of a folder of cases is read"
            ));
        }
    }
}
