//! Each language is built and run as the real judge does.

use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

use crate::helpers::{source, stderr, without_stack_cap, Folder, CASTLE};

tests![
    rust["rustc"],
    c["gcc"],
    cpp["g++"],
    cpp_takes_flags_with_the_users_paths["g++"],
    java["javac"],
    python["python3"],
    python_gets_its_allowance_only_on_baekjoon["python3"],
    a_solution_that_opens_a_file_gets_a_hint["python3", "gcc"],
    javascript["node"],
    node_gets_twice_the_memory["node"],
    a_runtime_alone_does_not_use_up_a_small_memory_limit["javac", "node"],
    node_reads_stdin_by_any_name_and_any_number_of_times["node"],
    node_loses_no_output_however_it_prints_and_ends["node"],
    a_reference_in_node_loses_no_output["node"],
    node_loses_no_stderr["node"],
    node_ignores_a_package_json_above_the_temporary_folder["node"],
    each_run_has_a_folder_of_its_own["python3"],
];

fn is_built_or_gets_ce(file_name: &str, text: &str, limits: &str) {
    let said = without_stack_cap(&stderr(&source(file_name, text, &[]).code(0)));
    assert!(said.contains(&format!("Limits: {limits} MiB.\n")), "{said}");
    // Whatever words a compiler uses, it says something before the judge names the command.
    let report = is_match(r"(?s)\ACE\n.+\n`.+` ended with ").unwrap();
    source(file_name, "not a program (", &[]).code(1).stdout(report);
}

fn rust() {
    is_built_or_gets_ce("a b.rs", r#"fn main() { println!("1\n2"); }"#, "2 s of CPU time and 128");
    let old = r#"fn main() { let async = 1; println!("{} 2", async); }"#;
    source("a.rs", old, &["--build-flags", "--edition 2015"]).code(0);
}

fn c() {
    let text = "#include <stdio.h>\nint main() { printf(\"%d\\n%d\", BOJ, ONLINE_JUDGE + 1); }";
    is_built_or_gets_ce("-a.c", text, "2 s of CPU time and 128");
}

fn cpp() {
    let text = "#include <cstdio>\nint main() { std::puts(\"1\\n2\"); }";
    is_built_or_gets_ce("a.cpp", text, "2 s of CPU time and 128");
    source("a.cc", text, &[]).code(0);
    source("a.cxx", text, &[]).code(0);
}

fn cpp_takes_flags_with_the_users_paths() {
    let folder = Folder::with_case();
    folder.write("my lib/mine.h", "#include <cstdio>\nconsteval int one() { return 1; }\n");
    folder.write("a.cpp", "#include \"mine.h\"\nint main() { std::printf(\"%d 2\", one()); }");
    folder.test(&["a.cpp"]).code(1).stdout(starts_with("CE\n"));
    folder.test(&["a.cpp", "--build-flags", "-std=c++20 -I 'my lib'"]).code(0);
}

fn java() {
    let main = r#"public static void main(String[] args) { System.out.println("1 2"); }"#;
    let text = format!("public class Main {{ {main} }}");
    is_built_or_gets_ce("Main.java", &text, "5 s of CPU time and 297");
}

fn python() {
    is_built_or_gets_ce("a.py", r"print(1, 2, sep='\n')", "8 s of CPU time and 288");
    source("a.py", "", &["--build-flags", "-O"]).code(2).stderr(contains("takes no flags"));
}

fn python_gets_its_allowance_only_on_baekjoon() {
    let folder = Folder::with_case();
    folder.write("logo/a.in", "1\n0 0 1 1\n").write("logo/a.out", "0\n");
    folder.write("a.py", "import time\nwhile time.process_time() < 1.1: pass\nprint(0)");
    let logo = ["test", "logo", "a.py", "--cases", "logo"];
    folder.judge(&logo).code(0).stderr(contains("5 s of CPU time"));
    let run = folder.judge(&[&logo[..], &["--time-limit", "0.3"]].concat());
    run.code(1).stdout(starts_with("TLE "));
    let run = folder.write("a.py", "").judge(&["test", "castle-ioi", "a.py", "--cases", "."]);
    run.stderr(contains("2 s of CPU time and 128 MiB"));
}

fn a_solution_that_opens_a_file_gets_a_hint() {
    let c = "#include <stdio.h>\nint main() { fopen(\"castle.in\", \"r\"); }";
    for (file_name, text) in [("a.py", "open('castle.' + 'in')"), ("a.c", c)] {
        source(file_name, text, &[]).code(1).stdout(contains("uses stdin and stdout"));
    }
    source("a.py", "pass", &[]).code(1).stdout(contains("hint").not());
}

fn javascript() {
    let text = "const file = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';\n\
        const dive = depth => depth ? dive(depth - 1) * 1 : 1;\n\
        console.log(dive(30000), require('fs').readFileSync(file).toString()[2]);";
    is_built_or_gets_ce("a.js", text, "8 s of CPU time and 286");
}

fn node_gets_twice_the_memory() {
    let text = "const block = new Uint8Array(120 << 20).fill(1); console.log(block[7], 2);";
    source("a.js", text, &[]).code(0);
}

/// Each limit is too small for the runtime under Baekjoon's allowance alone.
fn a_runtime_alone_does_not_use_up_a_small_memory_limit() {
    let java = r#"class Main { public static void main(String[] a) { System.out.print("1 2"); } }"#;
    for (name, text, mib) in [("a.java", java, "8"), ("a.js", "console.log(1, 2);", "16")] {
        let folder = Folder::with_case();
        folder.write("problem.toml", format!("memory-limit = {mib}")).write(name, text);
        folder.test(&[name]).code(0);
        let run = folder.test(&[name, "--memory-limit", mib]);
        run.stderr(contains(format!("of CPU time and {mib} MiB.")));
    }
}

fn node_reads_stdin_by_any_name_and_any_number_of_times() {
    let text = format!(
        "const {{ readFileSync: read }} = require('fs');\n\
         const texts = [read(0) + '', read('./dev/stdin') + '', read('/dev/stdin', 'utf8'),\n\
             read('/dev/stdin', {{ encoding: 'utf-8' }}), read('dev/stdin') + ''];\n\
         console.log(texts.every(text => text === {CASTLE:?}) ? '1 2' : texts);"
    );
    source("a.js", text, &[]).code(0);
}

/// Far more text than a pipe holds.
const JS_LINES: &str = r"const lines = '7\n'.repeat(1e6);";

fn node_loses_no_output_however_it_prints_and_ends() {
    let folder = Folder::with_case();
    folder.write("it's $one.out", format!("first\n{}", "7\n".repeat(1_000_000)));
    for printing in [
        r"console.log('first\n' + lines); process.exit();",
        "console.log('first'); require('fs').writeFileSync(1, lines);",
        "const { Worker, isMainThread } = require('worker_threads');
         if (isMainThread) new Worker(__filename); else console.log('first\\n' + lines);",
    ] {
        folder.write("a.js", format!("{JS_LINES}\n{printing}")).test(&["a.js"]).code(0);
    }
}

fn a_reference_in_node_loses_no_output() {
    let folder = Folder::empty();
    folder.write("a.in", CASTLE).write("a.js", format!("{JS_LINES} console.log(lines);"));
    folder.write("exits.js", format!("{JS_LINES} console.log(lines); process.exit();"));
    folder.test(&["a.js", "--reference", "exits.js"]).code(0);
}

fn node_loses_no_stderr() {
    let text = format!("{JS_LINES} console.error(lines + 'the cause'); process.exit(1);");
    source("a.js", text, &[]).code(1).stdout(contains("stderr: the cause\n"));
}

fn node_ignores_a_package_json_above_the_temporary_folder() {
    let (folder, above) = (Folder::with_case(), Folder::empty());
    above.write("package.json", r#"{"type": "module"}"#);
    folder.write("a.js", "require('fs'); console.log(1, 2);");
    let mut judge = folder.test_command(&["a.js"]);
    judge.envs(["TMPDIR", "TMP"].map(|name| (name, above.path()))).assert().code(0);
}

fn each_run_has_a_folder_of_its_own() {
    let folder = Folder::with_case();
    folder.write("a.in", CASTLE).write("a.out", "1 2");
    folder.write("a.py", "open('scratch', 'x')\nprint(1, 2)");
    folder.test(&["a.py"]).code(0).stdout(contains("2 AC of 2"));
}
