//! `cargo judge answer`

use std::io::{Stdout, Write};

use anyhow::{ensure, Result};
use judge::cases::clean;
use judge::files::read_input;
use judge::settings::Settings;
use judge::task::{own_answer, NoReference, Task};

use super::{find_problem, InputFile};

pub const LIMITS: &str = "The references take sides of 5,000 for castle and pool, 2,000 for \
    pool-juicer, and 4,000 distinct coordinates on each axis for logo.";

pub fn execute(options: InputFile, out: &mut Stdout) -> Result<bool> {
    let task = Task::new(find_problem(&options.problem)?, &[], Settings::default())?;
    ensure!(task.may_have_reference(), NoReference);
    let answer = if task.reference.is_some() {
        task.answer(&clean(&read_input(&options.file)?))?
    } else {
        let Some(input) = options.read(task.problem)? else { return Ok(false) };
        own_answer(&*input)?
    };
    out.write_all(answer.as_bytes())?;
    Ok(true)
}
