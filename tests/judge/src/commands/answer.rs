//! `cargo judge answer`

use std::io::{Stdout, Write};

use anyhow::Result;
use judge::files::read_input;
use judge::{Settings, Task};

use super::InputFile;

pub const LIMITS: &str = "The references take sides of 5,000 for castle and pool, 2,000 for \
    pool-juicer, and 4,000 distinct coordinates on each axis for logo.";

pub fn execute(options: InputFile, out: &mut Stdout) -> Result<bool> {
    let task = Task::new(options.problem, &[], Settings::default())?;
    if task.reference.is_some() {
        out.write_all(task.answer(&read_input(&options.file)?)?.as_bytes())?;
    } else {
        let Some(input) = options.read()? else { return Ok(false) };
        out.write_all(input.answer()?.as_bytes())?;
    }
    Ok(true)
}
