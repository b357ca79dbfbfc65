//! The fixtures for `test`. `build.rs` packs the built-in ones.

use anyhow::{Context, Result};
use judge::cases::{self, Origin, Stored};
use judge::run::catch_interrupts;
use judge::workspace;
use tempfile::TempDir;

#[cfg(feature = "built-in-fixtures")]
const BUILT_IN: Option<&[u8]> = Some(include_bytes!(concat!(env!("OUT_DIR"), "/fixtures.tar")));
#[cfg(not(feature = "built-in-fixtures"))]
const BUILT_IN: Option<&[u8]> = None;

const NOT_BUILT_IN: &str = "there is no workspace here, and this judge was built without the \
    fixtures. Run it in a checkout, give it --cases, or install one with `cargo install`";

/// The workspace's fixtures. With no workspace, the built-in ones and the folder that holds them.
pub fn find(problem: &str) -> Result<(Vec<Stored>, Option<TempDir>)> {
    if let Some(folder) = workspace::fixtures() {
        return Ok((cases::find_and_note(&[folder.join(problem)])?, None));
    }
    let built_in = BUILT_IN.context(NOT_BUILT_IN)?;
    catch_interrupts();
    let unpacked = tempfile::tempdir()?;
    tar::Archive::new(built_in).unpack(&unpacked)?;
    let mut cases = cases::find_and_note(&[unpacked.path().join(problem)])?;
    for case in &mut cases {
        let name = cases::name_in(unpacked.path(), &case.input);
        case.origin = Origin::BuiltIn(format!("tests/fixtures/{name}"));
    }
    Ok((cases, Some(unpacked)))
}
