//! Packs `tests/fixtures` for the judge's binary, which needs them where there is no checkout.

use std::env;
use std::error::Error;
use std::fs::File;
use std::path::Path;

use tar::HeaderMode;
use walkdir::{DirEntry, WalkDir};

const FIXTURES: &str = "../fixtures";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_BUILT_IN_FIXTURES").is_none() {
        return Ok(());
    }
    // Running this again rebuilds the library, and so every problem's tests. Those read the
    // checkout's own fixtures and report any fault there, so their build need not follow an edit.
    // Only their profile is both debug and optimised.
    let is_for_tests = env::var("PROFILE")? == "debug" && env::var("OPT_LEVEL")? != "0";
    if !is_for_tests {
        println!("cargo::rerun-if-changed={FIXTURES}");
    }

    let packed = Path::new(&env::var_os("OUT_DIR").ok_or("no OUT_DIR")?).join("fixtures.tar");
    let mut archive = tar::Builder::new(File::create(packed)?);
    archive.mode(HeaderMode::Deterministic);
    // Of what is hidden, only a file can be a case.
    let is_kept = |entry: &DirEntry| entry.path().is_file() || !is_hidden(entry.path());
    let walk = WalkDir::new(FIXTURES).min_depth(1).follow_links(true);
    for entry in walk.into_iter().filter_entry(is_kept) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            // An editor's lock is a hidden link that is broken.
            Err(fault) if is_for_tests || fault.path().is_some_and(is_hidden) => continue,
            Err(fault) => return Err(fault.to_string().into()),
        };
        let packing = archive.append_path_with_name(&path, path.strip_prefix(FIXTURES)?);
        packing.map_err(|why| format!("cannot read {}: {why}", path.display()))?;
    }
    Ok(archive.finish()?)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
