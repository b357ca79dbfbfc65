//! The warden: a fresh copy of the judge that supervises one run, and prints the result as JSON.
//!
//! It is a process of its own for three reasons. Linux starts a child's peak memory at what it
//! inherits, and a fresh process has next to nothing. It adopts every orphan of the program, so
//! none escapes. And it is told when the judge dies, even by SIGKILL.

use std::collections::HashMap;
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use itertools::Itertools;
use nix::sys::prctl;
use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource, UsageWho};
use nix::sys::signal::{kill, killpg, Signal};
use nix::sys::wait::{waitpid, WaitPidFlag, WaitStatus};
use nix::unistd::{getpid, Pid};
use procfs::process::{Process, Stat};

use super::{End, Job, Limits, Run, MAX_OUTPUT};

/// The environment variable that turns the judge into a warden, and holds its job.
pub const JOB: &str = "JUDGE_WARDEN_JOB";
const POLL: Duration = Duration::from_millis(10);

pub fn serve(job: &str) -> Result<()> {
    let run: Run = supervise(&serde_json::from_str(job)?)?;
    Ok(serde_json::to_writer(io::BufWriter::new(io::stdout()), &run)?)
}

fn supervise(job: &Job) -> Result<Run> {
    let (sender, ends): (Sender<End>, Receiver<End>) = mpsc::channel();
    let (on_signal, on_flood): (Sender<End>, Sender<End>) = (sender.clone(), sender.clone());
    ctrlc::set_handler(move || drop(on_signal.send(End::Failure("a signal to the judge".into()))))?;
    prctl::set_child_subreaper(true)?;
    prctl::set_pdeathsig(Signal::SIGTERM)?;

    let start: Instant = Instant::now();
    let mut child: Child =
        spawn(job).with_context(|| format!("cannot run {:?}", job.command[0]))?;
    let program: Pid = Pid::from_raw(child.id() as i32);
    let stdout: JoinHandle<Vec<u8>> =
        capture(child.stdout.take().context("no stdout")?, Some(on_flood));
    let stderr: JoinHandle<Vec<u8>> = capture(child.stderr.take().context("no stderr")?, None);
    let waiter: JoinHandle<Duration> = thread::spawn(move || {
        let _ = sender.send(ending(child.wait()));
        start.elapsed()
    });

    let (mut end, sampled): (End, u64) = watch(&ends, start, job.limits);
    let _ = killpg(program, Signal::SIGKILL);
    if end != End::Success {
        kill_descendants();
    }
    let time: Duration = waiter.join().expect("waiting does not panic");
    reap_all();

    // The kernel's own peak is exact for one process, however briefly it lasted.
    let memory: u64 = sampled.max(getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as u64 * 1024);
    let [stdout, stderr]: [Vec<u8>; 2] =
        [stdout, stderr].map(|pipe: JoinHandle<Vec<u8>>| pipe.join().unwrap_or_default());
    if memory > job.limits.memory {
        end = End::OutOfMemory;
    } else if stdout.len() > MAX_OUTPUT {
        end = End::TooMuchOutput;
    } else if time > job.limits.time {
        end = End::OutOfTime;
    }
    Ok(Run { end, time, memory, stdout, stderr })
}

fn spawn(job: &Job) -> Result<Child> {
    let mut command: Command = Command::new(&job.command[0]);
    command
        .args(&job.command[1..])
        .env_remove(JOB)
        .process_group(0)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }
    let ceiling: u64 = getrlimit(Resource::RLIMIT_STACK)?.1;
    let stack: u64 = job.limits.memory.min(ceiling);
    // SAFETY: between fork and exec this makes two system calls, and neither allocates nor locks.
    // The hook also rules out vfork, which would pass all of the warden's peak memory on.
    unsafe {
        command.pre_exec(move || {
            setrlimit(Resource::RLIMIT_STACK, stack, ceiling)?;
            Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
        });
    }
    Ok(command.spawn()?)
}

/// Keeps the start of what comes down a pipe, and throws the rest away.
fn capture(
    mut pipe: impl Read + Send + 'static,
    on_flood: Option<Sender<End>>,
) -> JoinHandle<Vec<u8>> {
    thread::spawn(move || {
        let mut kept: Vec<u8> = Vec::new();
        let _ = pipe.by_ref().take(MAX_OUTPUT as u64 + 1).read_to_end(&mut kept);
        if let Some(sender) = on_flood.filter(|_: &Sender<End>| kept.len() > MAX_OUTPUT) {
            let _ = sender.send(End::TooMuchOutput);
        }
        let _ = io::copy(&mut pipe, &mut io::sink());
        kept
    })
}

fn ending(status: io::Result<ExitStatus>) -> End {
    match status {
        Ok(status) if status.success() => End::Success,
        Ok(status) => End::Failure(status.to_string()),
        Err(error) => End::Failure(error.to_string()),
    }
}

/// Waits for an end or a broken limit. Also returns the most memory seen in all processes at once.
fn watch(ends: &Receiver<End>, start: Instant, limits: Limits) -> (End, u64) {
    let mut peak: u64 = 0;
    loop {
        if let Ok(end) = ends.recv_timeout(POLL) {
            return (end, peak);
        }
        let pages: u64 = descendants().iter().map(|process: &Stat| process.rss).sum();
        peak = peak.max(pages * procfs::page_size());
        if peak > limits.memory {
            return (End::OutOfMemory, peak);
        }
        if start.elapsed() > limits.time {
            return (End::OutOfTime, peak);
        }
    }
}

/// Kills and collects until the warden has no child left.
fn reap_all() {
    while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
        if status == WaitStatus::StillAlive {
            kill_descendants();
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn kill_descendants() {
    for process in descendants() {
        let _ = kill(Pid::from_raw(process.pid), Signal::SIGKILL);
    }
}

fn descendants() -> Vec<Stat> {
    let mut children: HashMap<i32, Vec<Stat>> = procfs::process::all_processes()
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|process: Process| process.stat().ok())
        .into_group_map_by(|process: &Stat| process.ppid);
    let mut found: Vec<Stat> = children.remove(&getpid().as_raw()).unwrap_or_default();
    let mut next: usize = 0;
    while let Some(parent) = found.get(next) {
        found.extend(children.remove(&parent.pid).unwrap_or_default());
        next += 1;
    }
    found
}
