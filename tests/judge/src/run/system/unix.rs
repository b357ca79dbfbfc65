//! A run's processes on Linux and macOS: a process group, and all the supervisor's descendants.

use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::time::Duration;
use std::{env, thread};

use anyhow::Result;
use itertools::Itertools;
use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource, UsageWho};
use nix::sys::signal::{kill, killpg, signal, SigHandler, Signal};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{waitpid, WaitPidFlag, WaitStatus};
use nix::unistd::Pid;

use super::{processes, Sample, Usage};

/// Every thread reserves a stack of the same size, so it cannot grow with just any memory limit.
const MAX_STACK: u64 = 1 << 30;
const MAX_RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// Calls `handler` on SIGINT and SIGTERM, and on SIGHUP unless `nohup` has had it ignored.
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> Result<()> {
    // SAFETY: this installs no handler, and the one that it returns is never called.
    let ignore_hang_up = || unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) };
    let was_ignored = matches!(ignore_hang_up()?, SigHandler::SigIgn);
    ctrlc::set_handler(handler)?;
    if was_ignored {
        ignore_hang_up()?;
    }
    Ok(())
}

/// It gets its own process group, so that it lives to clean up if the judge's is killed. The path
/// on Linux works even if Cargo has rebuilt the judge since.
pub fn this_program() -> Result<Command> {
    let path =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
    let mut command = Command::new(path);
    command.process_group(0);
    Ok(command)
}

/// Lets the program's stack grow to `bytes`, or as near as the system allows.
pub fn give_stack(command: &mut Command, bytes: u64) -> Result<()> {
    let ceiling = getrlimit(Resource::RLIMIT_STACK)?.1;
    let stack = bytes.min(ceiling).min(MAX_STACK);
    // SAFETY: between fork and exec this makes one system call, with no allocation or lock.
    unsafe {
        command.pre_exec(move || {
            // macOS may refuse. For a source that the judge builds, the linker sets the size too.
            let _ = setrlimit(Resource::RLIMIT_STACK, stack, ceiling);
            Ok(())
        });
    }
    Ok(())
}

/// On Linux, the hard limit, if it keeps [`give_stack`] from giving all that it should for `bytes`.
/// macOS always has a low one, and there the linker sets the size.
pub fn stack_cap(bytes: u64) -> Option<u64> {
    let ceiling = getrlimit(Resource::RLIMIT_STACK).ok()?.1;
    (cfg!(target_os = "linux") && ceiling < bytes.min(MAX_STACK)).then_some(ceiling)
}

pub struct Group {
    leader: Pid,
}

impl Group {
    pub fn spawn(mut command: Command, stack: u64) -> Result<(Group, Child)> {
        // Orphans become the supervisor's children, so that none can escape.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        give_stack(&mut command, stack)?;
        // Linux ignores a limit of 0 if dumps are piped to a handler, but stops them all at 1.
        let core = getrlimit(Resource::RLIMIT_CORE)?.1.min(cfg!(target_os = "linux").into());
        // SAFETY: between fork and exec this makes one system call, with no allocation or lock.
        // The hook also rules out vfork, which would pass all of the supervisor's peak memory on.
        unsafe {
            command.pre_exec(move || Ok(setrlimit(Resource::RLIMIT_CORE, core, core)?));
        }
        let child = command.process_group(0).spawn()?;
        Ok((Group { leader: Pid::from_raw(child.id() as i32) }, child))
    }

    pub fn sample(&self) -> Sample {
        processes::sample(&descendants())
    }

    pub fn kill(&mut self) {
        for id in descendants() {
            let _ = kill(Pid::from_raw(id as i32), Signal::SIGKILL);
        }
        let _ = killpg(self.leader, Signal::SIGKILL);
    }

    /// Kills and collects all that is left. The kernel's peak memory is that of the largest single
    /// process, and is exact however briefly it lasted.
    pub fn finish(mut self, _ended: &Child) -> Result<Usage> {
        let _ = killpg(self.leader, Signal::SIGKILL);
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                self.kill();
                thread::sleep(Duration::from_millis(1));
            }
        }
        let total = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let time = (total.user_time() + total.system_time()).num_microseconds() as u64;
        Ok(Usage {
            time: Duration::from_micros(time),
            memory: total.max_rss() as u64 * MAX_RSS_UNIT,
        })
    }
}

/// Parents come before their children.
fn descendants() -> Vec<u32> {
    let mut children = processes::parents_and_children().into_iter().into_group_map();
    let mut found = children.remove(&process::id()).unwrap_or_default();
    let mut next = 0;
    while let Some(parent) = found.get(next) {
        found.extend(children.remove(parent).unwrap_or_default());
        next += 1;
    }
    found
}
