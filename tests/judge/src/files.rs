//! Reads and writes the user's files. An error names the file, and nothing is overwritten.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use copies::is_hidden;
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::text::tell;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {path:?}"))
}

pub fn name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// What a folder holds, in order.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: io::Result<Vec<_>> = fs::read_dir(folder).and_then(Iterator::collect);
    let entries = entries.with_context(|| format!("cannot read the folder {folder:?}"))?;
    Ok(entries.iter().map(fs::DirEntry::path).sorted().collect())
}

/// The files in a folder and in all those below it, in order, except for whatever is hidden.
pub fn below(folder: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let kept = walk.into_iter().filter_entry(|entry| !is_hidden(entry.path()));
    // walkdir reports a link that is broken, or leads in a circle, before it asks `filter_entry`.
    let kept = kept.filter(|entry| !entry.as_ref().is_err_and(is_hidden_fault));
    kept.filter_ok(|entry| !entry.file_type().is_dir()).map_ok(DirEntry::into_path)
}

fn is_hidden_fault(fault: &walkdir::Error) -> bool {
    fault.depth() > 0 && fault.path().is_some_and(is_hidden)
}

/// Reads a file, or stdin for `-`.
pub fn read_input(path: &Path) -> Result<Vec<u8>> {
    const MAX_MIB: u64 = 128;
    let context = || format!("cannot read {path:?}");
    let source: Box<dyn Read> = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            tell(format_args!(
                "Waiting for input. Type or paste it, then press {key} on a new line.\n"
            ));
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(context)?)
    };
    let mut text = Vec::new();
    source.take((MAX_MIB << 20) + 1).read_to_end(&mut text).with_context(context)?;
    ensure!(text.len() as u64 <= MAX_MIB << 20, "{path:?} holds more than {MAX_MIB} MiB");
    Ok(text)
}

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(text.as_ref()))
        .with_context(|| format!("cannot write {path:?} as a new file"))
}

/// Finds out before a long search that its result could not be saved.
pub fn check_new(path: &Path) -> Result<()> {
    ensure!(path.symlink_metadata().is_err(), "{path:?} exists, and --save never overwrites");
    ensure!(path.with_file_name(".").is_dir(), "the folder of {path:?} does not exist");
    Ok(())
}
