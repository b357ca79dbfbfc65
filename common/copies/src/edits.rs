//! The one rule for what may be overwritten between marks: it is blank, or it is just what
//! `cargo copies` wrote, or it already is the fresh copy. One from before checksums cannot be
//! checked, so it may be overwritten once its file has a backup.

use crate::notice::{is_early, is_notice, vouches_for};
use crate::tokens::{parts, Part};

/// How git's lines round a conflict start.
const CONFLICT_MARKS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

/// What overwriting a copy would lose.
pub enum Loss {
    Nothing,
    /// The copy has no checksum, so an edit in it cannot be told from old code.
    Unknown,
    /// The first line that differs from the fresh module, counted from 0.
    Edit(usize),
}

pub fn loss(copy: &str, fresh: &str) -> Loss {
    let copy = copy.replace("\r\n", "\n");
    let head = copy.split_inclusive('\n').take_while(|line| is_above_the_code(line));
    let (head, code) = copy.split_at(head.map(str::len).sum());
    if code.is_empty() || vouches_for(head, code) {
        return Loss::Nothing;
    }
    if is_early(head) {
        return Loss::Unknown;
    }
    match from_first_difference(code, fresh) {
        Some(unmatched) => Loss::Edit(copy[..copy.len() - unmatched.len()].matches('\n').count()),
        None => Loss::Nothing,
    }
}

/// Two branches that each refreshed a copy conflict on its notice, even if the code merges.
fn is_above_the_code(line: &str) -> bool {
    let is_conflict_mark = CONFLICT_MARKS.iter().any(|mark| line.starts_with(mark));
    line.trim().is_empty() || is_notice(line) || is_conflict_mark
}

/// The `code` from where it first differs in more than the white space between tokens. Only `fresh`
/// is split into tokens, since an edit may be half written.
fn from_first_difference<'a>(code: &'a str, fresh: &str) -> Option<&'a str> {
    let mut rest = code.trim_start();
    for part in parts(fresh) {
        match after(part, rest) {
            Some(after) => rest = after.trim_start(),
            None => return Some(rest),
        }
    }
    (!rest.is_empty()).then_some(rest)
}

/// What follows the `part` at the start of the `code`, unless it runs on into that.
fn after<'a>(part: Part, code: &'a str) -> Option<&'a str> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    match part {
        Part::Comment(line) if line.contains("//") => {
            let (first_line, rest) = code.split_once('\n')?;
            (first_line.trim_end() == line).then_some(rest)
        }
        Part::Comment(text) | Part::Token(text) => {
            let rest = code.strip_prefix(text)?;
            let runs_on = text.ends_with(is_in_word) && rest.starts_with(is_in_word);
            (!runs_on).then_some(rest)
        }
    }
}
