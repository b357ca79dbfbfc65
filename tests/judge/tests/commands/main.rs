//! The judge's commands, as a user runs them.
//!
//! Each module lists its tests with what they need. A test whose system or tool is missing is
//! reported as ignored, with its needs. When `CI` is set, a missing tool fails the test instead.

/// Makes a module's `tests()`, from each function's name and any needs in brackets.
macro_rules! tests {
    ($($name:ident $([$($need:literal),+])?,)+) => {
        pub fn tests() -> Vec<libtest_mimic::Trial> {
            vec![$(crate::trial(module_path!(), stringify!($name), &[$($($need),+)?], Box::new($name))),+]
        }
    };
}

mod any_problem;
mod bench;
mod cases;
mod checkers;
mod ci;
mod cleanup;
mod compilers;
mod crate_tests;
mod environment;
mod generators;
mod helpers;
mod inputs;
mod java;
mod languages;
mod left_out;
mod limits;
mod long_integers;
mod marked_lines;
mod memory;
mod mock;
mod new;
mod respelling;
mod runaways;
mod sanitizers;
mod stack;
mod stress;
mod terminal;
mod unused;
mod verdicts;
mod workspace;
mod wrong_solutions;
mod wrong_words;

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::{mpsc, Mutex};
use std::time::Duration;
use std::{env, thread};

use libtest_mimic::{Arguments, Failed, Trial};

/// It is boxed, or the code that starts a thread would be compiled again for each test.
type Test = Box<dyn FnOnce() + Send>;

fn main() -> ExitCode {
    judge::run::supervisor::serve_if_asked();
    if env::args().nth(1).is_some_and(|first| first == mock::SWITCH) {
        return mock::main();
    }
    let _scratch = judge::run::exit_on_interrupt().unwrap();
    // The longest tests start first, so that none is left running alone at the end.
    let modules = [
        crate_tests::tests,
        verdicts::tests,
        java::tests,
        checkers::tests,
        any_problem::tests,
        bench::tests,
        wrong_solutions::tests,
        cases::tests,
        ci::tests,
        cleanup::tests,
        compilers::tests,
        environment::tests,
        generators::tests,
        inputs::tests,
        languages::tests,
        left_out::tests,
        limits::tests,
        long_integers::tests,
        marked_lines::tests,
        memory::tests,
        new::tests,
        respelling::tests,
        runaways::tests,
        sanitizers::tests,
        stress::tests,
        terminal::tests,
        unused::tests,
        workspace::tests,
        wrong_words::tests,
    ];
    let trials = modules.iter().flat_map(|tests| tests()).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(module: &str, name: &str, needs: &[&'static str], test: Test) -> Trial {
    let is_met = |need: &&'static str| match *need {
        "unix" => cfg!(unix),
        "linux" => cfg!(target_os = "linux"),
        // Wine gives the CPU time of the process that asks, whichever one it asks about. It also
        // has no peak memory for a process that has ended.
        "not wine" => env::var_os("WINEHOMEDIR").is_none(),
        tool => {
            static SEEN: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
            let probe = || env::var_os("CI").is_some() || helpers::is_installed(tool);
            *SEEN.lock().unwrap().entry(tool).or_insert_with(probe)
        }
    };
    let name = format!("{}::{name}", module.trim_start_matches("commands::"));
    let trial = Trial::test(name, move || run_with_deadline(test));
    if needs.iter().all(is_met) {
        return trial;
    }
    trial.with_kind(format!("needs {}", needs.join(", "))).with_ignored_flag(true)
}

/// Whatever a test waits for, it cannot hang the run.
fn run_with_deadline(test: Test) -> Result<(), Failed> {
    let (sender, passed) = mpsc::channel();
    thread::spawn(move || {
        test();
        sender.send(())
    });
    passed.recv_timeout(Duration::from_secs(600)).map_err(|error| match error {
        mpsc::RecvTimeoutError::Timeout => "it did not end in ten minutes".into(),
        mpsc::RecvTimeoutError::Disconnected => "it panicked, as printed above".into(),
    })
}
