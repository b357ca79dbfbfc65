//! Finds the submissions whose copies are stale, and refreshes them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{ensure, Context, Result};
use tempfile::NamedTempFile;

use crate::marks::{pieces, Piece, BEGIN};
use crate::module::module;
use crate::{is_sidecar, notice, read};

/// A submission that differs from what it should be. It is shown as what to do about that.
pub struct Stale {
    /// From the workspace's root.
    pub path: PathBuf,
    /// What the marks name, for each copy with an edit that refreshing would lose.
    pub edited: Vec<String>,
    fresh: String,
}

/// Looks at `src/main.rs` and `src/bin/*.rs` in the folder `package` of the workspace at `root`.
pub fn stale_files(root: &Path, package: &Path) -> Result<Vec<Stale>> {
    let (main, bin) = (package.join("src").join("main.rs"), package.join("src").join("bin"));
    let mut paths = Vec::from_iter(root.join(&main).exists().then_some(main));
    if root.join(&bin).is_dir() {
        let context = || format!("cannot read {}", bin.display());
        for entry in fs::read_dir(root.join(&bin)).with_context(context)? {
            paths.push(bin.join(entry.with_context(context)?.file_name()));
        }
    }
    paths.retain(|path| path.extension() == Some("rs".as_ref()) && !is_sidecar(path));
    paths.sort();
    paths.into_iter().filter_map(|path| Stale::of(root, path).transpose()).collect()
}

impl Stale {
    /// A submission that uses no copy needs no marks.
    fn of(root: &Path, path: PathBuf) -> Result<Option<Stale>> {
        let text = read(root, &path)?;
        let line_break = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let (mut fresh, mut edited) = (String::new(), Vec::new());
        for piece in pieces(&path, &text)? {
            match piece {
                Piece::Line(line) => fresh += line,
                Piece::Copy { begin, original, body, end } => {
                    let module =
                        module(root, original).with_context(|| path.display().to_string())?;
                    if notice::would_lose_edit(body, &module) {
                        edited.push(original.into());
                    }
                    let copy = notice::with_notice(&module).replace('\n', line_break);
                    fresh.extend([begin, &copy, end]);
                }
            }
        }
        let stands_alone =
            text.contains("fn main") && !text.contains("fast_io") && !text.contains(notice::START);
        ensure!(
            stands_alone || text.contains(BEGIN),
            "{}: broken marks: it has none",
            path.display()
        );
        Ok((fresh != text).then_some(Stale { path, edited, fresh }))
    }

    /// Swaps the whole file at once, so that a failed write loses nothing.
    pub fn refresh(&self, root: &Path) -> Result<()> {
        let path = root.join(&self.path);
        let mut file = NamedTempFile::new_in(path.parent().context("no folder")?)?;
        file.write_all(self.fresh.as_bytes())?;
        file.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
        file.persist(path)?;
        Ok(())
    }
}

impl fmt::Display for Stale {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = self.path.display();
        if self.edited.is_empty() {
            return write!(out, "{name} has a stale copy: run `cargo copies`");
        }
        write!(
            out,
            "{name} has an edit in its copy of {}, which refreshing would lose. Move the edit to \
             the original, or give it up by deleting the copy's line \"{} ...\". Then run \
             `cargo copies`",
            self.edited.join(" and of "),
            notice::START
        )
    }
}
