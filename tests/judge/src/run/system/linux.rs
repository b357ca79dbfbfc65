//! Lists and measures processes through `/proc`, which tells more than the portable way.

use std::time::Duration;

use procfs::process::{all_processes, Process};

use super::Sample;

/// A thread that waits for a core is seen to be runnable, so there is no need to guess.
pub const LONGEST_WAIT_FOR_CPU: Duration = Duration::ZERO;

pub fn parents_and_children() -> Vec<(u32, u32)> {
    let all = all_processes().into_iter().flatten().flatten();
    all.filter_map(|process| process.stat().ok())
        .map(|it| (it.ppid as u32, it.pid as u32))
        .collect()
}

/// A process's time includes that of the children it has waited for. With parents read first, a
/// child that ends meanwhile is never counted twice.
pub fn sample(ids: &[u32]) -> Sample {
    let mut sum = Sample::default();
    for process in ids.iter().filter_map(|&id| Process::new(id as i32).ok()) {
        let Ok(stat) = process.stat() else { continue };
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        sum.usage.time += Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
        let share = if ids.len() > 1 { proportional_set_size(&process) } else { None };
        sum.usage.memory += share.unwrap_or(stat.rss * procfs::page_size());
        let mut threads = process.tasks().into_iter().flatten().flatten();
        sum.runnable |= threads.any(|thread| thread.stat().is_ok_and(|it| it.state == 'R'));
    }
    sum
}

/// Resident memory, with each shared page divided among those who share it. It is slower to read.
fn proportional_set_size(process: &Process) -> Option<u64> {
    match process.smaps_rollup() {
        Ok(total) => total.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied(),
        // It has ended since, and its pages are now the others'.
        Err(_) if process.stat().map_or(true, |it| it.rss == 0) => Some(0),
        Err(_) => None,
    }
}
