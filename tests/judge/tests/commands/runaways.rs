//! How a submission's `#[test]`s stop it. `crate_tests` has the same for its fixtures.

#[path = "../../../support/watch.rs"]
mod watch;

use std::env;
use std::process::{Command, Output};
use std::time::Duration;

use crate::mock;

tests![
    a_flood_on_either_stream_is_stopped_at_its_limit,
    output_may_reach_the_limit_but_not_pass_it,
    a_hang_is_stopped_though_its_input_is_unread,
];

const MINUTE: Duration = Duration::from_secs(60);

fn run(script: &str, input: &[u8], patience: Duration) -> (Output, Option<String>) {
    let child =
        watch::start(Command::new(env::current_exe().unwrap()).args([mock::SWITCH, script]));
    watch::watch(child, input, 1 << 16, patience)
}

fn a_flood_on_either_stream_is_stopped_at_its_limit() {
    for script in ["flood", "flood-stderr"] {
        let (output, stopped) = run(script, b"", MINUTE);
        assert_eq!(stopped.unwrap(), "The program printed more than 64 KiB, so it was stopped.");
        assert_eq!(output.stdout.len() + output.stderr.len(), 64 << 10);
    }
}

fn output_may_reach_the_limit_but_not_pass_it() {
    let (output, stopped) = run("echo", &[b'x'; 1 << 16], MINUTE);
    assert_eq!((output.status.code(), output.stdout.len(), stopped), (Some(0), 1 << 16, None));
    assert!(run("echo", &[b'x'; (1 << 16) + 1], MINUTE).1.is_some());
}

fn a_hang_is_stopped_though_its_input_is_unread() {
    let (_, stopped) = run(mock::HANG_UNREAD, &vec![b'1'; 1 << 20], Duration::from_millis(100));
    assert_eq!(stopped.unwrap(), "The program had not ended after 100ms, so it was stopped.");
}
