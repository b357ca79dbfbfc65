//! Lists and measures processes through `/proc`, which tells more than the portable way.

use std::time::Duration;
use std::{fs, process};

use nix::unistd::{sysconf, SysconfVar};

use super::Sample;

/// A thread that waits for a core is seen to be runnable, so there is no need to guess.
pub const LONGEST_WAIT_FOR_CPU: Duration = Duration::ZERO;

pub fn parents_and_children() -> Vec<(u32, u32)> {
    ids_in("/proc")
        .filter_map(|id| Some((Stat::read(&format!("/proc/{id}"))?.parent, id)))
        .collect()
}

/// A process's time includes that of the children it has waited for. With parents read first, a
/// child that ends meanwhile is never counted twice.
pub fn sample(ids: &[u32]) -> Sample {
    let setting = |name| sysconf(name).ok().flatten().expect("Linux has it") as u64;
    let mut sum = Sample::default();
    for folder in ids.iter().map(|id| format!("/proc/{id}")) {
        // The share is read first, so that a process that ends meanwhile has no pages either way.
        let share = if ids.len() > 1 { proportional_set_size(&folder) } else { None };
        let Some(stat) = Stat::read(&folder) else { continue };
        sum.usage.time += Duration::from_millis(1000 * stat.ticks / setting(SysconfVar::CLK_TCK));
        sum.usage.memory += share.unwrap_or(stat.pages * setting(SysconfVar::PAGE_SIZE));
        sum.runnable |= has_runnable_thread(&folder);
    }
    // A program whose pipe is full waits for the supervisor's readers, and is not idle.
    sum.runnable = sum.runnable || has_runnable_thread("/proc/self");
    sum
}

/// The supervisor's main thread takes the samples, so it does not count.
fn has_runnable_thread(folder: &str) -> bool {
    let threads = format!("{folder}/task");
    let others = ids_in(&threads).filter(|&id| id != process::id());
    others.filter_map(|id| Stat::read(&format!("{threads}/{id}"))).any(|thread| thread.runnable)
}

fn ids_in(folder: &str) -> impl Iterator<Item = u32> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// Resident bytes, with each shared page divided among those who share it. It is slower to read.
fn proportional_set_size(folder: &str) -> Option<u64> {
    let text = fs::read_to_string(format!("{folder}/smaps_rollup")).ok()?;
    let kib: u64 = text.split_once("\nPss:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib << 10)
}

struct Stat {
    runnable: bool,
    parent: u32,
    ticks: u64,
    pages: u64,
}

impl Stat {
    /// Fields are numbered as in proc_pid_stat(5). The second is a name in brackets, which may hold
    /// any bytes.
    fn read(folder: &str) -> Option<Stat> {
        let bytes = fs::read(format!("{folder}/stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let fields = Vec::from_iter(text.rsplit_once(") ")?.1.splitn(23, ' '));
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Stat {
            runnable: fields[0] == "R",
            parent: field(4)? as u32,
            ticks: (14..=17).map(field).sum::<Option<_>>()?,
            pages: field(24)?,
        })
    }
}
