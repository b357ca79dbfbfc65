//! The judge's side of a run: starts a supervisor, and stops it on Ctrl-C.

use std::collections::BTreeMap;
use std::io::{BufRead, Write};
use std::process::{self, Child, ChildStdin, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{env, fs};

use anyhow::{bail, ensure, Context, Result};
use tempfile::TempDir;

use super::supervisor::{Job, SWITCH};
use super::{system, Invocation, Limits, Run, TEMPORARY_FOLDER};

/// Each running supervisor's stdin, by process id. An interrupt drops them all, and leaves `None`.
type Pipes = Option<BTreeMap<u32, ChildStdin>>;

fn pipes() -> MutexGuard<'static, Pipes> {
    static PIPES: Mutex<Pipes> = Mutex::new(Some(BTreeMap::new()));
    PIPES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A process has one answer to Ctrl-C: the first that it asks for.
static HANDLER: Once = Once::new();

/// From now on Ctrl-C makes every run fail with [`Interrupted`], and does not kill the judge. Call
/// it before making a temporary folder, or Ctrl-C may leave that behind.
pub fn catch_interrupts() {
    HANDLER.call_once(|| system::on_interrupt(|| *pipes() = None).expect("it is the only handler"));
}

/// For the start of a test program, whose harness would go on after an [`Interrupted`]. Ctrl-C then
/// ends it, and first removes the folder that this returns, where all its temporary files will go.
pub fn exit_on_interrupt() -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    for name in TEMPORARY_FOLDER {
        env::set_var(name, folder.path());
    }
    let path = folder.path().to_owned();
    let exit = move || {
        // Once it is renamed, no child that is just starting can add to it.
        let renamed = path.with_extension("old");
        let _ = fs::rename(&path, &renamed).and_then(|()| fs::remove_dir_all(&renamed));
        process::exit(130)
    };
    HANDLER.call_once(|| system::on_interrupt(exit).expect("it is the only handler"));
    Ok(folder)
}

pub fn launch(invocation: Invocation, input: &[u8], limits: Limits) -> Result<Run> {
    catch_interrupts();
    let job = serde_json::to_string(&Job { invocation, limits, input_length: input.len() as u64 })?;
    let mut supervisor = start_supervisor()?;
    let id = supervisor.id();
    let mut pipe = supervisor.stdin.take().context("no stdin")?;
    // If this fails, the supervisor has ended, and it says why below.
    let _ = writeln!(pipe, "{job}").and_then(|()| pipe.write_all(input));
    match &mut *pipes() {
        Some(pipes) => pipes.extend([(id, pipe)]),
        None => drop(pipe),
    }
    let reply = supervisor.wait_with_output()?;
    pipes().as_mut().context(Interrupted)?.remove(&id);

    match String::from_utf8_lossy(&reply.stderr).trim() {
        _ if reply.status.success() => {}
        "" => bail!("the run's supervisor ended with {}", reply.status),
        cause => bail!("{cause}"),
    }
    parse_reply(reply.stdout)
}

/// A line of JSON, and then the program's stdout. That may be large, so it is not copied.
fn parse_reply(mut reply: Vec<u8>) -> Result<Run> {
    let mut line = String::new();
    reply.as_slice().read_line(&mut line)?;
    reply.drain(..line.len());
    Ok(Run { stdout: reply, ..serde_json::from_str(&line)? })
}

/// One starts at a time, because on macOS a child can inherit a pipe that is just being made.
fn start_supervisor() -> Result<Child> {
    let pipes = pipes();
    ensure!(pipes.is_some(), Interrupted);
    let mut command = system::this_program()?;
    command.env(SWITCH, "1").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    Ok(command.spawn()?)
}

/// The error that unwinds the judge after Ctrl-C, so that its temporary folders are removed.
#[derive(Debug, derive_more::Display, derive_more::Error)]
pub struct Interrupted;
