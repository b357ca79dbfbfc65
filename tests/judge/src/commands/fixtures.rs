//! The fixtures for `test`. Only the binary carries them, so that editing one never rebuilds the
//! library, which every problem's tests use.

use anyhow::{Context, Result};
use include_dir::Dir;
use judge::cases::{self, Origin, Stored};
use judge::run::catch_interrupts;
use judge::workspace;
use tempfile::TempDir;

#[cfg(feature = "built-in-fixtures")]
const BUILT_IN: Option<Dir> = Some(include_dir::include_dir!("$CARGO_MANIFEST_DIR/../fixtures"));
#[cfg(not(feature = "built-in-fixtures"))]
const BUILT_IN: Option<Dir> = None;

const NOT_BUILT_IN: &str = "there is no workspace here, and this judge was built without the \
    fixtures. Run it in a checkout, give it --cases, or install one with `cargo install`";

/// The workspace's fixtures. With no workspace, the built-in ones and the folder that holds them.
pub fn find(problem: &str) -> Result<(Vec<Stored>, Option<TempDir>)> {
    if let Some(folder) = workspace::fixtures() {
        return Ok((cases::find(&[folder.join(problem)])?, None));
    }
    let built_in = BUILT_IN.context(NOT_BUILT_IN)?;
    catch_interrupts();
    let unpacked = tempfile::tempdir()?;
    built_in.extract(&unpacked)?;
    let mut cases = cases::find(&[unpacked.path().join(problem)])?;
    for case in &mut cases {
        case.origin = Origin::BuiltIn(format!("tests/fixtures/{problem}/{}.in", case.name));
    }
    Ok((cases, Some(unpacked)))
}
