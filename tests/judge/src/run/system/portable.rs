//! Lists and measures processes on macOS and Windows.

use std::time::Duration;

use itertools::Itertools;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Sample;

/// Waiting for a core looks the same as sleeping here, so only a longer pause counts as idle.
pub const LONGEST_WAIT_FOR_CPU: Duration = Duration::from_millis(500);

#[cfg(unix)]
pub fn parents_and_children() -> Vec<(u32, u32)> {
    let all = refreshed(ProcessesToUpdate::All, ProcessRefreshKind::nothing());
    let children = all.processes().values();
    children.filter_map(|child| Some((child.parent()?.as_u32(), child.pid().as_u32()))).collect()
}

pub fn sample(ids: &[u32]) -> Sample {
    let ids = ids.iter().copied().map(Pid::from_u32).collect_vec();
    let details = ProcessRefreshKind::nothing().with_cpu().with_memory();
    let mut sum = Sample::default();
    for process in refreshed(ProcessesToUpdate::Some(&ids), details).processes().values() {
        sum.usage.time += Duration::from_millis(process.accumulated_cpu_time());
        sum.usage.memory += process.memory();
    }
    sum
}

fn refreshed(which: ProcessesToUpdate, details: ProcessRefreshKind) -> System {
    let mut system = System::new();
    system.refresh_processes_specifics(which, true, details);
    system
}
