//! Time, memory, stack and output.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use assert_cmd::assert::OutputAssertExt;
use judge::run::{stack_cap, MIB};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{after, source, stdout, test, Folder};
use crate::mock::RIGHT;
use crate::stack::{self, with_small_stack, RUST_DIVE};

tests![
    a_loop_gets_tle_in_any_process,
    a_sleep_gets_tle_for_being_idle["not wine"],
    a_shell_cannot_dodge_the_time_limit["unix"],
    a_busy_machine_causes_no_tle["linux", "gcc"],
    waiting_for_the_judge_to_read_stderr_is_not_idle["not wine"],
    a_flood_gets_a_short_wa,
    eating_memory_gets_mle,
    a_peak_just_before_the_end_gets_mle["not wine"],
    shared_pages_count_once_and_private_ones_add_up["linux", "gcc"],
    peak_memory_is_the_programs_own,
    a_crash_leaves_no_core_dump["linux"],
    deep_recursion_gets_a_large_stack["rustc", "gcc"],
    a_cap_on_the_stack_is_named_among_the_limits["linux"],
];

fn a_loop_gets_tle_in_any_process() {
    for script in [&["spin"][..], &["flood-stderr"], &["child:spin", "sleep"]] {
        let run = test(&[&["--time-limit", "0.3", "MOCK"], script].concat()).code(1);
        run.stdout(starts_with("TLE ").and(contains("went past the time limit")));
    }
}

fn a_sleep_gets_tle_for_being_idle() {
    let run = test(&["--time-limit", "0.5", "MOCK", "sleep"]).code(1);
    run.stdout(starts_with("TLE ").and(contains("was idle")));
}

fn a_shell_cannot_dodge_the_time_limit() {
    for script in ["trap '' TERM; exec >&- 2>&-; sleep 600", "while :; do env true; done"] {
        test(&["--time-limit", "0.1", "--", "sh", "-c", script])
            .code(1)
            .stdout(starts_with("TLE "));
    }
}

fn a_busy_machine_causes_no_tle() {
    let text = "#include <stdio.h>\n#include <time.h>\n\
        int main() { while (clock() < CLOCKS_PER_SEC / 4); puts(\"1 2\"); }";
    let done = AtomicBool::new(false);
    let run = thread::scope(|scope| {
        for _ in 0..4 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let run = scope.spawn(|| source("a.c", text, &["--time-limit", "0.5"])).join();
        done.store(true, Ordering::Relaxed);
        run
    });
    run.unwrap().code(0);
}

fn waiting_for_the_judge_to_read_stderr_is_not_idle() {
    let finding = "a.c:1:2: runtime error: overflow\n";
    let complaint = format!("complain:{finding}");
    let run = test(&["--time-limit", "0.5", "MOCK", "dump:10", &complaint, "dump:10", RIGHT]);
    run.code(0).stderr(contains(finding));
}

fn a_flood_gets_a_short_wa() {
    let run = test(&["--time-limit", "600", "MOCK", "flood"]).code(1);
    assert!(stdout(&run.stdout(starts_with("WA ").and(contains("more than 64 KiB")))).len() < 2000);
}

fn gets_mle(ending: &str) {
    test(&["--time-limit", "60", "MOCK", "eat:140", ending]).code(1).stdout(starts_with("MLE "));
}

fn a_peak_just_before_the_end_gets_mle() {
    gets_mle(RIGHT);
}

fn eating_memory_gets_mle() {
    gets_mle("sleep");
    let run = test(&["--time-limit", "60", "--memory-limit", "200", "MOCK", "eat:140", RIGHT]);
    run.code(0).stderr(contains("60 s of CPU time and 200 MiB"));
}

fn shared_pages_count_once_and_private_ones_add_up() {
    let text =
        "#include <stdio.h>\n#include <string.h>\n#include <unistd.h>\n#include <sys/wait.h>\n\
        char block[50 << 20];\n\
        int main() {\n\
            int first = getpid();\n\
            memset(block, 1, sizeof block);\n\
            fork(); fork(); fork();\n\
            if (WRITE) memset(block, 2, sizeof block), pause();\n\
            usleep(300000);\n\
            while (wait(0) > 0);\n\
            if (getpid() == first) puts(\"1 2\");\n\
        }";
    source("a.c", text, &["--time-limit", "60", "--build-flags", "-DWRITE=0"]).code(0);
    let run = source("a.c", text, &["--time-limit", "60", "--build-flags", "-DWRITE=1"]);
    run.code(1).stdout(starts_with("MLE "));
}

fn peak_memory_is_the_programs_own() {
    // The judge holds this answer in memory while the program runs.
    Folder::with_case().write("it's $one.out", " ".repeat(130 << 20)).test(&["MOCK"]).code(0);
}

/// Linux stops a dump that is piped to a handler only at a limit of 1, which a hard limit may forbid.
fn a_crash_leaves_no_core_dump() {
    let ours = fs::read_to_string("/proc/self/limits").unwrap();
    let hard_limit = after(&ours, "Max core file size").split_whitespace().nth(1);
    let limit = if hard_limit == Some("0") { "0" } else { "1" };
    let folder = Folder::with_case();
    folder.write("it's $one.out", limit);
    folder.test(&["--", "awk", "/core/ { print $5 }", "/proc/self/limits"]).code(0);
}

fn deep_recursion_gets_a_large_stack() {
    let depth = stack::depth(50_000);
    let rust = format!(r#"{RUST_DIVE} fn main() {{ dive({depth}); println!("1\n2"); }}"#);
    let c = "#include <stdio.h>\n\
        int dive(int depth) { volatile char frame[1024] = {1}; return depth ? dive(depth - 1) * frame[0] : 1; }\n\
        int main() { printf(\"%d 2\", dive(DEPTH)); }";
    let folder = Folder::with_case();
    folder.write("a.rs", rust).write("a.c", c);
    for solution in [&["a.rs"][..], &["a.c", "--build-flags", &format!("-O0 -DDEPTH={depth}")]] {
        with_small_stack(folder.test_command(solution)).assert().code(0);
    }
}

/// A hard limit cannot be raised, so each one here is within this machine's own.
fn a_cap_on_the_stack_is_named_among_the_limits() {
    let top = stack_cap(16 * MIB).map_or(16, |bytes| bytes / MIB);
    let capped_at = |mib: String| format!(" The stack is capped at {mib} MiB by `ulimit -Hs`.");
    let folder = Folder::with_case();
    for (flag, kib, mib, cap) in [
        ("-s", top * 1024, 128, capped_at(top.to_string())),
        ("-s", top * 1024 - 1, top, capped_at(format!("{}.9", top - 1))),
        ("-s", top * 1024, top, String::new()),
        ("-Ss", top * 1024 / 2, top, String::new()),
    ] {
        let test = format!("cargo judge test castle --cases . --memory-limit {mib} -- echo 1 2");
        let run = folder.paste(&format!("ulimit {flag} {kib} && {test}")).code(0);
        run.stderr(format!("Limits: 2 s of CPU time and {mib} MiB.{cap}\n"));
    }
}
