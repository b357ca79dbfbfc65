//! Finds the cases that some paths stand for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure, Context, Error, Result};
use itertools::Itertools;

use super::naming::{pairs, CaseFile, Role, Style, RULE};
use super::Stored;
use crate::{files, workspace};

/// Each path is an input or a folder. A folder stands for its own cases and, unless one of them has
/// an answer, for all those below it too.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Stored>> {
    let mut cases = Vec::new();
    for path in paths {
        if path.is_file() {
            cases.push(one_case(path)?);
            continue;
        }
        let own_files = files_in(path)?;
        if has_answered_case(&own_files) {
            cases.extend(cases_among(path, own_files)?);
        } else {
            let mut all: Vec<_> =
                files::below(path).try_collect().map_err(|fault| unreadable(path, &fault))?;
            // A folder's own input counts even if it is hidden, which `below` leaves out.
            all.extend(
                own_files.into_iter().filter(|file| copies::is_hidden(file) && is_input(file)),
            );
            cases.extend(cases_among(path, all)?);
        }
    }
    Ok(cases)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = files::entries(folder)?;
    paths.retain(|path| !path.is_dir() && !copies::is_sidecar(path));
    Ok(paths)
}

fn has_answered_case(paths: &[PathBuf]) -> bool {
    let files = without_scratch(paths.iter().filter_map(|path| CaseFile::of(path)).collect());
    let mut pairs = pairs(&files);
    pairs.any(|pair| pair.answer.is_some())
}

/// The answers that are named as this input is, or the inputs that are named as this answer is.
fn partners(file: &CaseFile) -> Result<Vec<CaseFile>> {
    let beside = files_in(&file.path.with_file_name("."))?;
    let names = beside.iter().filter_map(|path| path.file_name());
    let others = names.filter_map(|name| CaseFile::of(&file.path.with_file_name(name)));
    let namesakes = others.filter(|other| other.key() == file.key());
    Ok(namesakes.filter(|other| other.is_input() != file.is_input()).collect())
}

/// A text about the cases has a text's name, and is known to have no partner.
pub fn is_text(file: &CaseFile) -> bool {
    file.is_named_as_a_text() && partners(file).is_ok_and(|partners| partners.is_empty())
}

fn is_input(path: &Path) -> bool {
    CaseFile::of(path).is_some_and(|file| file.is_input() && !is_text(&file))
}

fn one_case(path: &Path) -> Result<Stored> {
    let input = CaseFile::of(path).filter(CaseFile::is_input).with_context(|| {
        format!("{path:?} is neither a folder nor a NAME.in or inputNAME.txt file")
    })?;
    let mut files = partners(&input)?;
    files.push(input);
    let pair = pairs(&files).next().expect("the input is among the files");
    Ok(Stored::new(&path.with_file_name(""), pair))
}

/// Numbers in names go by their value.
fn cases_among(folder: &Path, mut paths: Vec<PathBuf>) -> Result<Vec<Stored>> {
    alphanumeric_sort::sort_path_slice(&mut paths);
    let files = paths.iter().filter_map(|path| CaseFile::of(path)).filter(|file| !is_text(file));
    let files = without_scratch(files.collect());
    check_no_input_is_lost(&files)?;
    let cases = pairs(&files).map(|pair| Stored::new(folder, pair)).collect_vec();
    ensure!(!cases.is_empty(), "no .in files in {folder:?}, and no input1.txt: {RULE}");
    Ok(cases)
}

/// In the same folder as a `NAME.in`, a plain `input.txt` or `output.txt` is scratch. So is an
/// `inputNAME.txt` or `outputNAME.txt` with no partner.
fn without_scratch(mut files: Vec<CaseFile>) -> Vec<CaseFile> {
    let dot_in = files.iter().filter(|file| file.style == Style::Extension && file.is_input());
    let folders: HashSet<_> = dot_in.map(|file| file.path.parent()).collect();
    let namesakes = files.iter().map(CaseFile::key).counts();
    let is_scratch = |file: &&CaseFile| {
        file.style == Style::Prefix
            && folders.contains(&file.path.parent())
            && (file.name.is_empty() || namesakes[&file.key()] == 1)
    };
    let scratch: HashSet<_> =
        files.iter().filter(is_scratch).map(|file| file.path.clone()).collect();
    files.retain(|file| !scratch.contains(&file.path));
    files
}

/// Among the fixtures, a lone answer is an error, so that a lost input cannot pass the tests.
fn check_no_input_is_lost(files: &[CaseFile]) -> Result<()> {
    let inputs: HashSet<_> =
        files.iter().filter(|file| file.is_input()).map(CaseFile::key).collect();
    for file in files.iter().filter(|file| file.role == Role::Answer) {
        let (path, input) = (&file.path, file.partner());
        let is_lost =
            !inputs.contains(&file.key()) && workspace::is_fixture(path) && !file.is_program();
        ensure!(!is_lost, "cannot read {input:?}, the input for {path:?}: it does not exist");
    }
    Ok(())
}

/// What a walk of `folder` could not read, why, and what to do about it.
pub fn unreadable(folder: &Path, fault: &walkdir::Error) -> Error {
    let place = match fault.path() {
        Some(path) => format!("{path:?}"),
        // walkdir does not name a link to a folder that it may not open.
        None => format!("a link below {folder:?}"),
    };
    let cause = match fault.io_error() {
        Some(error) => error.to_string(),
        None => "it links to a folder above itself".into(),
    };
    anyhow!(
        "cannot read {place}: {cause}. It may hold cases, so repair it, remove it, or hide it by \
         starting its name with a dot"
    )
}
