//! Compares a folder's cases with the files that are there. The fixtures' tests use it, so that a
//! case which never runs cannot pass for one that does.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::DirEntry;

use super::find::is_text;
use super::naming::{folders_with_dot_in, is_near_miss, CaseFile, Role, RULE};
use super::{name_in, Stored};
use crate::files;

/// A file that may be a part of a case, and that no case uses.
pub struct Unused {
    /// Its path from the folder of cases.
    pub name: String,
    /// What is wrong, and what to do about it.
    pub message: String,
}

/// Each file below `folder` that is named as a part of a case, or nearly so, and is in none of the
/// `cases`. Whatever cannot be read there is given too, since it may hold a case.
pub fn unused(folder: &Path, cases: &[Stored]) -> Vec<Unused> {
    let (paths, faults): (Vec<_>, Vec<_>) =
        files::below_except(folder, is_ignored).partition_result();
    let used = cases.iter().flat_map(|case| [&case.input, &case.answer]);
    let used: HashSet<_> = used.flat_map(|path| path.canonicalize()).collect();
    let exempt = exempt(&paths);

    let mut unused = Vec::new();
    for path in &paths {
        let looks_like_a_case = CaseFile::of(path).is_some() || is_near_miss(path);
        let is_used = path.canonicalize().is_ok_and(|path| used.contains(&path));
        if looks_like_a_case && !is_used && !exempt.contains(path) {
            unused.push(Unused { name: name_in(folder, path), message: not_run(folder, path) });
        }
    }
    for fault in faults {
        let path = fault.path().unwrap_or(folder);
        if !files::is_hidden(path) {
            let message = format!("{path:?} may hold a case, and cannot be read: {fault}");
            unused.push(Unused { name: name_in(folder, path), message });
        }
    }
    unused
}

/// Other hidden files are not ignored, since one at the top of a folder can be a case.
fn is_ignored(entry: &DirEntry) -> bool {
    let is_hidden_folder = entry.file_type().is_dir() && files::is_hidden(entry.path());
    is_hidden_folder || files::is_from_mac_archive(entry.path())
}

/// The files that the manual says are no case: a text about the cases, a plain `input.txt` or
/// `output.txt` beside a `NAME.in`, and a `NAME.ans` beside a `NAME.out`.
fn exempt(paths: &[PathBuf]) -> HashSet<PathBuf> {
    let files = paths.iter().filter_map(|path| CaseFile::of(path)).collect_vec();
    let folders = folders_with_dot_in(&files);
    let answers = files.iter().filter(|file| file.role == Role::Answer);
    let answered: HashSet<_> = answers.map(CaseFile::key).collect();
    let exempt = files.iter().filter(|file| {
        let is_scratch = file.is_plain() && folders.contains(&file.path.parent());
        let is_spare = file.role == Role::SpareAnswer && answered.contains(&file.key());
        is_text(file) || is_scratch || is_spare
    });
    exempt.map(|file| file.path.clone()).collect()
}

fn not_run(folder: &Path, path: &Path) -> String {
    format!(
        "No case uses {path:?}, so it is never run. Rename it, or park it in a hidden folder such \
         as {:?}.\nnote: {RULE}; a folder with cases of its own runs none from its subfolders",
        folder.join(".parked")
    )
}
