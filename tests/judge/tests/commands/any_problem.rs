//! A problem that is only a folder: its `problem.toml`, a tolerance and a checker.

use std::fs;
use std::time::Duration;

use assert_cmd::assert::Assert;
use judge::cases::Origin;
use judge::{workspace, Case, Checker, Helper, Site};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{c_program, Folder};

tests![
    any_name_needs_cases_or_a_generator_and_a_reference,
    the_file_gives_the_site_and_the_limits["python3"],
    a_bad_key_or_value_is_named,
    a_number_and_a_site_are_taken_as_people_type_them,
    cases_that_do_not_exist_are_an_error,
    a_problem_toml_that_cannot_be_read_is_an_error,
    numbers_pass_within_a_tolerance,
    a_huge_tolerance_gets_a_warning_and_the_limits_give_any,
    a_flag_wins_over_the_file["python3"],
    a_checker_decides_by_its_exit_code["python3"],
    the_manuals_checker_rejects_a_word["python3"],
    a_checker_may_include_a_header_from_beside_it["gcc"],
    a_broken_checker_is_an_error_and_no_verdict["python3", "gcc", "node", "javac"],
    a_rejection_that_looks_like_a_crash_is_a_wa["python3", "gcc", "node"],
    a_checker_that_hangs_is_an_error["python3", "not wine"],
];

/// Its one case has the input "6" and the answer "2 3". The judge runs in the folder above.
fn problem(settings: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("p/a.in", "6\n").write("p/a.out", "2 3\n").write("p/problem.toml", settings);
    folder
}

fn test(folder: &Folder, arguments: &[&str]) -> Assert {
    folder.judge(&[&["test", "factors", "--cases", "p"], arguments].concat())
}

fn any_name_needs_cases_or_a_generator_and_a_reference() {
    let folder = problem("");
    test(&folder, &["MOCK", "print:2 3"]).code(0).stderr(contains("2 s of CPU time and 128 MiB"));
    for command in ["test", "stress"] {
        for flags in [&[][..], &["--generator", "p/a.in"], &["--reference", "p/a.in"]] {
            let run = folder.judge(&[&[command, "casle"], flags, &["MOCK"]].concat());
            run.code(2).stderr(contains("\"casle\" [possible values: castle, "));
        }
    }
}

fn the_file_gives_the_site_and_the_limits() {
    let limits = "time-limit = 10\r\nmemory-limit = 256 # MiB\r\n";
    let folder = problem(&format!("\u{feff}{limits}"));
    folder.write("a.py", "print(2)\nprint(3)");
    test(&folder, &["a.py"]).code(0).stderr(contains("32 s of CPU time and 544 MiB"));
    test(&folder, &["a.py", "--time-limit", "9"]).stderr(contains("9 s of CPU time and 544 MiB"));
    folder.write("p/problem.toml", format!("site = 'luogu'\n{limits}"));
    test(&folder, &["a.py"]).code(1).stderr(contains("10 s of CPU time and 256 MiB"));
}

fn a_bad_key_or_value_is_named() {
    for line in [
        "time_limit = 2",
        "site = 'atcoder'",
        "number = true",
        "time-limit = 0",
        "time-limit = 1e300",
        "time-limit = '2s'",
        "memory-limit = 0",
        "memory-limit = -5",
        "tolerance = -1e-9",
        "tolerance = nan",
        "checker = 'gone.py'",
        "generator = 7",
        "reference = ''",
    ] {
        let named = contains("problem.toml").and(contains(line.split(' ').next().unwrap()));
        test(&problem(line), &["MOCK"]).code(2).stdout("").stderr(named);
    }
    test(&problem(""), &["--tolerance", "-1", "MOCK"]).code(2).stderr(contains("tolerance must"));
}

fn a_number_and_a_site_are_taken_as_people_type_them() {
    let on_two_lines = ["MOCK", "print:2\n3"];
    test(&problem("number = 1008\nsite = 'Baekjoon'"), &on_two_lines).code(0);
    test(&problem("number = 'P1457'\nsite = 'LUOGU'"), &on_two_lines).code(1);
}

fn cases_that_do_not_exist_are_an_error() {
    for command in ["test", "stress"] {
        let run = problem("").judge(&[command, "castle", "--cases", "misspelt", "MOCK"]);
        run.code(2).stdout("").stderr(contains("cannot read").and(contains("misspelt")));
    }
}

fn a_problem_toml_that_cannot_be_read_is_an_error() {
    let folder = Folder::with_case();
    let run = folder.write("problem.toml/inside", "").test(&["MOCK"]);
    run.code(2).stderr(contains("cannot read").and(contains("problem.toml")));
    #[cfg(unix)]
    {
        let folder = Folder::with_case();
        std::os::unix::fs::symlink("gone", folder.path().join("problem.toml")).unwrap();
        folder.test(&["MOCK"]).code(2).stderr(contains("problem.toml"));
    }
}

fn a_huge_tolerance_gets_a_warning_and_the_limits_give_any() {
    let folder = problem("");
    let with = |tolerance| test(&folder, &["--tolerance", tolerance, "MOCK", "print:2 3"]).code(0);
    with("1e-9").stderr("Limits: 2 s of CPU time and 128 MiB. Tolerance: 1e-9.\n");
    with("1e9").stderr(starts_with("warning: a tolerance of 1e9").and(contains("Tolerance: 1e9.")));
    with("1").stderr(starts_with("warning: "));
    let stress = ["stress", "logo", "--runs", "1", "--tolerance", "1e9", "MOCK", "print:7"];
    folder.judge(&stress).code(0).stderr(contains("warning: ").and(contains("Tolerance: 1e9.")));
}

fn numbers_pass_within_a_tolerance() {
    let folder = problem("tolerance = 0.01");
    let verdict = |answer, output: &str| {
        folder.write("p/a.out", answer);
        test(&folder, &["MOCK", &format!("print:{output}")])
    };
    // The error is absolute for the first number, and relative for the second.
    for output in ["x 0.5 1000", "x\n0.51  1010\n", "x 4.9e-1 +990.0"] {
        verdict("x 0.5 1000", output).code(0);
    }
    for output in ["y 0.5 1000", "x 0.52 1000", "x NaN 1000", "x 0.5 inf", "x 0.5", "x 0.5 1000 0"]
    {
        verdict("x 0.5 1000", output).code(1).stdout(starts_with("WA "));
    }
    verdict("0.5 1000", "0.501 1011").stdout(contains(r#"Word 2 is "1011", not "1000""#));
    verdict("nan", "nan").code(1);
    verdict("inf", "inf").code(0);
    verdict("inf", "1e308").code(1);
}

const CHECKER: &str = "import math, sys
number, factors, answer = (list(map(int, open(path).read().split())) for path in sys.argv[1:])
if len(factors) != len(answer):
    print('wrong count')
    sys.exit(2)
sys.exit(None if math.prod(factors) == number[0] else 'wrong product')";

fn a_flag_wins_over_the_file() {
    let folder = problem("tolerance = 0.5");
    test(&folder, &["MOCK", "print:2.1 3"]).code(0);
    test(&folder, &["--tolerance", "0.01", "MOCK", "print:2.1 3"]).code(1);
    folder.write("check.py", CHECKER);
    test(&folder, &["--checker", "check.py", "MOCK", "print:1 6"]).code(0);
    folder.write("p/problem.toml", "tolerance = 0.5\nchecker = '../check.py'");
    test(&folder, &["MOCK", "print:1 6"]).code(0);
    test(&folder, &["--tolerance", "0.01", "MOCK", "print:1 6"]).code(1);
}

fn a_checker_decides_by_its_exit_code() {
    let folder = problem("checker = 'check.py'");
    folder.write("p/check.py", CHECKER);
    test(&folder, &["MOCK", "print:6 1"]).code(0).stderr(contains("MiB. Checker: \"p"));
    let rejected =
        starts_with("WA ").and(contains("rejects the output.\n    checker: wrong count"));
    test(&folder, &["MOCK", "print:6"]).code(1).stdout(rejected);
    test(&folder, &["MOCK", "print:2 4"]).code(1).stdout(contains("checker: wrong product"));
    test(&folder, &["MOCK", "print:2 3", "exit:1"]).code(1).stdout(starts_with("RE "));
    // A right output may be far longer than the answer.
    folder.write("long.py", "print(2, ' ' * 200_000, 3)");
    test(&folder, &["long.py"]).code(0);
}

fn the_manuals_checker_rejects_a_word() {
    let manual = fs::read_to_string(workspace::root().unwrap().join("docs/problems.md")).unwrap();
    let folder = problem("checker = 'check.py'");
    folder.write(
        "p/check.py",
        manual.split("```python").nth(1).unwrap().split("```").next().unwrap(),
    );
    test(&folder, &["MOCK", "print:1 6"]).code(0);
    for output in ["print:2 4", "print:none", "print:6"] {
        test(&folder, &["MOCK", output]).code(1).stdout(starts_with("WA "));
    }
}

fn a_checker_may_include_a_header_from_beside_it() {
    let folder = problem("checker = 'check.c'");
    folder.write("p/testlib.h", "#define OK 0\n");
    folder.write("p/check.c", "#include \"testlib.h\"\nint main() { return OK; }");
    test(&folder, &["MOCK"]).code(0);
}

fn is_an_error_that_names_the_checker(file_name: &str, text: &str, cause: &str) {
    let folder = problem("");
    let run = test(folder.write(file_name, text), &["--checker", file_name, "MOCK", "print:2 3"]);
    let named = contains(format!("the checker {file_name:?}")).and(contains(cause));
    run.code(2).stdout("").stderr(named);
}

fn a_broken_checker_is_an_error_and_no_verdict() {
    let java = r#"class C { public static void main(String[] a) { throw new Error("oops"); } }"#;
    for (file_name, text, cause) in [
        ("c.c", "not a program (", "cannot build"),
        ("c.c", "#include <stdlib.h>\nint main() { abort(); }", "ended with"),
        ("c.py", "print('its last words')\nexit(73)", "73\nchecker: its last words"),
        ("c.py", "raise Exception('oops')", "oops"),
        ("c.js", "throw new Error('oops')", "oops"),
        ("c.js", "throw 'oops'", "oops"),
        ("c.js", "throw { cause: 'oops' }", "oops"),
        ("C.java", java, "oops"),
        ("C.java", "class C {}", "ended with"),
        ("c.py", "while True: print('y' * 999_999)", "printed more than"),
    ] {
        is_an_error_that_names_the_checker(file_name, text, cause);
    }
}

fn a_rejection_that_looks_like_a_crash_is_a_wa() {
    let (python, java) = ("Traceback (most recent call last)", "Exception in thread 2");
    let node = r"wrong\n    at row 1:2";
    for (file_name, text) in [
        ("c.py", format!("exit('{java}, {node}')")),
        ("c.js", format!(r"console.error('{python}, {java}\n    at place 3'); process.exit(1)")),
        ("c.c", c_program(&format!(r#"fputs("{python}, {java}, {node}", stderr); return 1;"#))),
    ] {
        let folder = problem("");
        let run = test(folder.write(file_name, text), &["--checker", file_name, "MOCK"]);
        run.code(1).stdout(starts_with("WA ").and(contains(java)));
    }
}

/// The command gives a checker 20 s, which is too long to wait, so this calls the library.
fn a_checker_that_hangs_is_an_error() {
    let folder = problem("");
    folder.write("c.py", "import time\ntime.sleep(600)");
    let mut helper = Helper::new("checker", folder.path().join("c.py"), Site::Baekjoon);
    assert_eq!(helper.limits.time, Duration::from_secs(20));
    helper.limits.time = Duration::from_millis(500);
    let origin = Origin::Command("true".into());
    let case = Case { name: "a".into(), input: vec![], answer: "".into(), origin };
    let error = Checker::Program(helper).objection(&case, b"").unwrap_err().to_string();
    assert!(error.starts_with("the checker ") && error.contains("c.py\" was idle"), "{error}");
}
