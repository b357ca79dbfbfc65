//! Lets assert_cmd feed a program through the judge's runner, which stops a runaway and kills its
//! children. assert_cmd starts this test program again, as a relay between the two.
//!
//! The relay passes on both outputs. If the run ends badly it fails, and a line that says how comes
//! first on its stderr.

use std::error::Error;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;
use std::process::{ExitCode, Output};
use std::time::Duration;
use std::{env, thread};

use assert_cmd::Command;
use judge::helper;
use judge::program::Program;
use judge::report::bad_end;
use judge::run::{End, Limits};

const SWITCH: &str = "--relay";

/// What the program printed, and a sentence on its end if that was bad.
pub fn feed(program: &Path, input: &[u8], output_limit: usize) -> (Output, Option<String>) {
    let mut relay = Command::new(env::current_exe().unwrap());
    relay.args([SWITCH, &output_limit.to_string()]).arg(program).write_stdin(input);
    let mut output = relay.output().unwrap();
    if matches!(output.status.code(), None | Some(130)) {
        // Ctrl-C ended the relay first. It is about to end this program, so start no other test.
        thread::sleep(Duration::from_secs(5));
    }
    let mut first_line = String::new();
    if !output.status.success() {
        output.stderr.as_slice().read_line(&mut first_line).unwrap();
        output.stderr.drain(..first_line.len());
    }
    (output, first_line.strip_suffix('\n').map(String::from))
}

pub fn is_asked_for() -> bool {
    env::args_os().nth(1).is_some_and(|first| first == SWITCH)
}

/// Runs the program in the empty `folder`. The limits are generous, since a test is not timed.
pub fn serve(folder: &Path) -> Result<ExitCode, Box<dyn Error>> {
    let output = env::args().nth(2).ok_or("no output limit")?.parse()?;
    let mut program = Program::given(env::args_os().skip(3).collect());
    program.invocation.folder = Some(folder.into());
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;

    let run = program.run(&[], &input, Limits { output, ..helper::LIMITS })?;
    if run.end != End::Success {
        eprintln!("{}", bad_end(&run.end));
    }
    eprint!("{}", run.stderr);
    io::stdout().write_all(&run.stdout)?;
    Ok(if run.end == End::Success { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
