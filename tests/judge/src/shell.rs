//! Words for commands that a user can paste into a POSIX shell.

use std::env;
use std::ffi::OsStr;
use std::path::Path;

/// The judge, as the user started it. Cargo tells a program that it runs where its crate is.
pub fn judge() -> String {
    match env::var_os("CARGO_MANIFEST_DIR") {
        Some(folder) if Path::new(&folder).ends_with("tests/judge") => "cargo judge".into(),
        _ => quote(env::args_os().next().unwrap_or("judge".into())),
    }
}

pub fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    shlex::try_quote(&word).expect("no path or argument holds a NUL").into()
}
