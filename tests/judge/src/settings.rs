//! What the user says about a problem: in a `problem.toml` beside its cases, or in flags.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use clap::Args;
use serde::Deserialize;

use crate::{files, Site};

#[derive(Args, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    #[arg(skip)]
    pub site: Option<Site>,
    #[arg(skip)]
    pub number: Option<String>,
    #[arg(skip)]
    pub time_limit: Option<f64>,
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

impl Settings {
    /// The folder's settings, which are empty if it has no such file.
    pub fn read(folder: &Path) -> Result<Settings> {
        let path = folder.join("problem.toml");
        let text = if path.exists() { files::read(&path)? } else { Vec::new() };
        let read = || toml::from_slice::<Settings>(&text)?.checked(folder);
        read().with_context(|| format!("cannot use {path:?}"))
    }

    /// Checks the values, and reads the paths from `folder`.
    pub fn checked(mut self, folder: &Path) -> Result<Settings> {
        let time_fits = self.time_limit.is_none_or(|seconds| (0.001..=1e6).contains(&seconds));
        ensure!(time_fits, "time-limit must be from 0.001 to 1000000 seconds");
        let tolerance_fits = self.tolerance.is_none_or(|error| error.is_finite() && error >= 0.0);
        ensure!(tolerance_fits, "tolerance must be a number of 0 or more");
        let paths = [&mut self.checker, &mut self.generator, &mut self.reference];
        for (key, path) in ["checker", "generator", "reference"].into_iter().zip(paths) {
            let Some(path) = path else { continue };
            *path = folder.join(&path);
            ensure!(path.is_file(), "the {key} {path:?} is not a file");
        }
        Ok(self)
    }
}
