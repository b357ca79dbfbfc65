//! Finds the cases that some paths stand for. Whatever looks like a case and is left out gets a
//! note.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure, Context, Error, Result};
use itertools::Itertools;

use super::naming::{folders_with_dot_in, is_near_miss, pairs, CaseFile, Pair, Role, Style, RULE};
use super::Stored;
use crate::text::note;
use crate::{files, shell, workspace};

/// Each path is an input or a folder. A folder stands for its own cases and, unless one of them has
/// an answer, for all those below it too.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Stored>> {
    let mut cases = Vec::new();
    let mut not_searched = Vec::new();
    for path in paths {
        if path.is_file() {
            cases.push(one_case(path)?);
            continue;
        }
        let (subfolders, own_files) = contents(path)?;
        if has_answered_case(&own_files) {
            cases.extend(cases_among(path, own_files)?);
            not_searched.extend(subfolders);
        } else {
            let mut all: Vec<_> =
                files::below(path).try_collect().map_err(|fault| unreadable(path, &fault))?;
            // A folder's own input counts even if it is hidden, which `below` leaves out.
            all.extend(
                own_files.into_iter().filter(|file| files::is_hidden(file) && is_input(file)),
            );
            cases.extend(cases_among(path, all)?);
        }
    }
    note_subfolders(&not_searched, &cases);
    Ok(cases)
}

/// A folder's subfolders, and its files.
fn contents(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let (mut subfolders, mut own_files): (Vec<_>, Vec<_>) =
        files::entries(folder)?.into_iter().partition(|path| path.is_dir());
    subfolders.retain(|subfolder| !files::is_hidden(subfolder));
    own_files.retain(|file| !copies::is_sidecar(file));
    Ok((subfolders, own_files))
}

fn has_answered_case(paths: &[PathBuf]) -> bool {
    let (_, files) = split_scratch(paths.iter().filter_map(|path| CaseFile::of(path)).collect());
    let mut pairs = pairs(&files);
    pairs.any(|pair| pair.answer.is_some())
}

/// The answers that are named as this input is, or the inputs that are named as this answer is.
fn partners(file: &CaseFile) -> Result<Vec<CaseFile>> {
    let (_, beside) = contents(&file.path.with_file_name("."))?;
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
    let mut files = Vec::new();
    for path in &paths {
        match CaseFile::of(path) {
            Some(file) if is_text(&file) => left_out(path, "it is taken for a description"),
            Some(file) => files.push(file),
            None if is_near_miss(path) => left_out(path, RULE),
            None => {}
        }
    }
    let (scratch, files) = split_scratch(files);
    for file in scratch {
        left_out(&file.path, "beside NAME.in files, it is taken for a scratch file");
    }
    let pairs = pairs(&files).collect_vec();
    report_unused_answers(&files, &pairs)?;
    ensure!(!pairs.is_empty(), "no .in files in {folder:?}, and no input1.txt");
    Ok(pairs.into_iter().map(|pair| Stored::new(folder, pair)).collect())
}

/// The scratch files, and the rest. In the same folder as a `NAME.in`, a plain `input.txt` or
/// `output.txt` is scratch. So is an `inputNAME.txt` or `outputNAME.txt` with no partner.
fn split_scratch(files: Vec<CaseFile>) -> (Vec<CaseFile>, Vec<CaseFile>) {
    let folders = folders_with_dot_in(&files);
    let namesakes = files.iter().map(CaseFile::key).counts();
    let is_scratch = |file: &&CaseFile| {
        file.style == Style::Prefix
            && folders.contains(&file.path.parent())
            && (file.is_plain() || namesakes[&file.key()] == 1)
    };
    let scratch: HashSet<_> =
        files.iter().filter(is_scratch).map(|file| file.path.clone()).collect();
    files.into_iter().partition(|file| scratch.contains(&file.path))
}

/// Among the fixtures, a lone answer is an error, so that a lost input cannot pass the tests.
fn report_unused_answers(files: &[CaseFile], pairs: &[Pair]) -> Result<()> {
    let used: HashSet<_> = pairs.iter().filter_map(|pair| Some(&pair.answer?.path)).collect();
    let inputs: HashSet<_> = pairs.iter().map(|pair| pair.input.key()).collect();
    for file in files.iter().filter(|file| !file.is_input() && !used.contains(&file.path)) {
        let path = &file.path;
        let input = file.partner();
        if inputs.contains(&file.key()) {
            left_out(path, "it is a compiled program, or its input has another answer");
            continue;
        }
        let needs_input =
            file.role == Role::Answer && workspace::is_fixture(path) && !file.is_program();
        ensure!(!needs_input, "cannot read {input:?}, the input for {path:?}: it does not exist");
        left_out(path, format_args!("there is no {input:?}"));
    }
    Ok(())
}

/// Names each subfolder that holds an input which is not among the `cases`.
fn note_subfolders(subfolders: &[PathBuf], cases: &[Stored]) {
    let found: HashSet<_> = cases.iter().flat_map(|case| case.input.canonicalize()).collect();
    for subfolder in subfolders {
        let mut missed = files::below(subfolder).filter_ok(|file| {
            is_input(file) && !file.canonicalize().is_ok_and(|file| found.contains(&file))
        });
        match missed.next() {
            Some(Ok(input)) => note(format_args!(
                "left out the cases in {subfolder:?}, such as {input:?}, since the folder above \
                 has its own; add --cases {}",
                shell::quote(subfolder)
            )),
            Some(Err(fault)) => left_out(subfolder, unreadable(subfolder, &fault)),
            None => {}
        }
    }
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

fn left_out(path: &Path, reason: impl Display) {
    note(format_args!("left out {path:?}: {reason}"));
}
