//! Compares a folder's cases with the files that are there. The fixtures' tests use it, so that a
//! case which never runs cannot pass for one that does.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::DirEntry;

use super::find::{is_text, unreadable};
use super::naming::{folders_with_dot_in, is_near_miss, CaseFile, Role, RULE};
use super::{name_in, Stored};
use crate::files;

/// What a case's files end in when they are named in another way. Polygon's are `01` and `01.a`.
const DATA_EXTENSIONS: [&str; 5] = ["", "txt", "dat", "inp", "a"];

/// A file that may be a part of a case, and that no case uses.
pub struct Unused {
    /// Its path from the folder of cases.
    pub name: String,
    /// What is wrong, and what to do about it.
    pub message: String,
}

/// Each file below `folder` that looks like a part of a case, and is in none of the `cases`.
/// Whatever cannot be read there is given too, since it may hold a case.
pub fn unused(folder: &Path, cases: &[Stored]) -> Vec<Unused> {
    let (mut paths, faults): (Vec<_>, Vec<_>) =
        files::below_except(folder, is_ignored).partition_result();
    let used = cases.iter().flat_map(|case| [&case.input, &case.answer]);
    let used: HashSet<_> = used.flat_map(|path| path.canonicalize()).collect();
    let is_used = |path: &Path| path.canonicalize().is_ok_and(|path| used.contains(&path));
    let exempt = exempt(&paths);
    paths.retain(|path| !is_used(path) && !exempt.contains(path));
    // A case takes two files. One alone may be a statement that was saved as `1113.txt`.
    let has_other_layout = paths.iter().filter(|path| fits_other_layout(folder, path)).count() >= 2;

    let mut unused = Vec::new();
    for path in &paths {
        let is_named_as_a_case = CaseFile::of(path).is_some() || is_near_miss(path);
        if is_named_as_a_case || (has_other_layout && fits_other_layout(folder, path)) {
            unused.push(Unused { name: name_in(folder, path), message: not_run(folder, path) });
        }
    }
    for fault in faults {
        let name = name_in(folder, fault.path().unwrap_or(folder));
        unused.push(Unused { name, message: unreadable(folder, &fault).to_string() });
    }
    unused
}

/// Other hidden files are not ignored, since one at the top of a folder can be a case.
fn is_ignored(entry: &DirEntry) -> bool {
    let is_hidden_folder = entry.file_type().is_dir() && files::is_hidden(entry.path());
    is_hidden_folder || copies::is_sidecar(entry.path())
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

/// Whether it is data with a number in its path below `folder`, as `test1.txt` is, or in a folder
/// of inputs or answers, as `input/small` is.
fn fits_other_layout(folder: &Path, path: &Path) -> bool {
    let below = path.strip_prefix(folder).unwrap_or(path);
    let has_digit = below.as_os_str().as_encoded_bytes().iter().any(u8::is_ascii_digit);
    is_data(path) && (has_digit || below.ancestors().skip(1).any(is_near_miss))
}

fn is_data(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let is_numbered = extension.starts_with(|letter: char| letter.is_ascii_digit());
    !files::is_hidden(path) && (is_numbered || DATA_EXTENSIONS.contains(&extension.as_str()))
}

fn not_run(folder: &Path, path: &Path) -> String {
    format!(
        "No case uses {path:?}, so it is never run. Rename it, or park it in a hidden folder such \
         as {:?}.\nnote: {RULE}; a folder with cases of its own runs none from its subfolders",
        folder.join(".parked")
    )
}
