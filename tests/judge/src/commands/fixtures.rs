//! The fixtures for `test`. `build.rs` packs the built-in ones.

use anyhow::{ensure, Result};
use judge::cases::{self, Origin, Stored};
use judge::run::catch_interrupts;
use judge::workspace;
use tempfile::TempDir;

/// It is empty if this build has none.
const BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/fixtures.tar"));

const NOT_BUILT_IN: &str = "there is no workspace here, and this judge was built without the \
    fixtures. Run it in a checkout, give it --cases, or install one with `cargo install`";

/// The workspace's fixtures. With no workspace, the built-in ones and the folder that holds them.
pub fn find(problem: &str) -> Result<(Vec<Stored>, Option<TempDir>)> {
    if let Some(folder) = workspace::fixtures() {
        return Ok((cases::find_and_note(&[folder.join(problem)])?, None));
    }
    ensure!(!BUILT_IN.is_empty(), NOT_BUILT_IN);
    catch_interrupts();
    let unpacked = tempfile::tempdir()?;
    tar::Archive::new(BUILT_IN).unpack(&unpacked)?;
    let mut cases = cases::find_and_note(&[unpacked.path().join(problem)])?;
    for case in &mut cases {
        let name = cases::name_in(unpacked.path(), &case.input);
        case.origin = Origin::BuiltIn(format!("tests/fixtures/{name}"));
    }
    Ok((cases, Some(unpacked)))
}
