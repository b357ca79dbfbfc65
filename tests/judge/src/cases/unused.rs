//! Every file below a folder of cases is a part of a case, or of a kind that cannot be one. This
//! finds the rest, so that a case which never runs cannot pass for one that does.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::find::{find, is_text, unreadable};
use super::naming::{CaseFile, RULE};
use super::{name_in, Stored};
use crate::language::Language;
use crate::text::{first_few, note};
use crate::{files, settings};

const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];
const DOCUMENTS: [&str; 9] = ["md", "pdf", "html", "htm", "png", "jpg", "jpeg", "gif", "svg"];
/// With `.txt` or no extension.
const NOTES: [&str; 3] = ["readme", "license", "notes"];

/// A file that no case uses, or whatever cannot be read.
pub struct Unused<'a> {
    folder: &'a Path,
    entry: walkdir::Result<PathBuf>,
}

impl Unused<'_> {
    pub fn path(&self) -> &Path {
        self.entry.as_deref().unwrap_or_else(|fault| fault.path().unwrap_or(self.folder))
    }

    /// Its path, from the folder's own name on.
    pub fn name(&self) -> String {
        name_in(self.folder.parent().unwrap_or(self.folder), self.path())
    }

    /// What is wrong, and what to do about it.
    pub fn message(&self) -> String {
        match &self.entry {
            Ok(path) => not_run(self.folder, path),
            Err(fault) => unreadable(self.folder, fault).to_string(),
        }
    }
}

/// What lies below the `folders`, is in none of the `cases`, and may be a part of one.
pub fn unused<'a>(folders: &[&'a PathBuf], cases: &[Stored]) -> Vec<Unused<'a>> {
    let settings = folders.iter().map(|folder| folder.join(settings::FILE_NAME)).collect_vec();
    let used = cases.iter().flat_map(|case| [&case.input, &case.answer]).chain(&settings);
    let used: HashSet<_> = used.collect();
    // A link, or another spelling of a folder's path, gives one file two names.
    let mut accounted_for = None;
    let mut is_new = |path: &Path| {
        let real_paths = || used.iter().flat_map(|path| path.canonicalize()).collect();
        let known: &mut HashSet<_> = accounted_for.get_or_insert_with(real_paths);
        path.canonicalize().map_or(true, |path| known.insert(path))
    };

    let mut unused = Vec::new();
    for folder in folders {
        let entries = files::below(folder)
            .filter_ok(|path| !used.contains(path) && !cannot_be_a_case(path) && is_new(path));
        unused.extend(entries.map(|entry| Unused { folder, entry }));
    }
    unused
}

/// The cases that the `paths` stand for, with one note for all that is unused below them.
pub fn find_and_note(paths: &[PathBuf]) -> Result<Vec<Stored>> {
    let cases = find(paths)?;
    note_unused(&unused(&paths.iter().filter(|path| path.is_dir()).collect_vec(), &cases));
    Ok(cases)
}

fn note_unused(unused: &[Unused]) {
    if unused.is_empty() {
        return;
    }
    let quoted = |file: &Unused| {
        format!("\"{}\"{}", file.name(), if file.entry.is_ok() { "" } else { " (cannot be read)" })
    };
    let names = first_few(unused.iter().map(quoted));
    note(format_args!(
        "left out {names}, which no case uses: {RULE}. If the folder has cases of its own, add \
         --cases for a subfolder"
    ));
}

fn cannot_be_a_case(path: &Path) -> bool {
    let name = files::name(path).to_lowercase();
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    HEADERS.contains(&extension)
        || DOCUMENTS.contains(&extension)
        || NOTES.contains(&name.strip_suffix(".txt").unwrap_or(&name))
        || Language::of(path).is_ok()
        || CaseFile::of(path).is_some_and(|file| is_text(&file))
}

fn not_run(folder: &Path, path: &Path) -> String {
    format!(
        "No case uses {path:?}, so it is never run. Rename it, or park it in a hidden folder such \
         as {:?}. A text may end in .md.\n\
         note: {RULE}; a folder with cases of its own runs none from its subfolders",
        folder.join(".parked")
    )
}
