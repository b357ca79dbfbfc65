//! Programs that misbehave neither hang the judge nor outlive it.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use nix::sys::signal::{kill, Signal};
use nix::unistd::Pid;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::verdicts::{one_case, source, test_cases};
use crate::{any_problem, stdout, JUDGE};

/// Starts a child and a daemon in a session of its own, and writes all three ids to `pids`.
const FAMILY: &str = "sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! > new; mv new pids";

fn all_gone(folder: &Path) -> bool {
    let pids = fs::read_to_string(folder.join("pids")).unwrap();
    pids.split_whitespace().all(|pid| !Path::new("/proc").join(pid).exists())
}

fn eventually(condition: impl Fn() -> bool) {
    assert!((0..6000).any(|_| condition() || {
        thread::sleep(Duration::from_millis(10));
        false
    }));
}

#[test]
fn a_loop_or_a_sleep_gets_tle() {
    for script in
        ["while :; do :; done", "sleep 600", "trap '' TERM; exec >&- 2>&-; sleep 600", "yes >&2"]
    {
        test_cases(one_case().path(), &["--time-limit", "0.1", "--", "sh", "-c", script])
            .assert()
            .code(1)
            .stdout(starts_with("TLE "));
    }
}

#[test]
fn a_flood_gets_a_short_wa() {
    let run = test_cases(one_case().path(), &["--time-limit", "600", "--", "yes"]).assert().code(1);
    assert!(stdout(&run.stdout(starts_with("WA ").and(contains("more than 64 KiB")))).len() < 2000);
}

#[test]
fn eating_memory_gets_mle() {
    let text = "fn main() { for _ in 0..1024 { std::hint::black_box(vec![1_u8; 1 << 20].leak()); } loop { std::thread::park() } }";
    source("a.rs", text).code(1).stdout(starts_with("MLE "));
}

#[test]
fn deep_recursion_gets_a_large_stack() {
    let text = r#"
        fn dive(depth: u32) {
            let frame = [0_u8; 1024];
            if depth > 0 { dive(depth - 1) }
            std::hint::black_box(&frame);
        }
        fn main() { dive(60_000); println!("1\n2"); }"#;
    source("a.rs", text).code(0);
}

#[test]
fn peak_memory_is_the_programs_own() {
    // The judge holds this answer in memory while the program runs.
    let cases = one_case();
    fs::write(cases.path().join("it's $one.out"), " ".repeat(130 << 20)).unwrap();
    test_cases(cases.path(), &["--", "true"]).assert().code(0);
}

#[test]
fn children_are_gone_after_a_run() {
    let cases = one_case();
    let script = format!(r"{FAMILY}; printf '1\n2\n'");
    test_cases(cases.path(), &["--time-limit", "600", "--", "sh", "-c", &script])
        .current_dir(&cases)
        .assert()
        .code(0);
    assert!(all_gone(cases.path()));
}

#[test]
fn children_are_gone_after_ctrl_c_or_a_kill() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGKILL] {
        let folder = tempfile::tempdir().unwrap();
        let mut judge = Command::new(JUDGE)
            .args([
                "test",
                &any_problem(),
                "--time-limit",
                "600",
                "--",
                "sh",
                "-c",
                &format!("{FAMILY}; wait"),
            ])
            .current_dir(&folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        eventually(|| folder.path().join("pids").exists());
        kill(Pid::from_raw(judge.id() as i32), signal).unwrap();
        assert_eq!(judge.wait().unwrap().code(), (signal != Signal::SIGKILL).then_some(130));
        eventually(|| all_gone(folder.path()));
    }
}
