//! A run's processes on Windows: a job object, which kills them all when its handle closes.

use std::env;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::{ensure, Result};
use itertools::Itertools;
use wait_timeout::ChildExt;
use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};

use super::{processes, Sample, Usage};

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const SEM_FAILCRITICALERRORS: u32 = 1;
const SEM_NOGPFAULTERRORBOX: u32 = 2;

// SAFETY: this is its signature in kernel32, and it takes any flags.
unsafe extern "system" {
    safe fn SetErrorMode(mode: u32) -> u32;
}

pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> Result<()> {
    Ok(ctrlc::set_handler(handler)?)
}

/// It gets its own process group, so that Ctrl-C reaches only the judge, which then stops the run.
pub fn this_program() -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    Ok(command)
}

/// Does nothing, since here the stack's size is fixed when a program is linked.
pub fn give_stack(_command: &mut Command, _bytes: u64) -> Result<()> {
    Ok(())
}

/// There is no such limit here.
pub fn stack_cap(_bytes: u64) -> Option<u64> {
    None
}

pub struct Group {
    /// `None` once it is killed.
    job: Option<Job>,
    /// The job's CPU time when it was killed.
    time: Duration,
}

impl Group {
    /// The stack's size is fixed when a program is linked.
    pub fn spawn(mut command: Command, _stack: u64) -> Result<(Group, Child)> {
        let new_job =
            || Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        // The program runs for a moment before it joins its job. Whatever it starts by then is in
        // this outer job, which stays open until the supervisor exits.
        let outer = new_job()?;
        outer.assign_current_process()?;
        outer.into_handle();

        // The program inherits this. Error Reporting would hold a crash until it looked idle.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        let job = new_job()?;
        let mut child = command.spawn()?;
        // One that has ended, or is just ending, cannot join.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
            ensure!(child.wait_timeout(Duration::from_secs(1))?.is_some(), error);
        }
        Ok((Group { job: Some(job), time: Duration::ZERO }, child))
    }

    pub fn sample(&self) -> Sample {
        let ids = self.job.iter().flat_map(|job| job.query_process_id_list().unwrap_or_default());
        let ids = ids.map(|id| id as u32).collect_vec();
        let mut sample = processes::sample(&ids);
        sample.usage.time = sample.usage.time.max(self.time());
        sample
    }

    pub fn kill(&mut self) {
        self.time = self.time();
        self.job = None;
    }

    /// Kills all that is left. The peak memory is that of the program's first process.
    pub fn finish(mut self, ended: &Child) -> Result<Usage> {
        self.kill();
        let counters = get_process_memory_info(ended.as_raw_handle() as isize);
        Ok(Usage {
            time: self.time,
            memory: counters.map_or(0, |found| found.peak_working_set_size as u64),
        })
    }

    /// It includes the processes that have ended.
    fn time(&self) -> Duration {
        let total = self.job.as_ref().and_then(|job| job.query_basic_and_io_accounting_info().ok());
        total.map_or(self.time, |total| total.total_user_time + total.total_kernel_time)
    }
}
