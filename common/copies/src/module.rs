//! Turns an original into the module that is its copy.

use std::path::Path;

use anyhow::{bail, ensure, Context, Result};

use crate::doctests::without_doctests;
use crate::items::{items, Item};
use crate::marks::{pieces, Piece};
use crate::read;
use crate::tokens::{cut, indented, redirect_imports};

const SHARED_PART: &str = " without main and solve";
const NOT_SHARED: [&str; 2] = ["main", "solve"];
/// Keeps rustfmt off a copy. Under the plain `#[rustfmt::skip]`, rustc takes the whole module for
/// the output of a macro, and a macro that it exports then has no path such as `$crate::name!`.
/// Behind a condition that is never true, rustc drops the attribute and rustfmt still obeys it.
const SKIP: &str = "#[cfg_attr(all(unix, windows), rustfmt::skip)]";

/// The module for the marks that name `original`, which is a path from the workspace's `root`.
pub fn module(root: &Path, original: &str) -> Result<String> {
    let code = match original.strip_suffix(SHARED_PART) {
        Some(path) => shared_part(root, Path::new(path))?,
        None => whole(root, Path::new(original))?,
    };
    let name = module_name(original).with_context(|| format!("{original} gives no module name"))?;
    let body = indented(&without_doctests(&code));
    Ok(format!("#[allow(dead_code)]\n{SKIP}\npub mod {name} {{\n{body}}}\n"))
}

/// A file less its tests.
fn whole(root: &Path, path: &Path) -> Result<String> {
    let code = read_original(root, path)?;
    for piece in pieces(path, &code)? {
        if let Piece::Copy { original, .. } = piece {
            bail!(
                "{} holds a copy of {original}, and copies do not nest. Give the solution marks \
                 for each module, or name a submission `{}`",
                path.display(),
                SHARED_PART.trim()
            );
        }
    }
    let tests = items(path, &code)?.into_iter().filter(|item| item.is_test);
    Ok(cut(&code, tests.map(|item| item.place)))
}

/// A submission less its tests, its copies, `main` and `solve`. It will stand one level down,
/// beside the copies that it uses.
fn shared_part(root: &Path, path: &Path) -> Result<String> {
    let mut code = String::new();
    let mut copies = Vec::new();
    for piece in pieces(path, &read_original(root, path)?)? {
        match piece {
            Piece::Line(line) => code += line,
            Piece::Copy { original, .. } => copies.extend(module_name(original)),
        }
    }
    let items = items(path, &code)?;
    for name in NOT_SHARED {
        let is_there = items.iter().any(|item| item.is_function(name));
        ensure!(is_there, "{} has no function called {name}", path.display());
    }
    let is_left_out =
        |item: &Item| item.is_test || NOT_SHARED.iter().any(|name| item.is_function(name));
    let shared = cut(&code, items.into_iter().filter(is_left_out).map(|item| item.place));
    Ok(redirect_imports(shared.trim_end(), &copies))
}

/// The text as rustc sees it, with no byte-order mark and an LF for each CRLF.
fn read_original(root: &Path, path: &Path) -> Result<String> {
    Ok(read(root, path)?.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// A file gives its own name, but `NAME/mod.rs` gives its folder's, and `NAME/src/main.rs` its
/// crate's.
fn module_name(original: &str) -> Option<String> {
    let path = Path::new(original.trim_end_matches(SHARED_PART));
    let name = match path.file_name()?.to_str()? {
        "main.rs" => path.iter().next(),
        "mod.rs" => path.parent()?.file_name(),
        _ => path.file_stem(),
    };
    let name = name?.to_str()?.replace('-', "_");
    syn::parse_str::<syn::Ident>(&name).is_ok().then_some(name)
}
