//! The format of a marked copy: a whole file as a module, between two lines that name it.
//!
//! ```text
//! // BEGIN COPY common/src/fast_io.rs
//! // END COPY common/src/fast_io.rs
//! ```

use std::fs;
use std::path::Path;

use anyhow::{bail, ensure, Context, Result};

const BEGIN: &str = "// BEGIN COPY ";
const END: &str = "// END COPY ";
const NOTICE: &str = "// Written by `cargo copies`: edit the original, not this.";
/// A submission may copy another submission, which copies `common`.
const MAX_DEPTH: usize = 2;

/// The text of a submission with every copy made anew. One that uses no copy needs no marks.
pub fn refreshed(path: &Path) -> Result<String> {
    let text = expand(path, 0)?;
    let stands_alone =
        text.contains("fn main") && !text.contains("fast_io") && !text.contains(NOTICE);
    ensure!(stands_alone || text.contains(BEGIN), "{}: broken marks: it has none", path.display());
    Ok(text)
}

fn expand(path: &Path, depth: usize) -> Result<String> {
    ensure!(depth <= MAX_DEPTH, "{}: copies nest too deeply, or in a circle", path.display());
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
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
                let copy = module(Path::new(original), depth)
                    .with_context(|| path.display().to_string())?;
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

/// The original as a module, without its own marks and its tests, which run only in `common`.
fn module(original: &Path, depth: usize) -> Result<String> {
    let text = expand(original, depth + 1)?.replace("\r\n", "\n");
    let text = text.replace("\n#[cfg(test)]\nmod tests;\n", "");
    let mut lines: Vec<&str> = Vec::new();
    let mut in_doctest = false;
    for line in text.lines() {
        if line.trim() == "/// ```" {
            in_doctest = !in_doctest;
            lines.pop_if(|last| last.trim() == "///");
        } else if !(in_doctest || line.starts_with(BEGIN) || line.starts_with(END)) {
            lines.push(line);
        }
    }
    let mut module = format!(
        "{NOTICE}\n#[allow(dead_code)]\n#[rustfmt::skip]\npub mod {} {{\n",
        module_name(original).context("the original's path gives no module name")?
    );
    for line in lines {
        module += format!("    {line}").trim_end();
        module += "\n";
    }
    Ok(module + "}\n")
}

/// A file gives its own name, but `NAME/src/main.rs` gives the crate's.
fn module_name(original: &Path) -> Option<&str> {
    let name =
        if original.ends_with("main.rs") { original.iter().next() } else { original.file_stem() };
    name?.to_str()
}
