//! Splits a file at the marks round its copies.

use std::path::Path;

use anyhow::{bail, Result};

use crate::tokens::Literals;

const BEGIN: &str = "// BEGIN COPY ";
const END: &str = "// END COPY ";

/// Lines keep their line breaks.
pub enum Piece<'a> {
    /// A line of the file's own.
    Line(&'a str),
    /// The two marks, what they name, and what lies between them.
    Copy { begin: &'a str, original: &'a str, body: &'a str, end: &'a str },
}

/// A line of a literal is never a mark.
pub fn pieces<'a>(path: &Path, text: &'a str) -> Result<Vec<Piece<'a>>> {
    let literals = Literals::of(text);
    let mut pieces = Vec::new();
    let mut open = None;
    let mut copied = Vec::new();
    let mut at = 0;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let mark = if literals.surround(at) { "" } else { line.trim() };
        at += line.len();
        match (open, mark.strip_prefix(BEGIN), mark.strip_prefix(END)) {
            (None, None, None) => pieces.push(Piece::Line(line)),
            (Some(_), None, None) => {}
            (None, Some(original), _) if !copied.contains(&original) => {
                open = Some((line, original, at));
            }
            (Some((begin, original, start)), _, Some(ended)) if ended == original => {
                let body = &text[start..at - line.len()];
                pieces.push(Piece::Copy { begin, original, body, end: line });
                copied.push(original);
                open = None;
            }
            _ => bail!("{}:{number}: broken marks: did not expect {mark:?}", path.display()),
        }
    }
    if let Some((_, original, _)) = open {
        bail!("{}: broken marks: \"{END}{original}\" is missing", path.display());
    }
    Ok(pieces)
}
