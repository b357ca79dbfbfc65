//! A problem that is only a folder: its `problem.toml`, and a tolerance.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{stderr, without_stack_cap, Folder};

tests![
    any_name_needs_cases_or_a_generator_and_a_reference,
    the_file_gives_the_site_and_the_limits["python3"],
    with_no_extra_time_a_language_keeps_only_its_extra_memory["python3"],
    a_bad_key_or_value_is_named,
    a_number_and_a_site_are_taken_as_people_type_them,
    cases_that_do_not_exist_are_an_error,
    a_problem_toml_that_cannot_be_read_is_an_error,
    numbers_pass_within_a_tolerance,
    a_huge_tolerance_gets_a_warning_and_the_limits_give_any,
];

/// Its one case has the input "6" and the answer "2 3". The judge runs in the folder above.
pub fn problem(settings: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("p/a.in", "6\n").write("p/a.out", "2 3\n").write("p/problem.toml", settings);
    folder
}

pub fn test(folder: &Folder, arguments: &[&str]) -> Assert {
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

fn with_no_extra_time_a_language_keeps_only_its_extra_memory() {
    let folder = problem("time-limit = 0.2\nextra-time = false");
    folder.write("a.py", "import time\nwhile time.process_time() < 0.4: pass\nprint(2, 3)");
    let run = test(&folder, &["a.py"]).code(1).stdout(starts_with("TLE "));
    run.stderr(contains("0.2 s of CPU time and 288 MiB"));
    test(&folder, &["a.py", "--time-limit", "9"]).code(0);
    folder.write("p/problem.toml", "time-limit = 1\nextra-time = true");
    test(&folder, &["a.py"]).code(0).stderr(contains("5 s of CPU time and 288 MiB"));
}

fn a_bad_key_or_value_is_named() {
    for line in [
        "time_limit = 2",
        "site = 'atcoder'",
        "number = true",
        "time-limit = 0",
        "time-limit = 1e300",
        "time-limit = '2s'",
        "extra-time = 'no'",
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
    let limits = without_stack_cap(&stderr(&with("1e-9")));
    assert_eq!(limits, "Limits: 2 s of CPU time and 128 MiB. Tolerance: 1e-9.\n");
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
