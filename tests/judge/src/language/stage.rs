//! Copies a source alone into a temporary folder, and fills in its language's two commands.

use std::env::consts::{EXE_SUFFIX, OS};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{ensure, Result};
use tempfile::TempDir;

use super::{java, python, Language, PYPY};
use crate::files;
use crate::run::Invocation;
use crate::site::Site;

/// Windows and macOS give the main thread 1 and 8 MiB, unless the linker asks for more.
const STACK_BYTES: u64 = 256 << 20;
/// How a string that names an input file ends.
const FILE_NAME_ENDS: [&str; 4] = [".in\"", ".in'", ".txt\"", ".txt'"];
/// In the user's shell, these would change what a program prints, how it ends or how long it takes.
/// Those that say where things are, such as `PYTHONPATH`, are kept.
const SHELL_SETTINGS: [&str; 12] = [
    "FORCE_COLOR",
    "NODE_OPTIONS",
    "PYTHONINSPECT",
    "PYTHONINTMAXSTRDIGITS",
    "PYTHONIOENCODING",
    "PYTHONOPTIMIZE",
    "PYTHONUNBUFFERED",
    "PYTHONWARNINGS",
    "RUST_MIN_STACK",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
];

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
        let Toolchain { compiler, flags } = toolchain;
        let mut language = Language::of(source)?;
        let flags_fit = flags.is_empty() || language.build.contains("FLAGS");
        ensure!(flags_fit, "{source:?} is not compiled, so it takes no flags");
        let bytes = files::read(source)?;
        let decoded = String::from_utf8_lossy(&bytes);
        let text = decoded.trim_start_matches('\u{feff}');
        if language.is_python() && python::wants_pypy(source, text, compiler.as_deref()) {
            language = &PYPY;
        }

        let folder = tempfile::tempdir()?;
        let copy = write_files(folder.path(), language, &bytes, text)?;
        let blanks = Blanks { language, site, folder: folder.path(), source: &copy, flags };
        let mut build = blanks.invocation(language.build);
        let mut run = blanks.invocation(language.run);
        if let Some(compiler) = compiler {
            replace_compiler(compiler, &mut build.words[0], &mut run.words[0])?;
        }
        let names_a_file = FILE_NAME_ENDS.iter().any(|end| text.contains(end));
        Ok(Staged { language, build, run, names_a_file, folder })
    }
}

/// Writes the source's copy and the files that go beside it, and returns the copy's name.
fn write_files(folder: &Path, language: &Language, bytes: &[u8], text: &str) -> Result<String> {
    let (stem, contents) = if language.is_java() {
        // javac refuses a byte-order mark, and a comment in a legacy encoding.
        (java::public_class(text).unwrap_or("Main"), text.as_bytes())
    } else {
        ("Main", bytes)
    };
    let copy = format!("{stem}.{}", language.extensions[0]);
    fs::write(folder.join(&copy), contents)?;
    for (name, extra) in language.extras {
        fs::write(folder.join(name), extra)?;
    }
    Ok(copy)
}

/// What goes into a language's templates.
struct Blanks<'a> {
    language: &'a Language,
    site: Site,
    folder: &'a Path,
    /// The name of the source's copy.
    source: &'a str,
    flags: &'a [String],
}

impl Blanks<'_> {
    fn invocation(&self, template: &str) -> Invocation {
        let site_flags = match self.site {
            Site::Baekjoon => self.language.baekjoon_flags,
            Site::Luogu => "",
        };
        Invocation {
            words: self.fill(&template.replace("SITE", site_flags)),
            folder: self.builds_in_place().then(|| self.folder.into()),
            temporary_folder: Some(self.folder.into()),
            // Java names its files in the locale's encoding, and a class may have a Korean name.
            locale: self.language.is_java().then(|| "C.UTF-8".into()),
            unset: SHELL_SETTINGS.map(String::from).into(),
        }
    }

    /// Flags may hold the user's paths, so with flags the compiler runs in the user's folder.
    fn builds_in_place(&self) -> bool {
        self.flags.is_empty()
    }

    /// A short name suits every compiler and its messages, so it is used if it can be.
    fn path_for_compiler(&self, name: &str) -> OsString {
        if self.builds_in_place() {
            name.into()
        } else {
            self.folder.join(name).into()
        }
    }

    fn fill(&self, template: &str) -> Vec<OsString> {
        let binary = format!("Main{EXE_SUFFIX}");
        let mut template = template.split_whitespace();
        let mut words = Vec::new();
        while let Some(word) = template.next() {
            match word {
                // rustc refuses a second edition.
                "--edition" if self.flags.iter().any(|flag| flag.starts_with(word)) => {
                    template.next();
                }
                "python3" => words.push(python::python().into()),
                "pypy3" => words.push(python::pypy().into()),
                "FLAGS" => words.extend(self.flags.iter().map(OsString::from)),
                "SOURCE" => words.push(self.path_for_compiler(self.source)),
                "Main" => words.push(self.path_for_compiler(&binary)),
                "./Main" => words.push(self.folder.join(&binary).into()),
                "." | "find-main.java" => words.push(self.path_for_compiler(word)),
                _ => match word.strip_suffix("LINK") {
                    Some(prefix) => words.extend(link_flags(prefix).iter().map(OsString::from)),
                    None => words.push(word.into()),
                },
            }
        }
        words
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
