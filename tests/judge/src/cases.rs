//! Inputs with their answers: from pairs of files, or generated.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use include_dir::{include_dir, Dir};
use itertools::Itertools;

use crate::problem::Input;
use crate::recipe::Recipe;
use crate::{files, workspace};

/// For a judge that is installed without a checkout.
static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../fixtures");

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: String,
    /// A command that prints the input, or where to find it.
    pub origin: String,
}

impl Case {
    /// A generated input, with the reference's answer.
    pub fn generated(recipe: Recipe, input: &dyn Input) -> Result<Case> {
        Ok(Case {
            name: format!("{} {} #{}", recipe.shape_name(), recipe.size, recipe.seed),
            input: input.to_string().into(),
            answer: input.answer()?,
            origin: recipe.command(),
        })
    }

    /// Reads `NAME.in`, with `NAME.out` or else `NAME.ans`.
    pub fn read(input: &Path) -> Result<Case> {
        let (out, ans) = (input.with_extension("out"), input.with_extension("ans"));
        let answer = if ans.exists() && !out.exists() { ans } else { out };
        Ok(Case {
            name: name(input),
            input: files::read(input)?,
            answer: clean(files::read(&answer)?)
                .with_context(|| format!("cannot read {answer:?} as text; save it as UTF-8"))?,
            origin: format!("cat < {}", shlex::try_quote(&input.to_string_lossy())?),
        })
    }
}

pub fn name(input: &Path) -> String {
    input.file_stem().unwrap_or_default().to_string_lossy().escape_debug().to_string()
}

/// An answer without what editors and web pages add to it.
fn clean(answer: Vec<u8>) -> Result<String> {
    let text = String::from_utf8(answer)?;
    ensure!(!text.contains('\0'), "it has zero bytes, as UTF-16 does");
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

/// A folder's `NAME.in` files. A lone `NAME.out` counts, so that its missing input is noticed.
pub fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let inputs = files::entries(folder)?
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it == "in" || it == "out"))
        .map(|path| path.with_extension("in"))
        .sorted()
        .dedup()
        .collect_vec();
    ensure!(!inputs.is_empty(), "no .in files in {folder:?}");
    Ok(inputs)
}

/// The case of one `NAME.in`, or all those in a folder.
pub fn load(path: &Path) -> Result<Vec<Case>> {
    if path.extension().is_some_and(|it| it == "in") && !path.is_dir() {
        return Ok(vec![Case::read(path)?]);
    }
    ensure!(!path.is_file(), "{path:?} is neither a folder nor a NAME.in file");
    inputs(path)?.iter().map(|input| Case::read(input)).collect()
}

/// A problem's fixtures: the workspace's, or the built-in ones if there is no workspace.
pub fn fixtures(problem: &str) -> Result<Vec<Case>> {
    if let Some(folder) = workspace::fixtures() {
        return load(&folder.join(problem));
    }
    let folder = tempfile::tempdir()?;
    BUILT_IN.extract(&folder)?;
    let mut cases = load(&folder.path().join(problem))?;
    for case in &mut cases {
        case.origin = format!("tests/fixtures/{problem}/{}.in in the repository", case.name);
    }
    Ok(cases)
}
