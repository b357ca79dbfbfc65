//! What a sanitizer finds is always shown. The assertions rest on places in the source, and on the
//! two marks that the judge itself looks for.

use assert_cmd::assert::OutputAssertExt;
use itertools::iproduct;
use judge::sanitizer::findings;
use judge::text::keep_ends;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{c_program, source, stderr, test, Folder, CASTLE};
use crate::mock::RIGHT;

tests![
    a_sanitizers_report_is_shown["linux", "gcc"],
    a_debug_line_on_one_case_does_not_hide_a_finding_on_another["linux", "gcc"],
    the_summary_of_a_bad_access_is_kept["linux", "gcc"],
    a_leak_is_a_fault_only_if_the_user_asks["linux", "gcc"],
    a_finding_survives_any_amount_of_debug_output,
    a_finding_survives_a_cut_through_it,
    a_finding_may_share_its_line_with_text_in_any_encoding,
    the_first_stderr_of_an_accepted_run_is_shown_once,
];

const UNDEFINED: [&str; 2] = ["--build-flags", "-fsanitize=undefined"];

fn a_sanitizers_report_is_shown() {
    let text = "#include <stdio.h>\n\
        int main() { volatile int most = 2147483647; most = most + 1; puts(\"1 2\"); }";
    let run = source("a.c", text, &UNDEFINED).code(0);
    run.stderr(contains("Main.c:2:")).stdout(contains("Main.c").not());
}

fn a_debug_line_on_one_case_does_not_hide_a_finding_on_another() {
    let folder = Folder::empty();
    for (name, number) in [("1", "1"), ("2", "2000000000"), ("3", "2000000001")] {
        folder.write(&format!("{name}.in"), number).write(&format!("{name}.out"), "");
    }
    let doubles = r#"int a; scanf("%d", &a); fprintf(stderr, "read"); volatile int b = a * 2;"#;
    folder.write("a.c", c_program(doubles));
    let run = folder.judge(&[&["test", "any", "a.c", "--cases", "."], &UNDEFINED[..]].concat());
    let notes = stderr(&run.code(0).stderr(contains("a sanitizer found this on 2:\n")));
    assert!(!notes.contains("on 3:"), "{notes}");
}

fn the_summary_of_a_bad_access_is_kept() {
    let text = c_program("volatile char *bytes = malloc(4); return bytes[3 + argc];");
    let flags = ["--build-flags", "-fsanitize=address", "--memory-limit", "1024"];
    source("a.c", text, &flags).code(1).stdout(contains("stderr: SUMMARY: "));
}

fn a_leak_is_a_fault_only_if_the_user_asks() {
    let folder = Folder::with_case();
    let leaks = r#"for (int i = 0; i < 9; i++) { char *volatile lost = malloc(9); } puts("1 2");"#;
    folder.write("a.c", c_program(leaks));
    let test = ["test", "castle", "a.c", "--cases", ".", "--memory-limit", "1024"];
    let mut judge = folder.command(&test);
    judge.args(["--build-flags", "-fsanitize=address"]);
    judge.env_remove("ASAN_OPTIONS").assert().code(0);
    judge.env("ASAN_OPTIONS", "exitcode=42").assert().code(0);
    let run = judge.env("ASAN_OPTIONS", "exitcode=42:detect_leaks=1").assert();
    run.code(1).stdout(starts_with("RE ").and(contains(": 42.\n")));
}

fn a_finding_survives_any_amount_of_debug_output() {
    for finding in ["a.c:1:2: runtime error: overflow", "SUMMARY: AddressSanitizer: overflow"] {
        let complaint = format!("complain:no line break {finding}\n");
        for lines in ["debug:20", "debug:30000"] {
            let script = ["MOCK", RIGHT, lines, &complaint, lines];
            test(&script).code(0).stderr(contains(finding));
            test(&[&script[..], &["exit:1"]].concat()).code(1).stdout(contains(finding));
        }
    }
}

fn a_finding_survives_a_cut_through_it() {
    let finding = "a.c:1:2: runtime error: overflow\n";
    // The filler need not be UTF-8.
    for (filler, inside) in iproduct!([b'\n', 0xff], 0..=finding.len()) {
        let (kept, long) = ((64 << 10) - inside, 300 << 10);
        for (before, after) in [(kept, long), (long, kept)] {
            let mut stderr = vec![filler; before - 1];
            stderr.extend(format!("\n{finding}").bytes().chain(vec![filler; after]));
            keep_ends(&mut stderr);
            assert!(stderr.len() < 256 << 10 && String::from_utf8_lossy(&stderr).contains(finding));
        }
    }
}

fn a_finding_may_share_its_line_with_text_in_any_encoding() {
    let stderr = b"\xa1\xe1\n\xa1\xe1 a.c:1:2: runtime error: overflow\r\n\xa1\xe1";
    let texts = Vec::from_iter(findings(stderr).map(|finding| finding.text));
    assert_eq!(texts, ["a.c:1:2: runtime error: overflow"]);
}

fn the_first_stderr_of_an_accepted_run_is_shown_once() {
    let folder = Folder::with_case();
    folder.write("a.in", CASTLE).write("a.out", "1 2");
    let notes = stderr(&folder.test(&["MOCK", RIGHT, "complain:odd\x07"]).code(0));
    assert!(notes.starts_with("note: a is accepted"), "{notes}");
    assert_eq!(notes.matches(r"odd\u{7}").count(), 1, "{notes}");
}
