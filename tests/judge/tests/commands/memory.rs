//! The judge's memory does not grow with the number of cases, though it works ahead of a slow one.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, thread};

use itertools::Itertools;
use judge::parallel::{in_order, MOST_WAITING};
use judge::run::{launch, Invocation, Limits, MIB};

use crate::helpers::{c_program, eventually, Folder};

tests![
    work_behind_a_slow_item_stops_at_a_number_of_bytes,
    later_cases_start_while_a_slow_one_runs,
    large_inputs_are_not_all_loaded["linux"],
    floods_are_not_held_while_one_case_spins["linux", "gcc"],
];

fn work_behind_a_slow_item_stops_at_a_number_of_bytes() {
    let begun = AtomicUsize::new(0);
    let work = |number: usize| {
        begun.fetch_add(1, Ordering::SeqCst);
        if number == 0 {
            eventually(|| begun.load(Ordering::SeqCst) > 16);
            // This only gives too much work the chance to begin.
            thread::sleep(Duration::from_millis(50));
        }
        Ok(number)
    };
    thread::scope(|scope| {
        let mut results = in_order(scope, 0..1000, 2, |_| MOST_WAITING / 16, work).flatten();
        assert_eq!((results.next(), begun.load(Ordering::SeqCst)), (Some(0), 17));
        assert_eq!(results.collect_vec(), (1..1000).collect_vec());
    });
}

/// The first case ends only once the last has started.
fn later_cases_start_while_a_slow_one_runs() {
    let folder = Folder::empty();
    for number in 1..=20 {
        folder.write(&format!("{number}.in"), number.to_string());
        folder.write(&format!("{number}.out"), "");
    }
    for jobs in ["2", "8"] {
        let test = ["test", "any", "--cases", ".", "--time-limit", "60", "--jobs", jobs];
        folder.judge(&[&test[..], &["MOCK", "first-waits-for:20"]].concat()).code(0);
        fs::remove_file(folder.path().join("started")).unwrap();
    }
}

/// Runs the judge as it runs a solution. Returns its report, and the most MiB that it held with
/// all of its processes.
fn measured(folder: &Folder, arguments: &[&str]) -> (String, u64) {
    let command =
        folder.command(&[&["test", "any", "--cases", ".", "--jobs", "2"], arguments].concat());
    let words = [command.get_program()].into_iter().chain(command.get_args()).map(Into::into);
    let judge = Invocation {
        words: words.collect(),
        folder: Some(folder.path().into()),
        ..Invocation::default()
    };
    let run = launch(judge, b"", Limits::generous(300)).unwrap();
    (String::from_utf8(run.stdout).unwrap(), run.usage.memory / MIB)
}

fn large_inputs_are_not_all_loaded() {
    let folder = Folder::empty();
    folder.write("large", "7\n".repeat(2 << 20));
    for number in 0..40 {
        let input = folder.path().join(format!("{number}.in"));
        fs::hard_link(folder.path().join("large"), input).unwrap();
        folder.write(&format!("{number}.out"), "");
    }
    let (report, mib) = measured(&folder, &["--", "true"]);
    assert!(report.contains("40 AC of 40") && mib < 100, "{mib} MiB\n{report}");
}

fn floods_are_not_held_while_one_case_spins() {
    let folder = Folder::empty();
    for number in 1..=7 {
        folder.write(&format!("{number}.in"), number.to_string());
        folder.write(&format!("{number}.out"), "1");
    }
    let flood = "static char line[65536]; memset(line, '1', 65535); volatile int first = getchar();
        for (;;) if (first != '1') puts(line);";
    folder.write("a.c", c_program(flood));
    let (report, mib) = measured(&folder, &["a.c", "--tolerance", "1e-9", "--time-limit", "1.5"]);
    assert!(report.contains("TLE of 7") && mib < 600, "{mib} MiB\n{report}");
}
