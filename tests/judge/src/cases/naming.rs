//! The ways that a case's files are named, and which answer goes with which input.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Style {
    /// `NAME.in`, with `NAME.out` or `NAME.ans`.
    Extension,
    /// `inputNAME.txt`, with `outputNAME.txt`.
    Prefix,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    Answer,
    /// It is the answer only if there is no other.
    SpareAnswer,
}

/// What goes before and after NAME, in either letter case.
const PATTERNS: [(&str, &str, Style, Role); 5] = [
    ("", ".in", Style::Extension, Role::Input),
    ("", ".out", Style::Extension, Role::Answer),
    ("", ".ans", Style::Extension, Role::SpareAnswer),
    ("input", ".txt", Style::Prefix, Role::Input),
    ("output", ".txt", Style::Prefix, Role::Answer),
];

/// The patterns, as a user is told them.
pub const RULE: &str = "a case is NAME.in with NAME.out, or inputNAME.txt with outputNAME.txt";

/// The NAMEs of a text about the cases, such as `Input_format.txt`, and what may come before them.
const TEXTS: [&str; 5] = ["format", "spec", "specification", "description", "readme"];
const SEPARATORS: [char; 4] = ['_', '-', '.', ' '];

/// A file that is named as a part of a case.
pub struct CaseFile {
    pub path: PathBuf,
    pub style: Style,
    pub role: Role,
    /// The NAME part, which may be in any encoding.
    pub name: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub input: &'a CaseFile,
    pub answer: Option<&'a CaseFile>,
}

impl CaseFile {
    pub fn of(path: &Path) -> Option<CaseFile> {
        // A file that is called only `.in` has none.
        path.extension()?;
        let whole = path.file_name()?.as_encoded_bytes();
        let lower_case = whole.to_ascii_lowercase();
        let (prefix, suffix, style, role) = PATTERNS.into_iter().find(|(prefix, suffix, ..)| {
            lower_case.starts_with(prefix.as_bytes()) && lower_case.ends_with(suffix.as_bytes())
        })?;
        let name = whole[prefix.len()..whole.len() - suffix.len()].to_vec();
        Some(CaseFile { path: path.into(), style, role, name })
    }

    pub fn is_input(&self) -> bool {
        self.role == Role::Input
    }

    /// The usual name of an input's answer, or of an answer's input.
    pub fn partner(&self) -> PathBuf {
        let name = String::from_utf8_lossy(&self.name);
        match (self.style, self.is_input()) {
            (Style::Extension, true) => self.path.with_extension("out"),
            (Style::Extension, false) => self.path.with_extension("in"),
            (Style::Prefix, true) => self.path.with_file_name(format!("output{name}.txt")),
            (Style::Prefix, false) => self.path.with_file_name(format!("input{name}.txt")),
        }
    }

    /// The files of one case have the same key.
    pub fn key(&self) -> (Option<&Path>, Style, Vec<u8>) {
        (self.path.parent(), self.style, self.name.to_ascii_lowercase())
    }

    pub fn is_named_as_a_text(&self) -> bool {
        let name = String::from_utf8_lossy(&self.name).to_ascii_lowercase();
        self.style == Style::Prefix && TEXTS.contains(&name.trim_start_matches(SEPARATORS))
    }

    /// Whether it is what a C compiler calls `a.out`, on Linux or on macOS.
    pub fn is_program(&self) -> bool {
        let mut start = [0; 4];
        let read = File::open(&self.path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && matches!(&start, b"\x7fELF" | b"\xcf\xfa\xed\xfe")
    }
}

/// Each input among the files, with its answer if that is among them too.
pub fn pairs(files: &[CaseFile]) -> impl Iterator<Item = Pair<'_>> {
    let by_key = files.iter().into_group_map_by(|file| file.key());
    let inputs = files.iter().filter(|file| file.is_input());
    inputs.map(move |input| Pair { input, answer: answer_to(input, &by_key[&input.key()]) })
}

/// Letter case matters only where it must: `A.out` is not for `a.in` if there is an `A.in`.
fn answer_to<'a>(input: &CaseFile, namesakes: &[&'a CaseFile]) -> Option<&'a CaseFile> {
    let (inputs, mut answers): (Vec<&CaseFile>, Vec<&CaseFile>) =
        namesakes.iter().partition(|file| file.is_input());
    answers.retain(|answer| {
        let is_unclaimed = inputs.iter().all(|other| other.name != answer.name);
        (answer.name == input.name || is_unclaimed) && !answer.is_program()
    });
    answers.into_iter().min_by_key(|answer| (answer.name != input.name, answer.role))
}
