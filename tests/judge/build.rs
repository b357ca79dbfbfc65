//! Packs `tests/fixtures` for an installed judge, which needs them where there is no checkout.

#[path = "../../common/copies/src/hidden.rs"]
mod hidden;

use std::env;
use std::error::Error;
use std::fs::File;
use std::path::Path;

use tar::HeaderMode;
use walkdir::{DirEntry, WalkDir};

use crate::hidden::is_hidden;

const FIXTURES: &str = "../fixtures";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let packed = Path::new(&env::var_os("OUT_DIR").ok_or("no OUT_DIR")?).join("fixtures.tar");
    let packed = File::create(packed)?;
    // What is packed must be watched, and then each edit to a fixture rebuilds the judge and all
    // the tests. So a build with debug assertions, as the tests' is, leaves the file empty.
    if cfg!(debug_assertions) || !cfg!(feature = "built-in-fixtures") {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={FIXTURES}");

    let mut archive = tar::Builder::new(packed);
    archive.mode(HeaderMode::Deterministic);
    // Of what is hidden, only a file can be a case.
    let is_kept = |entry: &DirEntry| entry.path().is_file() || !is_hidden(entry.path());
    let walk = WalkDir::new(FIXTURES).min_depth(1).follow_links(true);
    for entry in walk.into_iter().filter_entry(is_kept) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            // An editor's lock is a hidden link that is broken.
            Err(fault) if fault.path().is_some_and(is_hidden) => continue,
            Err(fault) => return Err(fault.to_string().into()),
        };
        let packing = archive.append_path_with_name(&path, path.strip_prefix(FIXTURES)?);
        packing.map_err(|why| format!("cannot read {}: {why}", path.display()))?;
    }
    Ok(archive.finish()?)
}
