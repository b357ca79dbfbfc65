//! What the runner needs from the operating system.
//!
//! | | Linux | macOS | Windows |
//! | --- | --- | --- | --- |
//! | Starts and kills a run's processes, as a `Group` | `unix` | `unix` | `windows` |
//! | Lists and measures processes | `linux` | `portable` | `portable` |

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod control;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod processes;

use std::time::Duration;

pub use self::control::{give_stack, on_interrupt, stack_cap, this_program, Group};
pub use self::processes::LONGEST_WAIT_FOR_CPU;
use super::Usage;

/// How long a program may wait before it first runs. macOS scans a new binary at its first launch.
pub const LONGEST_LAUNCH: Duration =
    if cfg!(target_os = "macos") { Duration::from_secs(10) } else { LONGEST_WAIT_FOR_CPU };

/// The sum over some processes, at one moment.
#[derive(Default)]
pub struct Sample {
    pub usage: Usage,
    /// Whether any is known to be running, or waiting for a core or for the supervisor.
    pub runnable: bool,
}
