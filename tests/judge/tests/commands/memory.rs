//! The judge's memory does not grow with the number of cases.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use judge::parallel::in_order;
use judge::run::{launch, Invocation, Limits, MIB};

use crate::helpers::{c_program, Folder};

tests![
    work_runs_only_a_little_ahead_of_its_reader,
    large_inputs_are_not_all_loaded["linux"],
    floods_are_not_held_while_one_case_spins["linux", "gcc"],
];

fn work_runs_only_a_little_ahead_of_its_reader() {
    let begun = AtomicUsize::new(0);
    thread::scope(|scope| {
        let results = in_order(scope, 0..1000, 4, |number: usize| {
            begun.fetch_add(1, Ordering::SeqCst);
            number
        });
        for (place, number) in results.take(100).enumerate() {
            assert_eq!(number, place);
            assert!(begun.load(Ordering::SeqCst) <= place + 7);
        }
    });
    assert!(begun.into_inner() < 107);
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
