//! Builds `tests/fixtures` into the judge's binary.
//!
//! The usual crates do not fit: include_dir panics on an editor's lock, which is a broken link, and
//! rust-embed on a name that is not UTF-8. A build script would rebuild the judge's library after
//! each edit to a fixture.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use proc_macro::{Literal, TokenStream};

/// Gives a `&[(&str, &[u8])]`: each file's path below `tests/fixtures`, and its bytes.
#[proc_macro]
pub fn fixtures(_: TokenStream) -> TokenStream {
    let judge = env::var_os("CARGO_MANIFEST_DIR").expect("Cargo builds the judge");
    let folder = Path::new(&judge).join("../fixtures");
    let mut files = files_below(&folder);
    files.sort();
    let mut pairs = String::new();
    for file in files {
        let name = file.strip_prefix(&folder).expect("it is below the folder").to_string_lossy();
        pairs += &format!("({name:?}, {}),", bytes_of(&file));
    }
    format!("&[{pairs}]").parse().expect("the list is Rust")
}

/// Of what is hidden, only a file can be a case. So hidden folders and locks are left out.
fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries: io::Result<Vec<_>> = fs::read_dir(folder).and_then(Iterator::collect);
    let mut files = Vec::new();
    for entry in entries.unwrap_or_else(|error| panic!("cannot read {folder:?}: {error}")) {
        let path = entry.path();
        if path.is_file() {
            files.push(path);
        } else if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            files.extend(files_below(&path));
        }
    }
    files
}

/// `include_bytes!` makes Cargo notice an edit to the file, but takes only a UTF-8 path.
fn bytes_of(file: &Path) -> String {
    if let Some(path) = file.to_str() {
        return format!("include_bytes!({path:?})");
    }
    let bytes = fs::read(file).unwrap_or_else(|error| panic!("cannot read {file:?}: {error}"));
    Literal::byte_string(&bytes).to_string()
}
