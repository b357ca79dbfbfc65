//! Nothing outlives a run: no process, and no temporary file.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};
use std::thread;

use assert_cmd::assert::OutputAssertExt;
use assert_cmd::cargo::cargo_bin;

use crate::helpers::{eventually, Folder};
use crate::mock::RIGHT;

tests![
    children_die_when_a_run_ends,
    children_die_when_the_judge_is_killed,
    a_daemon_dies_too["linux"],
    a_signal_stops_the_run_with_exit_code_130["unix"],
    the_judge_survives_a_hang_up_under_nohup["unix"],
    an_interrupted_build_leaves_no_files["unix", "g++"],
];

const LONG_TEST: [&str; 6] = ["test", "castle", "--cases", ".", "--time-limit", "600"];

/// The mock's child holds this lock for as long as it lives.
fn child_is_dead(folder: &Folder) -> bool {
    File::options().write(true).open(folder.path().join("lock")).unwrap().try_lock().is_ok()
}

/// A judge whose solution has started a child, and waits for ever.
fn judge_with_family(folder: &Folder) -> Child {
    let mut command = folder.command(&[&LONG_TEST[..], &["MOCK", "child:sleep", "sleep"]].concat());
    let judge = command.stdout(Stdio::null()).spawn().unwrap();
    eventually(|| folder.path().join("locked").exists());
    assert!(!child_is_dead(folder));
    judge
}

fn signal(name: &str, process: &Child) {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", process.id())]).assert().success();
}

fn children_die_when_a_run_ends() {
    for (limit, ending, code) in [("60", RIGHT, 0), ("60", "exit:1", 1), ("1", "spin", 1)] {
        let folder = Folder::with_case();
        folder.test(&["--time-limit", limit, "MOCK", "child:sleep", ending]).code(code);
        eventually(|| child_is_dead(&folder));
    }
}

fn children_die_when_the_judge_is_killed() {
    let folder = Folder::with_case();
    let mut judge = judge_with_family(&folder);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    eventually(|| child_is_dead(&folder));
}

fn a_daemon_dies_too() {
    let script = "(setsid sleep 600 & echo $! > new); mv new pid; $0";
    for (ending, kill) in [("true", false), ("sleep 600", true)] {
        let folder = Folder::with_case();
        let mut command =
            folder.command(&[&LONG_TEST[..], &["--", "sh", "-c", script, ending]].concat());
        let mut judge = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        eventually(|| folder.path().join("pid").exists());
        let is_gone = || fs::metadata(format!("/proc/{}", folder.read("pid").trim())).is_err();
        if kill {
            judge.kill().unwrap();
            eventually(is_gone);
        }
        judge.wait().unwrap();
        assert!(is_gone());
    }
}

fn a_signal_stops_the_run_with_exit_code_130() {
    for name in ["INT", "TERM"] {
        let folder = Folder::with_case();
        let mut judge = judge_with_family(&folder);
        signal(name, &judge);
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        eventually(|| child_is_dead(&folder));
    }
}

fn the_judge_survives_a_hang_up_under_nohup() {
    let folder = Folder::with_case();
    let script = "touch started; until [ -e go ]; do sleep 0.05; done; echo 1 2";
    let mut nohup = Command::new("nohup");
    nohup.arg(cargo_bin("judge")).args(LONG_TEST).args(["--", "sh", "-c", script]);
    nohup.current_dir(folder.path()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut judge = nohup.spawn().unwrap();
    eventually(|| folder.path().join("started").exists());
    signal("HUP", &judge);
    folder.write("go", "");
    assert!(judge.wait().unwrap().success());
}

fn an_interrupted_build_leaves_no_files() {
    // The compiler waits for ever to include a pipe, after it has made its temporary files.
    let (folder, temporary) = (Folder::with_case(), Folder::empty());
    let pipe = folder.write("a.cpp", "#include <pipe>\n").path().join("pipe");
    Command::new("mkfifo").arg(&pipe).assert().success();
    let mut command =
        folder.command(&[&LONG_TEST[..], &["a.cpp", "--build-flags", "-I."]].concat());
    let mut judge = command.env("TMPDIR", temporary.path()).spawn().unwrap();
    // Opening the pipe waits until the compiler opens it too, which a missing compiler never does.
    let opening = thread::spawn(|| File::options().write(true).open(pipe).unwrap());
    eventually(|| opening.is_finished() || judge.try_wait().unwrap().is_some());
    assert!(opening.is_finished(), "the compiler never started");
    signal("INT", &judge);
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}
