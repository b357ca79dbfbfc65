//! The supervisor: a fresh copy of the judge that watches one run.
//!
//! It reads a job as a line of JSON, and then the input. It writes the run as a line of JSON, and
//! then the program's stdout. If its stdin closes first, the judge was interrupted or killed, and
//! the run is stopped.
//!
//! It is a process of its own for three reasons. Linux starts a child's peak memory at what it
//! inherits, and a fresh process has next to nothing. All its descendants belong to the run, so it
//! can count and kill them. And it outlives a judge that is killed.

use std::fs::File;
use std::io::{self, BufRead, Read, Seek, Write};
use std::process::{self, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};

use super::capture::Capture;
use super::system::{self, Group, LONGEST_LAUNCH, LONGEST_WAIT_FOR_CPU};
use super::{End, Invocation, Limits, Run, Usage};
use crate::text::{keep_ends, tell};

/// The environment variable that turns the judge into a supervisor.
pub(super) const SWITCH: &str = "JUDGE_SUPERVISOR";
const POLL: Duration = Duration::from_millis(10);
/// However short the time limit is, a program may need this long to load from disk.
const LEAST_IDLE_LIMIT: Duration = Duration::from_millis(500);

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub invocation: Invocation,
    pub limits: Limits,
    pub input_length: u64,
}

/// Any program that starts runs calls this first, since its supervisors are copies of itself.
pub fn serve_if_asked() {
    if env::var_os(SWITCH).is_some() {
        let served = serve().inspect_err(|error| tell(format_args!("{error:#}")));
        process::exit(served.is_err().into());
    }
}

fn serve() -> Result<()> {
    let (job, input) = receive()?;
    let (sender, ends) = mpsc::channel();
    let stopper = sender.clone();
    let stop = move || _ = stopper.send(End::Failure("a signal to the judge".into()));
    system::on_interrupt(stop.clone())?;
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        stop();
    });

    let run = supervise(&job, input, sender, &ends)?;
    let mut out = io::stdout();
    writeln!(out, "{}", serde_json::to_string(&run)?)?;
    out.write_all(&run.stdout)?;
    Ok(out.flush()?)
}

/// The input goes into a file, which, unlike a pipe, does not wait for a program that never reads.
fn receive() -> Result<(Job, File)> {
    let mut stdin = io::stdin().lock();
    let mut line = String::new();
    stdin.read_line(&mut line)?;
    let job: Job = serde_json::from_str(&line)?;
    let mut input = tempfile::tempfile()?;
    let length = io::copy(&mut stdin.take(job.input_length), &mut input)?;
    ensure!(length == job.input_length, "the input was cut short");
    input.rewind()?;
    Ok((job, input))
}

fn supervise(job: &Job, input: File, sender: Sender<End>, ends: &Receiver<End>) -> Result<Run> {
    let limits = job.limits;
    let mut command = job.invocation.command();
    command.env_remove(SWITCH).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let (mut group, mut child) = Group::spawn(command, limits.memory)
        .with_context(|| format!("cannot run {:?}", job.invocation.words[0]))?;

    let on_flood = sender.clone();
    let stdout = Capture::start(child.stdout.take().context("no stdout")?, move |kept| {
        if kept.len() > limits.output {
            kept.truncate(limits.output + 1);
            let _ = on_flood.send(End::TooMuchOutput { limit: limits.output });
        }
    });
    let stderr = Capture::start(child.stderr.take().context("no stderr")?, keep_ends);
    let waiter = thread::spawn(move || {
        let status = child.wait().expect("it is our child");
        let end = if status.success() { End::Success } else { End::Failure(status.to_string()) };
        let _ = sender.send(end);
        (child, status.code(), start.elapsed())
    });

    let (mut end, sampled) = watch(&group, ends, limits);
    if end != End::Success {
        group.kill();
    }
    let (child, exit_code, elapsed) = waiter.join().expect("waiting does not panic");
    let usage = group.finish(&child)?.max(sampled);
    let stdout = stdout.finish();
    let stderr = String::from_utf8_lossy(&stderr.finish()).into();
    // A program can break a limit and end before the next sample.
    if usage.memory > limits.memory {
        end = End::OutOfMemory;
    } else if stdout.len() > limits.output {
        end = End::TooMuchOutput { limit: limits.output };
    } else if usage.time > limits.time {
        end = End::OutOfTime;
    }
    Ok(Run { end, exit_code, usage, elapsed, stdout, stderr })
}

/// Waits for an end or a broken limit. Also returns the most that the samples showed.
fn watch(group: &Group, ends: &Receiver<End>, limits: Limits) -> (End, Usage) {
    let (mut most, mut last) = (Usage::default(), Usage::default());
    let mut idle = Duration::ZERO;
    let mut last_active = Instant::now();
    loop {
        let start = Instant::now();
        if let Ok(end) = ends.recv_timeout(POLL) {
            return (end, most);
        }
        let system::Sample { usage, runnable } = group.sample();
        // Processes are read one by one, so a page can count twice as one starts or ends. Memory
        // counts only if two samples in a row show it.
        most = most.max(Usage { memory: usage.memory.min(last.memory), ..usage });
        let excused = if usage.time.is_zero() { LONGEST_LAUNCH } else { LONGEST_WAIT_FOR_CPU };
        if runnable || usage.time != last.time {
            last_active = Instant::now();
        } else if last_active.elapsed() > excused {
            idle += start.elapsed();
        }
        last = usage;
        if most.memory > limits.memory {
            return (End::OutOfMemory, most);
        } else if most.time > limits.time {
            return (End::OutOfTime, most);
        } else if idle > limits.time.max(LEAST_IDLE_LIMIT) {
            return (End::Idle, most);
        }
    }
}
