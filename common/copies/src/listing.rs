//! A module can be copied without being listed in `lib.rs`, but its tests then never run.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use syn::ext::IdentExt;
use syn::{Expr, ExprLit, Item, ItemMod, Lit};
use walkdir::WalkDir;

use crate::doctests::without_doctests;
use crate::hidden::is_hidden;
use crate::tokens::has_test_function;

/// Each file below `src` that has tests, and that `lib.rs` does not reach.
pub fn unlisted(src: &Path) -> Result<Vec<PathBuf>> {
    let mut listed = HashSet::new();
    list_file(&src.join("lib.rs"), src, &mut listed)?;
    let walk = WalkDir::new(src).min_depth(1).sort_by_file_name();
    let mut unlisted = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        let file = entry?.into_path();
        let is_rust = file.is_file() && file.extension() == Some("rs".as_ref());
        if is_rust && !listed.contains(&file.canonicalize()?) && has_tests(&file)? {
            unlisted.push(file);
        }
    }
    Ok(unlisted)
}

fn has_tests(file: &Path) -> Result<bool> {
    let code = text_of(file)?;
    Ok(has_test_function(&code) || without_doctests(&code) != code)
}

/// Adds the file, and each that it leads to. Its modules' own files are in `folder`.
fn list_file(file: &Path, folder: &Path, listed: &mut HashSet<PathBuf>) -> Result<()> {
    if listed.insert(file.canonicalize()?) {
        let syntax =
            syn::parse_file(&text_of(file)?).with_context(|| file.display().to_string())?;
        list_items(&syntax.items, &file.with_file_name(""), folder, listed)?;
    }
    Ok(())
}

/// A `#[path]` is read from `base`.
fn list_items(
    items: &[Item],
    base: &Path,
    folder: &Path,
    listed: &mut HashSet<PathBuf>,
) -> Result<()> {
    for item in items {
        let Item::Mod(module) = item else { continue };
        let own_folder = folder.join(module.ident.unraw().to_string());
        if let Some((_, items)) = &module.content {
            list_items(items, &own_folder, &own_folder, listed)?;
        } else if let Some(file) = given_path(module).map(|path| base.join(path)) {
            list_file(&file, &file.with_file_name(""), listed)?;
        } else if let Some(file) = file_of(&own_folder) {
            list_file(&file, &own_folder, listed)?;
        }
    }
    Ok(())
}

fn given_path(module: &ItemMod) -> Option<String> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}

/// `NAME.rs` or `NAME/mod.rs`, for the folder `NAME`.
fn file_of(folder: &Path) -> Option<PathBuf> {
    [folder.with_extension("rs"), folder.join("mod.rs")].into_iter().find(|file| file.is_file())
}

fn text_of(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into())
}
