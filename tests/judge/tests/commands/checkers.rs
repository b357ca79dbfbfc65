//! A user's checker gives the verdict, and its own faults are errors.

use std::fs;
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;
use judge::cases::{Case, Origin};
use judge::checker::Checker;
use judge::helper::Helper;
use judge::site::Site;
use judge::workspace;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::any_problem::{problem, test};
use crate::helpers::{after, c_program, stderr, without_stack_cap};

tests![
    a_flag_wins_over_the_file["python3"],
    a_checker_decides_by_its_exit_code["python3"],
    the_manuals_checker_rejects_a_word["python3"],
    a_checker_may_include_a_header_from_beside_it["gcc"],
    a_broken_checker_is_an_error_and_no_verdict["python3", "gcc", "node", "javac"],
    a_checkers_crash_names_its_case["unix", "python3"],
    a_rejection_that_looks_like_a_crash_is_a_wa["python3", "gcc", "node"],
    a_checker_that_hangs_is_an_error["python3", "not wine"],
    a_crash_in_a_thread_is_an_error["python3", "javac", "rustc"],
    a_reference_or_a_generator_may_not_crash_in_a_thread_either["python3"],
    a_checker_that_catches_an_exception_may_accept["python3", "javac"],
    a_python_checker_in_a_legacy_encoding_is_an_error["python3"],
    a_java_checker_with_no_main_is_an_error_in_any_language["unix", "javac"],
];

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
    let limits = without_stack_cap(&stderr(&test(&folder, &["MOCK", "print:6 1"]).code(0)));
    assert!(limits.contains("MiB. Checker: \"p"), "{limits}");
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

fn is_an_error_that_names_the_checker(file_name: &str, text: impl AsRef<[u8]>, cause: &str) {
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

fn a_checkers_crash_names_its_case() {
    let folder = problem("");
    folder.write("c.py", "import sys\nassert False, repr(open(sys.argv[1]).read())");
    folder.write("gen.py", "import sys\nprint(sys.argv[1])").write("brute.py", "print(1)");
    for command in [
        &["test", "factors", "--cases", "p"][..],
        &["test", "factors", "--generator", "gen.py", "--reference", "brute.py"],
        &["stress", "factors", "--generator", "gen.py", "--reference", "brute.py"],
        &["stress", "castle", "--runs", "5"],
    ] {
        let run = folder.judge(&[command, &["--checker", "c.py", "MOCK"]].concat());
        let error = stderr(&run.code(2).stdout(""));
        let (origin, _) = after(&error, "no verdict on `").split_once("`: the checker").unwrap();
        let input = after(&error, "AssertionError: ").trim_matches('\'').replace(r"\n", "\n");
        folder.paste(origin).code(0).stdout(input);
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

const PYTHON_THREAD: &str =
    "import threading\nthreading.Thread(target=lambda: int('oops')).start()";

fn a_crash_in_a_thread_is_an_error() {
    let low_level = "import _thread, sys
def hook(error):
    sys.__unraisablehook__(error)
    done.release()
sys.unraisablehook, done = hook, _thread.allocate_lock()
done.acquire()
_thread.start_new_thread(int, ('oops',))
done.acquire()";
    let java = r#"class C { public static void main(String[] a) {
        new Thread(null, () -> { throw new Error("oops"); }, "deep", 1 << 26).start();
    } }"#;
    let rust = r#"fn main() { let _ = std::thread::spawn(|| panic!("oops")).join(); }"#;
    for (file_name, text) in
        [("c.py", PYTHON_THREAD), ("c.py", low_level), ("C.java", java), ("c.rs", rust)]
    {
        is_an_error_that_names_the_checker(file_name, text, "oops");
    }
}

fn a_reference_or_a_generator_may_not_crash_in_a_thread_either() {
    let folder = problem("");
    folder.write("sound.py", "print(6)").write("broken.py", PYTHON_THREAD);
    for (broken, sound) in [("reference", "--generator"), ("generator", "--reference")] {
        let run = test(&folder, &[&format!("--{broken}"), "broken.py", sound, "sound.py", "MOCK"]);
        let cause = format!("the {broken} \"broken.py\" ended with a crash in a thread");
        run.code(2).stderr(contains(cause).and(contains("oops")));
    }
}

fn a_checker_that_catches_an_exception_may_accept() {
    let python = "import threading, traceback
def check():
    try: int('oops')
    except ValueError: traceback.print_exc()
threading.Thread(target=check).start()";
    let java = r#"class C { public static void main(String[] a) {
        new Thread(() -> new Error("oops").printStackTrace()).start();
    } }"#;
    for (file_name, text) in [("c.py", python), ("C.java", java)] {
        let folder = problem("");
        test(folder.write(file_name, text), &["--checker", file_name, "MOCK"]).code(0);
    }
}

fn a_python_checker_in_a_legacy_encoding_is_an_error() {
    is_an_error_that_names_the_checker("c.py", b"pass\n# \xc1\xa4\xb4\xe4\n", "SyntaxError");

    // A sound checker may find such an error in the output.
    let folder = problem("");
    folder.write("c.py", "exit('SyntaxError: invalid syntax')");
    test(&folder, &["--checker", "c.py", "MOCK"]).code(1).stdout(starts_with("WA "));
}

fn a_java_checker_with_no_main_is_an_error_in_any_language() {
    for (options, text) in [
        ("-Duser.language=ko", "class C {}"),
        ("-Duser.language=zh -Duser.country=CN", "class C {}"),
        ("-Duser.language=ko", "// It has no class."),
    ] {
        let folder = problem("checker = 'C.java'");
        folder.write("p/C.java", text);
        let mut judge = folder.command(&["test", "a", "--cases", "p", "MOCK"]);
        let run = judge.env("PATH", folder.path_with_java(options)).assert();
        run.code(2)
            .stdout("")
            .stderr(contains("the checker ").and(contains("C.java\" ended with")));
    }
}
