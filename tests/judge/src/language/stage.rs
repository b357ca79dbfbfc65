//! Copies a source alone into a temporary folder, and fills in its language's two commands.

use std::env::consts::{EXE_SUFFIX, OS};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{ensure, Result};
use regex_lite::Regex;
use tempfile::TempDir;

use super::{java, python, Language, PYPY};
use crate::run::Invocation;
use crate::{files, Site};

/// Windows and macOS give the main thread 1 and 8 MiB, unless the linker asks for more.
const STACK_BYTES: u64 = 256 << 20;

/// The user's changes to a language's commands.
#[derive(Default)]
pub struct Toolchain {
    /// It replaces the compiler or the interpreter.
    pub compiler: Option<PathBuf>,
    pub flags: Vec<String>,
}

pub struct Staged {
    pub language: &'static Language,
    pub build: Invocation,
    pub run: Invocation,
    /// Whether the source has a string such as `"castle.in"`.
    pub names_a_file: bool,
    /// Removed when this is dropped.
    pub folder: TempDir,
}

impl Staged {
    pub fn new(source: &Path, toolchain: &Toolchain, site: Site) -> Result<Staged> {
        let (language, flags) = (Language::of(source)?, &toolchain.flags);
        let flags_fit = flags.is_empty() || language.build.contains("FLAGS");
        ensure!(flags_fit, "{source:?} is not compiled, so it takes no flags");
        let text = files::read(source)?;
        let decoded = String::from_utf8_lossy(&text);
        let compiler = toolchain.compiler.as_deref();
        let language = if language.wants_pypy(&decoded, compiler) { &PYPY } else { language };
        let names_a_file = Regex::new(r#"\.(in|txt)["']"#)?.is_match(&decoded);

        // javac refuses a byte-order mark, and a comment in a legacy encoding.
        let java = language.is_java().then(|| decoded.trim_start_matches('\u{feff}'));
        let name = java.and_then(java::public_class).unwrap_or("Main");
        let (folder, copy) = (tempfile::tempdir()?, format!("{name}.{}", language.extensions[0]));
        fs::write(folder.path().join(&copy), java.map_or(&text[..], str::as_bytes))?;
        for (name, text) in language.extras {
            fs::write(folder.path().join(name), text)?;
        }

        // Flags may hold the user's paths, so with flags the compiler runs in the user's folder.
        // Without, it gets short names, which suit every compiler and its messages.
        let prefix = if flags.is_empty() { Path::new("") } else { folder.path() };
        let binary = folder.path().join(format!("Main{EXE_SUFFIX}"));
        let site_flags = if site == Site::Baekjoon { language.baekjoon_flags } else { "" };
        let [mut build, mut run] = [language.build, language.run].map(|template| Invocation {
            words: fill(&template.replace("SITE", site_flags), prefix, &copy, flags),
            folder: flags.is_empty().then(|| folder.path().into()),
            temporary_folder: Some(folder.path().into()),
            // Java names its files in the locale's encoding, and a class may have a Korean name.
            locale: java.map(|_| "C.UTF-8".into()),
        });
        if run.words[0] == "./Main" {
            run.words[0] = binary.into();
        }
        if let Some(compiler) = compiler {
            replace_compiler(compiler, &mut build.words[0], &mut run.words[0])?;
        }
        Ok(Staged { language, build, run, names_a_file, folder })
    }
}

/// An interpreter also runs the source, and a JDK's `javac` has its own `java` beside it.
fn replace_compiler(compiler: &Path, builder: &mut OsString, runner: &mut OsString) -> Result<()> {
    let is_path = compiler.components().count() > 1;
    let compiler = if is_path { path::absolute(compiler)? } else { compiler.into() };
    let java = compiler.with_file_name(format!("java{EXE_SUFFIX}"));
    if runner == builder {
        *runner = compiler.clone().into();
    } else if runner == "java" && is_path && java.is_file() {
        *runner = java.into();
    }
    *builder = compiler.into();
    Ok(())
}

fn fill(template: &str, folder: &Path, source: &str, flags: &[String]) -> Vec<OsString> {
    let (mut template, mut words) = (template.split_whitespace(), Vec::new());
    while let Some(word) = template.next() {
        match word {
            // rustc refuses a second edition.
            "--edition" if flags.iter().any(|flag| flag.starts_with(word)) => {
                template.next();
            }
            "python3" => words.push(python::python().into()),
            "pypy3" => words.push(python::pypy().into()),
            "FLAGS" => words.extend(flags.iter().map(OsString::from)),
            "SOURCE" => words.push(folder.join(source).into()),
            "Main" => words.push(folder.join(format!("Main{EXE_SUFFIX}")).into()),
            "." | "find-main.java" => words.push(folder.join(word).into()),
            _ => match word.strip_suffix("LINK") {
                Some(prefix) => words.extend(link_flags(prefix).into_iter().map(OsString::from)),
                None => words.push(word.into()),
            },
        }
    }
    words
}

/// `prefix` passes a flag through rustc, which uses the linker that this judge was built with.
/// Without `-static`, MinGW's programs load whichever `libstdc++-6.dll` is first on the path.
fn link_flags(prefix: &str) -> Vec<String> {
    let windows_stack = format!("{prefix}-Wl,--stack,{STACK_BYTES}");
    match OS {
        "windows" if prefix.is_empty() => vec![windows_stack, "-static".into()],
        "windows" if cfg!(target_env = "msvc") => vec![format!("{prefix}/STACK:{STACK_BYTES}")],
        "windows" => vec![windows_stack],
        "macos" => vec![format!("{prefix}-Wl,-stack_size,{STACK_BYTES:#x}")],
        _ => Vec::new(),
    }
}
