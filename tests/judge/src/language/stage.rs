//! Copies a source alone into a temporary folder, and fills in its language's two commands.

use std::env::consts::{EXE_SUFFIX, OS};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{ensure, Result};
use regex_lite::Regex;
use tempfile::TempDir;

use super::{java, python, Language};
use crate::files;
use crate::run::Invocation;
use crate::site::Site;

/// Windows and macOS give the main thread 1 and 8 MiB, unless the linker asks for more.
const STACK_BYTES: u64 = 256 << 20;

pub struct Staged {
    pub build: Invocation,
    pub run: Invocation,
    /// What the author must change before submitting.
    pub note: Option<&'static str>,
    /// Whether the source has a string such as `"castle.in"`.
    pub names_a_file: bool,
    /// Removed when this is dropped.
    pub folder: TempDir,
}

impl Staged {
    pub fn new(source: &Path, flags: &[String], site: Site) -> Result<Staged> {
        let language = Language::of(source)?;
        let takes_flags = language.build.contains("FLAGS");
        ensure!(
            takes_flags || flags.is_empty(),
            "{source:?} is not compiled, so it takes no flags"
        );
        let mut text = files::read(source)?;
        let decoded = String::from_utf8_lossy(&text);
        let names_a_file = Regex::new(r#"\.(in|txt)["']"#)?.is_match(&decoded);

        let folder = tempfile::tempdir()?;
        let mut note = None;
        match language.extensions[0] {
            "java" => (text, note) = java::as_main(&decoded),
            "js" => {
                fs::write(folder.path().join("as-on-linux.js"), include_str!("as-on-linux.js"))?
            }
            _ => {}
        }
        fs::write(folder.path().join("Main").with_extension(language.extensions[0]), text)?;

        // Flags may hold the user's paths, so with flags the compiler runs in the user's folder.
        // Without, it gets short ASCII names, which suit every compiler and its messages.
        let inside = flags.is_empty();
        let prefix = if inside { Path::new("") } else { folder.path() };
        let build = Invocation {
            words: build_words(words(language.build, site), prefix, flags),
            folder: inside.then(|| folder.path().into()),
            temporary_folder: Some(folder.path().into()),
        };
        let binary = folder.path().join(format!("Main{EXE_SUFFIX}"));
        let run = Invocation {
            words: words(language.run, site)
                .map(|word| if word == "./Main" { binary.clone().into() } else { word.into() })
                .collect(),
            folder: Some(folder.path().into()),
            ..build.clone()
        };
        Ok(Staged { build, run, note, names_a_file, folder })
    }
}

fn words(command: &'static str, site: Site) -> impl Iterator<Item = &'static str> {
    let words = command.split(' ').map(|word| if word == "python3" { python() } else { word });
    words.filter(move |word| site == Site::Baekjoon || !word.starts_with("-DBOJ"))
}

fn build_words<'a>(
    mut template: impl Iterator<Item = &'a str>,
    folder: &Path,
    flags: &[String],
) -> Vec<OsString> {
    let mut words = Vec::new();
    while let Some(word) = template.next() {
        match word {
            // rustc refuses a second edition.
            "--edition" if flags.iter().any(|flag| flag.starts_with(word)) => _ = template.next(),
            "FLAGS" => words.extend(flags.iter().map(OsString::from)),
            "Main" => words.push(folder.join(format!("Main{EXE_SUFFIX}")).into()),
            _ if word == "." || word.starts_with("Main.") => words.push(folder.join(word).into()),
            _ => match word.strip_suffix("STACK") {
                Some(prefix) => words.extend(stack_flag(prefix).map(OsString::from)),
                None => words.push(word.into()),
            },
        }
    }
    words
}

/// `prefix` passes the flag through rustc, which uses the linker that this judge was built with.
fn stack_flag(prefix: &str) -> Option<String> {
    match OS {
        "windows" if cfg!(target_env = "msvc") && !prefix.is_empty() => {
            Some(format!("{prefix}/STACK:{STACK_BYTES}"))
        }
        "windows" => Some(format!("{prefix}-Wl,--stack,{STACK_BYTES}")),
        "macos" => Some(format!("{prefix}-Wl,-stack_size,{STACK_BYTES:#x}")),
        _ => None,
    }
}
