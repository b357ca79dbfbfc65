//! The user's own generator and reference.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{after, stderr, stdout, Folder, CASTLE};

tests![
    stress_reports_the_shortest_failure_and_the_command_that_remakes_it["python3", "unix"],
    sizes_start_at_1_and_grow_slowly["python3"],
    it_says_shrunk_only_if_something_was["python3"],
    test_runs_generated_cases_and_names_the_stress_command["python3", "unix"],
    a_broken_generator_or_reference_is_an_error_and_no_verdict["python3"],
    either_can_replace_a_built_in_problems_own["python3"],
];

/// Prints one number: the seed's last digits, and more of them as the size grows.
const GENERATOR: &str = "import sys\nseed, size = sys.argv[1:]\nprint(seed[-int(size) - 3:])";
const FILES: [&str; 4] = ["--generator", "gen.py", "--reference", "brute.py"];

fn problem(generator: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("gen.py", generator).write("brute.py", "print(input())");
    folder
}

fn stress(folder: &Folder, arguments: &[&str]) -> Assert {
    folder.judge(&[&["stress", "echo"], &FILES[..], arguments].concat())
}

fn stress_reports_the_shortest_failure_and_the_command_that_remakes_it() {
    let folder = problem("");
    let generator = "import sys\nprint('x' * (1 + int(sys.argv[1]) % 9))";
    folder.write("my gen.py", generator).write("a.py", "print(input()[:2])");
    folder.write("problem.toml", "generator = 'my gen.py'\nreference = 'brute.py'");
    let run = folder.judge(&["stress", "echo", "a.py", "--cases", ".", "--save", "found.in"]);
    let report = stdout(&run.code(1).stdout(contains("\nShrunk, it gets WA on:\n\nxxx\n\n")));
    folder.paste(after(&report, "failed: ")).code(0).stdout("xxx\n");
    assert_eq!([folder.read("found.in"), folder.read("found.out")], ["xxx\n"; 2]);
}

fn sizes_start_at_1_and_grow_slowly() {
    let folder = problem("import sys\nprint(sys.argv[2])");
    let run = stress(&folder, &["--runs", "3", "MOCK", "print:1"]);
    run.code(0).stdout("No failure in 3 runs from seed 1.\n");
    folder.write("gen.py", "import sys\nprint(sys.argv[2])\nsys.exit(sys.argv[2] == '3')");
    stress(&folder, &["--runs", "8", "MOCK", "echo"]).code(0);
    stress(&folder, &["--runs", "9", "MOCK", "echo"]).code(2).stderr(contains("--size 3 "));
}

fn it_says_shrunk_only_if_something_was() {
    let run = stress(&problem("print(7)"), &["MOCK"]).code(1);
    run.stdout(contains("\nIt gets WA on:\n\n7\n").and(contains("hrunk").not()));
}

fn test_runs_generated_cases_and_names_the_stress_command() {
    let folder = problem(GENERATOR);
    folder.write("a.py", "print(input()[:1])");
    let run = folder.judge(&[&["test", "echo", "a.py", "--fail-fast"], &FILES[..]].concat());
    let run = run.code(1).stdout(contains("Rejected: 9 AC, 1 WA of 100 cases"));
    folder.paste(after(&stdout(&run), "input: ")).stdout("10\n");
    let notes = stderr(&run);
    let next = after(&notes, "small failure: ");
    assert_eq!(next, "cargo judge stress echo a.py --generator gen.py --reference brute.py");
}

fn a_broken_generator_or_reference_is_an_error_and_no_verdict() {
    for (role, file_name) in [("generator", "gen.py"), ("reference", "brute.py")] {
        for (text, cause) in
            [("not a program (", "cannot build"), ("raise Exception('oops')", "oops")]
        {
            let folder = problem(GENERATOR);
            let run = stress(folder.write(file_name, text), &["MOCK", "echo"]).code(2).stdout("");
            run.stderr(contains(format!("the {role} {file_name:?}")).and(contains(cause)));
        }
    }
    let run =
        problem("").judge(&["stress", "echo", "--cases", ".", "--generator", "gen.py", "MOCK"]);
    run.code(2).stderr(contains("this problem has no reference"));
}

fn either_can_replace_a_built_in_problems_own() {
    let folder = problem(&format!("print({CASTLE:?})"));
    let stress = |flags: &[&str], mock| {
        folder.judge(&[&["stress", "castle", "--runs", "3"], flags, &["MOCK", mock]].concat())
    };
    stress(&FILES[..2], "print:4 2 4").code(0).stdout(starts_with("No failure"));
    folder.write("brute.py", "print('anything')");
    stress(&FILES[2..], "print:anything").code(0);
    // A solution only ever gets input that the statement allows.
    folder.write("gen.py", "print(51, 1)");
    stress(&FILES[..2], "echo").code(2).stderr(contains("gen.py").and(contains("is not valid")));
}
