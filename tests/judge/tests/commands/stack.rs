//! For tests of deep recursion, which must hold whatever this machine's limits on the stack are.

use std::process::Command;

use judge::run::stack_cap;

/// A function that takes about 1 KiB of stack for each level.
pub const RUST_DIVE: &str = "fn dive(depth: u32) {
    let frame = [0_u8; 1024];
    if depth > 0 { dive(depth - 1) }
    std::hint::black_box(&frame);
}";

/// How many KiB of stack to take: as many as `wanted`, or else half of what a hard limit allows.
pub fn depth(wanted: u64) -> u64 {
    stack_cap(2 * wanted * 1024).map_or(wanted, |bytes| bytes / 2 / 1024)
}

/// On Unix the command starts with a soft limit of 2 MiB, so a deep run passes only if that is raised.
pub fn with_small_stack(command: Command) -> Command {
    if !cfg!(unix) {
        return command;
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -Ss 2048 && exec "$0" "$@""#]);
    shell.arg(command.get_program()).args(command.get_args());
    shell.current_dir(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell
}
