//! Reads and writes the user's files. An error names the file, and nothing is overwritten.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{ensure, Context, Result};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {path:?}"))
}

/// Reads a file, or stdin for `-`.
pub fn read_input(path: &Path) -> Result<Vec<u8>> {
    const MAX_MIB: u64 = 128;
    let source: io::Result<Box<dyn Read>> = match path.to_str() {
        Some("-") => Ok(Box::new(io::stdin())),
        _ => File::open(path).map(|file: File| -> Box<dyn Read> { Box::new(file) }),
    };
    let mut text: Vec<u8> = Vec::new();
    source
        .and_then(|source: Box<dyn Read>| source.take((MAX_MIB << 20) + 1).read_to_end(&mut text))
        .with_context(|| format!("cannot read {path:?}"))?;
    ensure!(text.len() as u64 <= MAX_MIB << 20, "{path:?} holds more than {MAX_MIB} MiB");
    Ok(text)
}

/// Writes a file that must not exist yet.
pub fn write_new(path: &Path, text: &str) -> Result<()> {
    File::create_new(path)
        .and_then(|mut file: File| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {path:?} as a new file"))
}

/// Finds out before a long search that its result could not be saved.
pub fn check_new(path: &Path) -> Result<()> {
    ensure!(path.symlink_metadata().is_err(), "{path:?} exists, and --save never overwrites");
    ensure!(path.with_file_name(".").is_dir(), "the folder of {path:?} does not exist");
    Ok(())
}
