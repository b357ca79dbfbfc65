//! A submission as it was, kept beside it: `main.rs.old` for `main.rs`. One is never overwritten.

use std::fs::{self, Permissions};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::draft;

pub struct Backup {
    /// From the workspace's root.
    pub path: PathBuf,
    text: String,
}

impl Backup {
    pub(crate) fn of(submission: &Path, text: &str) -> Backup {
        Backup { path: submission.with_extension("rs.old"), text: text.into() }
    }

    /// Whether something else has its name.
    pub fn is_blocked(&self, root: &Path) -> bool {
        root.join(&self.path).symlink_metadata().is_ok() && !self.is_written(root)
    }

    pub(crate) fn write(&self, root: &Path, permissions: Permissions) -> Result<()> {
        if !self.is_written(root) {
            let path = root.join(&self.path);
            draft(&path, &self.text, permissions)?.persist_noclobber(path)?;
        }
        Ok(())
    }

    /// An earlier run may have left it. A link does not count, since it may lead to the submission.
    fn is_written(&self, root: &Path) -> bool {
        let path = root.join(&self.path);
        !path.is_symlink() && fs::read(path).is_ok_and(|kept| kept == self.text.as_bytes())
    }
}
