//! Python's limit of 4,300 digits, which Baekjoon does not have.

use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;

use crate::any_problem::{problem, test};
use crate::helpers::Folder;

tests![
    python_reads_prints_and_builds_them["python3"],
    so_does_pypy["unix", "python3"],
    so_do_a_checker_a_generator_and_a_reference["python3"],
    luogu_keeps_pythons_default["python3"],
];

const SUM: &str = "print(sum(map(int, input().split())))";

/// One solution reads a number of 5,000 digits, and the other has it as a literal.
fn long_sum() -> Folder {
    let nines = "9".repeat(5000);
    let folder = problem("");
    folder.write("p/a.in", format!("{nines} 1\n"));
    folder.write("p/a.out", format!("1{}\n", "0".repeat(5000)));
    folder.write("sum.py", SUM).write("literal.py", format!("print({nines} + 1)"));
    folder
}

fn python_reads_prints_and_builds_them() {
    let folder = long_sum();
    for name in ["sum.py", "literal.py"] {
        test(&folder, &[name]).code(0);
    }
}

/// The script stands for PyPy, which has the same limit and takes the same flag.
fn so_does_pypy() {
    let folder = long_sum();
    let python = judge::shell::quote(judge::language::python());
    folder.script("pypy3", &format!("exec {python} \"$@\""));
    for name in ["sum.py", "literal.py"] {
        test(&folder, &[name, "--compiler", "./pypy3"]).code(0).stderr(contains("384 MiB"));
    }
}

fn so_do_a_checker_a_generator_and_a_reference() {
    let folder = long_sum();
    let checker = "import sys\nsys.exit(int(open(sys.argv[2]).read()) != 10**5000)";
    test(folder.write("check.py", checker), &["sum.py", "--checker", "check.py"]).code(0);

    folder.write("gen.py", "import sys\nprint(10**5000, sys.argv[1])");
    let helpers = ["--generator", "gen.py", "--reference", "sum.py"];
    let run = folder.judge(&[&["stress", "sum", "sum.py", "--runs", "2"], &helpers[..]].concat());
    run.code(0).stdout(contains("No failure in 2 runs"));
}

/// The default depends on Python's version, so the solution prints what would change it.
fn luogu_keeps_pythons_default() {
    let folder = problem("site = 'luogu'");
    let settings = "import os, sys\n\
        print(sys._xoptions.get('int_max_str_digits'), os.getenv('PYTHONINTMAXSTRDIGITS'))";
    folder.write("a.py", settings).write("p/a.out", "None None\n");
    let mut judge = folder.command(&["test", "sum", "a.py", "--cases", "p"]);
    judge.env("PYTHONINTMAXSTRDIGITS", "0").assert().code(0);
}
