//! Inputs with their answers: from a folder of pairs, or generated.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use crate::files::read;
use crate::problem::{in_workspace, Problem};
use crate::recipe::Recipe;

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// A command that prints the input.
    pub origin: String,
}

impl Case {
    pub fn generated((recipe, input): (Recipe, String)) -> Result<Case> {
        Ok(Case {
            name: format!("{} {} #{}", recipe.shape_name(), recipe.size, recipe.seed),
            answer: recipe.problem.answer(&input)?.into(),
            input: input.into(),
            origin: recipe.command(),
        })
    }
}

pub fn fixtures(problem: &dyn Problem) -> Result<Vec<Case>> {
    let all: PathBuf = in_workspace("tests/fixtures");
    // A relative path keeps the commands in a report short.
    let all: &Path = all.strip_prefix(env::current_dir()?).unwrap_or(&all);
    in_folder(&all.join(problem.statement().name))
}

/// Every `NAME.in` with its `NAME.out`. Half a pair, or no pair at all, is an error.
pub fn in_folder(folder: &Path) -> Result<Vec<Case>> {
    let entries: io::Result<Vec<fs::DirEntry>> = fs::read_dir(folder).and_then(Iterator::collect);
    let inputs: Vec<PathBuf> = entries
        .with_context(|| format!("cannot read the folder {folder:?}"))?
        .iter()
        .map(fs::DirEntry::path)
        .filter(|path: &PathBuf| matches!(path.extension(), Some(it) if it == "in" || it == "out"))
        .map(|path: PathBuf| path.with_extension("in"))
        .sorted()
        .dedup()
        .collect();
    ensure!(!inputs.is_empty(), "no .in files in {folder:?}");
    inputs.iter().map(PathBuf::as_path).map(pair).collect()
}

fn pair(input: &Path) -> Result<Case> {
    Ok(Case {
        name: input.file_stem().unwrap_or_default().to_string_lossy().escape_debug().to_string(),
        input: read(input)?,
        answer: read(&input.with_extension("out"))?,
        origin: format!("cat < {}", shlex::try_quote(&input.to_string_lossy())?),
    })
}
