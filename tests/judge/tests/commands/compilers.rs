//! Which program builds a source, and what its failures mean.

use std::env;

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::helpers::{c_program, source, Folder};

tests![
    the_flag_replaces_a_compiler["unix", "gcc"],
    the_flag_replaces_an_interpreter["unix", "python3"],
    a_first_line_that_names_pypy_gets_it_and_its_allowance["unix", "python3"],
    old_c_builds_with_a_gcc_that_refuses_it_by_default["linux", "gcc"],
    the_users_flags_can_still_make_warnings_errors["gcc"],
    werror_works_with_an_older_clang["unix", "gcc"],
    a_stub_is_a_missing_compiler["unix"],
    a_compilers_stdout_is_part_of_its_message["unix"],
    a_missing_gcc_header_gets_a_hint["unix"],
    a_launcher_of_python_is_started_once["unix", "python3"],
];

/// Judges a source with only this folder's `bin` to find programs in.
fn test_with_own_path(folder: &Folder, file_name: &str) -> Assert {
    folder.test_command(&[file_name]).env("PATH", folder.path().join("bin")).assert()
}

/// A script's line that runs Python with `MINE` set.
fn marked_python() -> String {
    let path = judge::shell::quote(env::var_os("PATH").unwrap());
    let python = judge::shell::quote(judge::language::python());
    format!("PATH={path} MINE='1 2' exec {python} \"$@\"")
}

const PRINTS_MINE: &str = "import os\nprint(os.environ['MINE'])";

fn the_flag_replaces_a_compiler() {
    let folder = Folder::with_case();
    folder.script("my-cc", "exec gcc -DMINE=2 \"$@\"");
    folder.write("a.c", "#include <stdio.h>\nint main() { printf(\"1 %d\", MINE); }");
    folder.test(&["a.c"]).code(1).stdout(starts_with("CE\n"));
    folder.test(&["a.c", "--compiler", "./my-cc"]).code(0);
    folder.test(&["a.c", "--compiler", "gcc-0"]).code(2).stderr(contains("cannot run \"gcc-0\""));
}

fn the_flag_replaces_an_interpreter() {
    let folder = Folder::with_case();
    folder.write("a.py", format!("# pypy3\n{PRINTS_MINE}"));
    for (name, limit) in [("./python-mine", "288 MiB"), ("./pypy3", "384 MiB")] {
        folder.script(name, &marked_python());
        folder.test(&["a.py", "--compiler", name]).code(0).stderr(contains(limit));
    }
}

fn a_first_line_that_names_pypy_gets_it_and_its_allowance() {
    for (first_line, insists) in [("#!/usr/bin/env pypy3", true), ("\u{feff}# PyPy3\r", false)] {
        let folder = Folder::with_case();
        folder.write("a.py", format!("{first_line}\n{PRINTS_MINE}"));
        folder
            .script("bin/python3", &marked_python())
            .write("b.py", format!("{first_line}\nprint(1, 2)"));
        let without_pypy = test_with_own_path(&folder, "b.py");
        if insists {
            without_pypy.code(2).stderr(contains("cannot run \"pypy3\""));
        } else {
            without_pypy.code(0).stderr(contains("so CPython runs it").and(contains("288 MiB")));
        }
        folder.script("bin/pypy3", &marked_python());
        test_with_own_path(&folder, "a.py").code(0).stderr(contains("8 s of CPU time and 384 MiB"));
    }
    source("a.py", "print(1, 2)\n# too slow for pypy3", &[]).code(0).stderr(contains("288 MiB"));
}

/// The script stands for GCC 14. An older GCC has no name for its last error, `return-mismatch`.
fn old_c_builds_with_a_gcc_that_refuses_it_by_default() {
    let strict = "echo \"$@\" | grep -q -e -Wno-return-mismatch && exec gcc \
        -Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion \
        -Werror=incompatible-pointer-types \"$@\"";
    let old = r#"print(one, two) { printf("%d %d", one, two); return; }
        int main(void) { int one = 1; char *low = &one; long two = (char *) 2; print(*low, (int) two); }"#;
    let folder = Folder::with_case();
    folder.script("gcc-14", strict).write("a.c", old);
    folder.test(&["a.c", "--compiler", "./gcc-14"]).code(0);
}

fn the_users_flags_can_still_make_warnings_errors() {
    source("a.c", c_program(r#"puts("1 2");"#), &["--build-flags", "-Werror"]).code(0);
    let flags = ["--build-flags", "-Werror=implicit-function-declaration"];
    source("a.c", r#"int main(void) { puts("1 2"); }"#, &flags).code(1).stdout(starts_with("CE\n"));
}

/// The script stands for clang 14, which warns of a flag that it does not know.
fn werror_works_with_an_older_clang() {
    let fussy = "case \"$*\" in *-Wno-unknown-warning-option*) ;; \
        *-Wno-return-mismatch*-Werror*) exit 1 ;; esac; exec gcc \"$@\"";
    let folder = Folder::with_case();
    folder.script("clang-14", fussy).write("a.c", c_program(r#"puts("1 2");"#));
    folder.test(&["a.c", "--compiler", "./clang-14", "--build-flags", "-Werror"]).code(0);
}

fn a_stub_is_a_missing_compiler() {
    let folder = Folder::with_case();
    folder.script("bin/javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    let run = test_with_own_path(folder.write("a.java", "class Main {}"), "a.java");
    run.code(2)
        .stdout("")
        .stderr(contains("cannot run \"javac\"").and(contains("Unable to locate")));
}

fn a_compilers_stdout_is_part_of_its_message() {
    let folder = Folder::with_case();
    folder.script("bin/gcc", "echo 'line 1: no good'; exit 1");
    let run = test_with_own_path(folder.write("a.c", ""), "a.c");
    run.code(1).stdout(starts_with("CE\nline 1: no good\n"));
}

fn a_missing_gcc_header_gets_a_hint() {
    // What clang says, and what GCC says.
    for message in ["'bits/stdc++.h' file not found", "bits/stdc++.h: No such file or directory"] {
        let folder = Folder::with_case();
        let fails = format!("[ $1 = --version ] || {{ echo \"{message}\" >&2; exit 1; }}");
        folder.script("bin/g++", &fails).write("a.cpp", "#include <bits/stdc++.h>");
        let run = test_with_own_path(&folder, "a.cpp").code(1);
        run.stdout(starts_with("CE\n").and(contains("on a Mac g++ is clang")));
    }
}

fn a_launcher_of_python_is_started_once() {
    let folder = Folder::with_case();
    let count = judge::shell::quote(folder.path().join("count"));
    folder.script("bin/python3", &format!("echo once >> {count}\n{}", marked_python()));
    test_with_own_path(folder.write("a.py", "print(1, 2)"), "a.py").code(0);
    assert_eq!(folder.read("count"), "once\n");
}
