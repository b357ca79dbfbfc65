//! The format of a marked copy: a whole file as a module, between two lines that name it.
//!
//! ```text
//! // BEGIN COPY common/src/fast_io.rs
//! // END COPY common/src/fast_io.rs
//! ```
//!
//! A submission's name may be followed by `without main and solve`, which copies what a variant of
//! it can share. `cargo copies` and `cargo judge new` use this library; it is not a stable API.

use std::fs;
use std::path::Path;

use anyhow::{bail, ensure, Context, Result};

const BEGIN: &str = "// BEGIN COPY ";
const END: &str = "// END COPY ";
const NOTICE: &str = "// Written by `cargo copies`: edit the original, not this.";
const SHARED_PART: &str = " without main and solve";
const ROOMS: &str = "#[allow(unused_imports)]\npub use super::castle::{Rooms, Wall};";
/// A submission may copy another submission, which copies `common`.
const MAX_DEPTH: usize = 2;

/// The text of a submission with every copy made anew. One that uses no copy needs no marks. The
/// current folder must be the workspace's root.
pub fn refreshed(path: &Path) -> Result<String> {
    let text = expand(path, 0)?;
    let stands_alone =
        text.contains("fn main") && !text.contains("fast_io") && !text.contains(NOTICE);
    ensure!(stands_alone || text.contains(BEGIN), "{}: broken marks: it has none", path.display());
    Ok(text)
}

fn expand(path: &Path, depth: usize) -> Result<String> {
    ensure!(depth <= MAX_DEPTH, "{}: copies nest too deeply, or in a circle", path.display());
    let text = read(path)?;
    let mut fresh = String::new();
    let mut open = None;
    let mut copied = Vec::new();
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let mark = line.trim();
        match (open, mark.strip_prefix(BEGIN), mark.strip_prefix(END)) {
            (None, None, None) => fresh += line,
            (Some(_), None, None) => {}
            (None, Some(original), _) if !copied.contains(&original) => {
                fresh += line;
                open = Some(original);
            }
            (Some(original), _, Some(ended)) if ended == original => {
                let copy = module(original, depth).with_context(|| path.display().to_string())?;
                fresh += &copy.replace('\n', if text.contains("\r\n") { "\r\n" } else { "\n" });
                fresh += line;
                copied.extend(open.take());
            }
            _ => bail!("{}:{number}: broken marks: did not expect {mark:?}", path.display()),
        }
    }
    match open {
        Some(original) => bail!("{}: broken marks: \"{END}{original}\" is missing", path.display()),
        None => Ok(fresh),
    }
}

/// The module that goes between the marks that name `original`.
fn module(original: &str, depth: usize) -> Result<String> {
    let (path, text) = match original {
        // Users' marks may name these two, whose items are in castle's own file.
        "common/src/castle.rs" => (original, shared_part("castle/src/main.rs")?),
        "common/src/rooms.rs" => (original, ROOMS.into()),
        _ => match original.strip_suffix(SHARED_PART) {
            Some(path) => (path, shared_part(path)?),
            None => (original, expand(Path::new(original), depth + 1)?),
        },
    };
    let name = module_name(Path::new(path)).context("the original's path gives no module name")?;
    let mut module =
        format!("{NOTICE}\n#[allow(dead_code)]\n#[rustfmt::skip]\npub mod {name} {{\n");
    let text = text.replace("\r\n", "\n").replace("\n#[cfg(test)]\nmod tests;\n", "");
    for line in without_doctests_and_marks(&text) {
        module += format!("    {line}").trim_end();
        module += "\n";
    }
    Ok(module + "}\n")
}

/// A submission up to its tests and copies, less `main` and `solve`. It will stand one level down,
/// beside the copies that it uses. rustfmt ends each function with a brace on a line of its own.
fn shared_part(path: &str) -> Result<String> {
    let text = read(Path::new(path))?.replace("\r\n", "\n");
    let ends = ["\n#[cfg(test)]", BEGIN].into_iter().filter_map(|end| text.find(end));
    let mut lines = Vec::from_iter(text[..ends.min().unwrap_or(text.len())].lines());
    while lines.pop_if(|last| last.is_empty() || last.starts_with("//")).is_some() {}
    let mut part = lines.join("\n").replace("use self::", "use super::");
    for head in ["\nfn main(", "\nfn solve("] {
        let missing = || format!("{path} has no function that starts with {:?}", head.trim());
        let at = part.find(head).with_context(missing)?;
        let start = part[..=at].rfind("\n\n").unwrap_or(0);
        let end = at + part[at..].find("\n}").with_context(missing)? + "\n}".len();
        part.replace_range(start..end, "");
    }
    Ok(part)
}

/// Doctests run only where the original is. A fence that names a language is a drawing, and stays.
fn without_doctests_and_marks(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = Vec::new();
    let (mut in_doctest, mut in_drawing) = (false, false);
    for line in text.lines() {
        let fence = line.trim().strip_prefix("/// ```");
        if fence == Some("") && !in_drawing {
            in_doctest = !in_doctest;
            lines.pop_if(|last| last.trim() == "///");
        } else if !(in_doctest || line.starts_with(BEGIN) || line.starts_with(END)) {
            in_drawing ^= fence.is_some();
            lines.push(line);
        }
    }
    lines
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A file gives its own name, but `NAME/src/main.rs` gives the crate's.
fn module_name(original: &Path) -> Option<&str> {
    let name =
        if original.ends_with("main.rs") { original.iter().next() } else { original.file_stem() };
    name?.to_str()
}
