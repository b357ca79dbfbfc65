//! A marked copy is a whole file as a module, between two lines that name it.
//!
//! ```text
//! // BEGIN COPY common/src/fast_io.rs
//! // END COPY common/src/fast_io.rs
//! ```
//!
//! It has the tokens of its original, less the doctests and each top-level `#[test]` or
//! `#[cfg(test)]` item. A submission's name may be followed by `without main and solve`, which
//! copies what a variant of it can share. `cargo copies` and `cargo judge` use this library; it is
//! not a stable API.

pub mod backup;
mod doctests;
mod edits;
mod hidden;
mod items;
pub mod listing;
mod marks;
mod module;
mod notice;
pub mod submission;
mod tokens;

use std::fs::{self, Permissions};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

pub use crate::hidden::is_hidden;

/// A Mac archive adds a `._NAME` for each file, and Emacs a `.#NAME` to lock one that is not saved.
/// Neither is a submission or a case.
pub fn is_sidecar(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("._") || name.starts_with(".#")
}

/// An error names the `path` as marks do, from the workspace's `root`.
fn read(root: &Path, path: &Path) -> Result<String> {
    fs::read_to_string(root.join(path)).with_context(|| format!("cannot read {}", path.display()))
}

/// A whole file beside `path`, ready to take that name in one step.
fn draft(path: &Path, text: &str, permissions: Permissions) -> Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(path.parent().context("no folder")?)?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(permissions)?;
    Ok(file)
}
