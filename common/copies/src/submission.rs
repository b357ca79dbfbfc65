//! Finds the submissions whose copies are stale, and refreshes them.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{ensure, Context, Result};

use crate::backup::Backup;
use crate::edits::{loss, Loss};
use crate::marks::{pieces, Piece};
use crate::module::module;
use crate::notice::{is_notice, notice};
use crate::{draft, is_sidecar, read};

const NO_MARKS: &str =
    "broken marks: this notice has none round it. Put them back, or delete the notice";

/// A submission that differs from what it should be. It is shown as what to do about that.
pub struct Stale {
    /// From the workspace's root.
    pub path: PathBuf,
    /// One for each copy that refreshing would lose something of.
    pub edits: Vec<Edit>,
    /// Only a file with a copy from before checksums needs one.
    pub backup: Option<Backup>,
    fresh: String,
}

/// The first line of a copy that differs from its original.
pub struct Edit {
    original: String,
    number: usize,
    line: String,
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
    /// The submission at `path`, from the workspace's `root`, if it is stale.
    pub fn of(root: &Path, path: PathBuf) -> Result<Option<Stale>> {
        let text = read(root, &path)?;
        let line_break = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let (mut fresh, mut edits) = (String::new(), Vec::new());
        let mut backup = None;
        let mut number = 1;
        for piece in pieces(&path, &text)? {
            match piece {
                Piece::Line(line) => {
                    ensure!(!is_notice(line), "{}:{number}: {NO_MARKS}", path.display());
                    fresh += line;
                    number += 1;
                }
                Piece::Copy { begin, original, body, end } => {
                    let module =
                        module(root, original).with_context(|| path.display().to_string())?;
                    match loss(body, &module) {
                        Loss::Nothing => {}
                        Loss::Unknown => backup = Some(Backup::of(&path, &text)),
                        Loss::Edit(index) => {
                            let line = body.lines().nth(index).unwrap_or(end).trim().into();
                            let number = number + 1 + index;
                            edits.push(Edit { original: original.into(), number, line });
                        }
                    }
                    let copy = format!("{}\n{module}", notice(&module)).replace('\n', line_break);
                    fresh.extend([begin, &copy, end]);
                    number += body.lines().count() + 2;
                }
            }
        }
        Ok((fresh != text).then_some(Stale { path, edits, backup, fresh }))
    }

    /// Writes any backup, and then swaps the whole file at once, so that a failed write loses
    /// nothing. A link stays a link.
    pub fn refresh(&self, root: &Path) -> Result<()> {
        let path = root.join(&self.path).canonicalize()?;
        let permissions = fs::metadata(&path)?.permissions();
        if let Some(backup) = &self.backup {
            backup.write(root, permissions.clone())?;
        }
        draft(&path, &self.fresh, permissions)?.persist(path)?;
        Ok(())
    }
}

impl fmt::Display for Stale {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = self.path.display();
        if self.edits.is_empty() {
            return write!(out, "{name} has a stale copy: run `cargo copies`");
        }
        for Edit { original, number, line } in &self.edits {
            writeln!(out, "{name}:{number}: the copy of {original} first differs here: {line:?}")?;
        }
        write!(
            out,
            "{name} has an edit that refreshing would lose. Move it to the original, or give it up \
             by deleting all that lies between the marks. Then run `cargo copies`"
        )
    }
}
