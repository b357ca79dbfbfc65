//! Finds and reads stored cases: pairs of an input and its answer.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use include_dir::{include_dir, Dir};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::{files, shell, workspace};

/// For a judge that is installed without a checkout.
static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../fixtures");
/// Ends the origin of a built-in case, which no command here can print.
pub const ELSEWHERE: &str = " in the repository";

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: String,
    /// A command that prints the input, or where to find it.
    pub origin: String,
}

/// Finds the answer to an input that has none.
pub type Reference<'a> = &'a dyn Fn(&[u8]) -> Result<String>;

impl Case {
    /// It is named by its path from `folder`. A fixture must have an answer of its own.
    pub fn read(folder: &Path, file: &Path, reference: Option<Reference>) -> Result<Case> {
        let (input, stored) = (files::read(file)?, answer_file(file));
        let answer = match reference {
            Some(reference) if !stored.exists() && !workspace::is_fixture(file) => {
                reference(&input).with_context(|| format!("there is no {stored:?}"))?
            }
            _ => clean(files::read(&stored)?)
                .with_context(|| format!("cannot read {stored:?} as text; save it as UTF-8"))?,
        };
        let origin = format!("cat < {}", shell::quote(file));
        Ok(Case { name: name(folder, file), input, answer, origin })
    }
}

pub fn name(folder: &Path, file: &Path) -> String {
    let path = file.strip_prefix(folder).unwrap_or(file).with_extension("");
    path.iter().map(|part| part.to_string_lossy().escape_debug().to_string()).join("/")
}

/// An answer without what editors and web pages add to it.
pub fn clean(answer: Vec<u8>) -> Result<String> {
    let text = String::from_utf8(answer)?;
    ensure!(!text.contains('\0'), "it has zero bytes, as UTF-16 does");
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

/// `inputX.txt` for `outputX.txt`, or the other way round.
fn partner(file: &Path, from: &str, to: &str) -> Option<PathBuf> {
    let rest = file.file_name()?.to_str()?.strip_prefix(from)?;
    rest.ends_with(".txt").then(|| file.with_file_name(format!("{to}{rest}")))
}

fn answer_file(input: &Path) -> PathBuf {
    let (out, ans) = (input.with_extension("out"), input.with_extension("ans"));
    let named = if ans.exists() && !out.exists() { ans } else { out };
    partner(input, "input", "output").unwrap_or(named)
}

/// A folder's inputs or, if it has none, all those below it. Numbers in names go by their value.
pub fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut inputs = inputs_among(&files::entries(folder)?);
    if inputs.is_empty() {
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        let visible = walk.filter_entry(|entry| !files::name(entry.path()).starts_with('.'));
        inputs = inputs_among(&visible.map_ok(DirEntry::into_path).try_collect::<_, Vec<_>, _>()?);
    }
    ensure!(!inputs.is_empty(), "no .in files in {folder:?}, and no input1.txt");
    alphanumeric_sort::sort_path_slice(&mut inputs);
    Ok(inputs)
}

/// A lone answer counts, so that its missing input is noticed. But beside `NAME.in` files, a lone
/// `input.txt` or `output.txt` is only a scratch file. A Mac archive adds files that start `._`.
fn inputs_among(files: &[PathBuf]) -> Vec<PathBuf> {
    let files = files.iter().filter(|file| !files::name(file).starts_with("._") && !file.is_dir());
    let is_case = |file: &&PathBuf| file.extension().is_some_and(|end| end == "in" || end == "out");
    let named = files.clone().filter(is_case).map(|file| file.with_extension("in")).collect_vec();
    let text = |file| partner(file, "input", "input").or(partner(file, "output", "input"));
    let counts = |file: &PathBuf| named.is_empty() || file.exists() && answer_file(file).exists();
    let texts = files.map(PathBuf::as_path).filter_map(text).filter(counts);
    texts.chain(named.clone()).sorted().dedup().collect()
}

/// The case of one input, or all those of a folder.
pub fn load(path: &Path, reference: Option<Reference>) -> Result<Vec<Case>> {
    if inputs_among(&[path.into()]) == [path] {
        return Ok(vec![Case::read(&path.with_file_name(""), path, reference)?]);
    }
    ensure!(!path.is_file(), "{path:?} is neither a folder nor a NAME.in or inputNAME.txt file");
    inputs(path)?.iter().map(|file| Case::read(path, file, reference)).collect()
}

/// A problem's fixtures: the workspace's, or the built-in ones if there is no workspace.
pub fn fixtures(problem: &str) -> Result<Vec<Case>> {
    if let Some(folder) = workspace::fixtures() {
        return load(&folder.join(problem), None);
    }
    let folder = tempfile::tempdir()?;
    BUILT_IN.extract(&folder)?;
    let mut cases = load(&folder.path().join(problem), None)?;
    for case in &mut cases {
        case.origin = format!("tests/fixtures/{problem}/{}.in{ELSEWHERE}", case.name);
    }
    Ok(cases)
}
