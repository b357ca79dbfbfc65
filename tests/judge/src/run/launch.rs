//! The judge's side of a run: starts a warden, and passes Ctrl-C on to it.

use std::fs::File;
use std::io::{Seek, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Output, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use anyhow::{ensure, Result};
use nix::sys::signal::{kill, Signal};
use nix::unistd::Pid;

use super::{warden, Interrupted, Job, Run};

struct State {
    interrupted: bool,
    warden: Option<Pid>,
}

fn state() -> MutexGuard<'static, State> {
    static STATE: Mutex<State> = Mutex::new(State { interrupted: false, warden: None });
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn interrupt() {
    let mut state: MutexGuard<State> = state();
    state.interrupted = true;
    if let Some(warden) = state.warden {
        let _ = kill(warden, Signal::SIGTERM);
    }
}

pub(super) fn launch(job: &Job, input: &[u8]) -> Result<Run> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| ctrlc::set_handler(interrupt).expect("no other handler is set"));

    // A file, unlike a pipe, does not wait for a program that never reads.
    let mut stdin: File = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let output: Output = start_warden(job, stdin)?.wait_with_output()?;

    let mut state: MutexGuard<State> = state();
    state.warden = None;
    ensure!(!state.interrupted, Interrupted);
    ensure!(
        output.status.success(),
        "{}",
        match String::from_utf8_lossy(&output.stderr).trim() {
            "" => format!("the run's supervisor ended with {}", output.status),
            cause => cause.trim_start_matches("error: ").to_owned(),
        }
    );
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// The warden gets its own process group, so that it lives to clean up if the judge's is killed.
fn start_warden(job: &Job, stdin: File) -> Result<Child> {
    let mut state: MutexGuard<State> = state();
    ensure!(!state.interrupted, Interrupted);
    let warden: Child = Command::new("/proc/self/exe")
        .env(warden::JOB, serde_json::to_string(job)?)
        .process_group(0)
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    state.warden = Some(Pid::from_raw(warden.id() as i32));
    Ok(warden)
}
