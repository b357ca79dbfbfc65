//! The user's own generator and reference. Most are in C, which starts far sooner than Python.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

use crate::helpers::{after, c_program, stderr, stdout, Folder, CASTLE};

tests![
    stress_reports_the_shortest_failure_and_the_command_that_remakes_it["gcc", "unix"],
    sizes_start_at_1_and_grow_slowly["gcc"],
    it_says_shrunk_only_if_something_was["gcc"],
    the_reference_sees_only_second_tries_that_are_shorter["gcc", "unix"],
    a_failure_does_not_wait_for_a_new_input["gcc", "unix"],
    test_runs_generated_cases_and_names_the_stress_command["gcc", "unix"],
    a_broken_generator_or_reference_is_an_error_and_no_verdict["python3"],
    a_missing_generator_or_reference_names_its_flag["gcc"],
    either_can_replace_a_built_in_problems_own["python3"],
    repeats_are_not_run_or_counted["gcc"],
    a_generator_that_follows_the_clock_gets_a_note["gcc"],
    a_generator_of_one_input_or_of_none_is_an_error["gcc"],
    an_empty_input_among_others_is_a_case["gcc"],
    a_failure_that_cannot_be_remade_gets_a_note["gcc"],
    test_says_that_its_generated_inputs_were_small["gcc"],
];

const FILES: [&str; 4] = ["--generator", "gen.c", "--reference", "brute.c"];
const ECHO: &str = "for (int c; (c = getchar()) != EOF;) putchar(c);";
const SEED: &str = "puts(argv[1]);";
const BY_CLOCK: &str = r#"srand(time(0)); printf("%d\n", rand());"#;

/// A problem whose answer is its input. `generator` is the body of a `main`.
fn problem(generator: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("gen.c", c_program(generator)).write("brute.c", c_program(ECHO));
    folder
}

fn stress(folder: &Folder, arguments: &[&str]) -> Assert {
    folder.judge(&[&["stress", "echo"], &FILES[..], arguments].concat())
}

fn test(folder: &Folder, arguments: &[&str]) -> Assert {
    folder.judge(&[&["test", "echo"], &FILES[..], arguments].concat())
}

fn stress_reports_the_shortest_failure_and_the_command_that_remakes_it() {
    let folder = problem("");
    folder.write("my gen.c", c_program(r#"puts("xxxxxxxxx" + 8 - atoi(argv[1]) % 9);"#));
    folder.write("a.c", c_program(r#"char two[3]; scanf("%2s", two); puts(two);"#));
    folder.write("problem.toml", "generator = 'my gen.c'\nreference = 'brute.c'");
    let run = folder.judge(&["stress", "echo", "a.c", "--cases", ".", "--save", "found.in"]);
    let run = run.code(1).stdout(contains("\nShrunk, it gets WA on:\n\nxxx\n\n"));
    let report = stdout(&run.stderr(contains("remade").not()));
    folder.paste(after(&report, "failed: ")).code(0).stdout("xxx\n");
    assert_eq!([folder.read("found.in"), folder.read("found.out")], ["xxx\n"; 2]);
}

fn sizes_start_at_1_and_grow_slowly() {
    // The seed makes each input a new one, and the reference drops it.
    let folder = problem(r#"printf("%s %s\n", argv[2], argv[1]); return atoi(argv[2]) == 3;"#);
    folder.write("brute.c", c_program("putchar(getchar());"));
    let run = stress(&folder, &["--runs", "3", "MOCK", "print:1"]);
    run.code(0).stdout("No failure in 3 runs from seed 1.\n").stderr("");
    folder.write("brute.c", c_program(ECHO));
    stress(&folder, &["--runs", "8", "MOCK", "echo"]).code(0);
    stress(&folder, &["--runs", "9", "MOCK", "echo"]).code(2).stderr(contains("--size 3 "));
}

fn it_says_shrunk_only_if_something_was() {
    let run = stress(&problem(r#"puts("7");"#), &["MOCK"]).code(1);
    run.stdout(contains("\nIt gets WA on:\n\n7\n").and(contains("hrunk").not()));
}

fn the_reference_sees_only_second_tries_that_are_shorter() {
    let folder = problem(r#"printf("%010d\n", atoi(argv[1]));"#);
    let log = folder.path().join("log");
    folder.write("brute.c", c_program(&format!("fputc('x', fopen({log:?}, \"a\")); {ECHO}")));
    stress(&folder, &["--jobs", "1", "MOCK"]).code(1);
    assert_eq!(folder.read("log"), "x");
}

fn a_failure_does_not_wait_for_a_new_input() {
    let folder = problem("");
    let log = folder.path().join("log");
    folder.write("gen.c", c_program(&format!(r#"fputc('x', fopen({log:?}, "a")); puts("7");"#)));
    test(&folder, &["--fail-fast", "--jobs", "2", "MOCK"]).code(1);
    assert!(folder.read("log").len() < 20, "{}", folder.read("log"));
}

fn test_runs_generated_cases_and_names_the_stress_command() {
    let folder = problem(SEED);
    folder.write("a.c", c_program("putchar(getchar());"));
    let run = test(&folder, &["a.c", "--fail-fast"]);
    let run = run.code(1).stdout(contains("Rejected: 9 AC, 1 WA of 100 cases"));
    folder.paste(after(&stdout(&run), "input: ")).stdout("10\n");
    let notes = stderr(&run);
    let next = after(&notes, "small failure: ");
    assert_eq!(next, "cargo judge stress echo --generator gen.c --reference brute.c a.c");
}

fn a_broken_generator_or_reference_is_an_error_and_no_verdict() {
    let files = ["--generator", "gen.py", "--reference", "brute.py"];
    for (role, file_name) in [("generator", "gen.py"), ("reference", "brute.py")] {
        for (text, cause) in
            [("not a program (", "cannot build"), ("raise Exception('oops')", "oops")]
        {
            let folder = Folder::empty();
            folder.write("gen.py", "print(1)").write("brute.py", "print(1)").write(file_name, text);
            let run = folder.judge(&[&["stress", "echo"], &files[..], &["MOCK", "echo"]].concat());
            let named = contains(format!("the {role} {file_name:?}")).and(contains(cause));
            run.code(2).stdout("").stderr(named);
        }
    }
}

fn a_missing_generator_or_reference_names_its_flag() {
    let folder = problem(SEED);
    folder.write("a.in", "1").write("a.out", "1");
    let run = |command, flags: &[&str]| {
        folder.judge(&[&[command, "echo", "--cases", "."], flags, &["MOCK"]].concat())
    };
    let generator = || contains("this problem has no generator").and(contains("--generator FILE"));
    let reference = || contains("no reference").and(contains("--reference FILE"));
    run("stress", &[]).code(2).stderr(generator().and(reference()));
    run("stress", &FILES[2..]).code(2).stderr(generator().and(reference().not()));
    for command in ["stress", "test"] {
        run(command, &FILES[..2]).code(2).stdout("").stderr(reference());
    }
    // The next step adds only what is missing.
    let next =
        contains("--reference brute.c --generator GENERATOR --").and(contains("BRUTE").not());
    run("test", &FILES[2..]).code(1).stderr(next);
}

fn either_can_replace_a_built_in_problems_own() {
    let folder = Folder::empty();
    let mirrored = "3 2\n15 15 7\n11 14 13\n";
    folder.write(
        "gen.py",
        format!("import sys\nprint([{CASTLE:?}, {mirrored:?}][int(sys.argv[1]) % 2])"),
    );
    let stress = |flags: &[&str], mock| {
        folder.judge(&[&["stress", "castle", "--runs", "3"], flags, &["MOCK", mock]].concat())
    };
    stress(&["--generator", "gen.py"], "print:4 2 4").code(0).stdout(starts_with("No failure"));
    folder.write("brute.py", "print('anything')");
    stress(&["--reference", "brute.py"], "print:anything").code(0);
    // A solution only ever gets input that the statement allows.
    folder.write("gen.py", "print(51, 1)");
    let run = stress(&["--generator", "gen.py"], "echo");
    run.code(2).stderr(contains("gen.py").and(contains("is not valid")));
}

fn repeats_are_not_run_or_counted() {
    let folder = problem(r#"printf("%d\n", atoi(argv[1]) % 3);"#);
    let run = stress(&folder, &["--runs", "40", "MOCK", "echo"]).code(0);
    let note = contains("37 of the generator's 40 inputs were repeats").and(contains("use SEED"));
    run.stdout("No failure in 3 runs from seed 1.\n").stderr(note);
    let run = test(&folder, &["MOCK", "echo"]).code(0);
    let run = run.stdout(contains("3 AC of 3 cases")).stderr(contains("97 of the generator's 100"));
    assert_eq!(stdout(&run).matches("generated").count(), 3);
}

fn a_generator_that_follows_the_clock_gets_a_note() {
    let run = stress(&problem(BY_CLOCK), &["--runs", "50", "MOCK", "echo"]).code(0);
    run.stdout(is_match(r"\ANo failure in 1?\d runs").unwrap()).stderr(contains("must use SEED"));
}

fn a_generator_of_one_input_or_of_none_is_an_error() {
    for (generator, cause) in [(r#"puts("7");"#, "the same input every time"), ("", "nothing")] {
        let folder = problem(generator);
        let error = contains(format!("error: the generator \"gen.c\" printed {cause}"));
        let run = stress(&folder, &["--runs", "9", "MOCK", "echo"]);
        run.code(2).stdout("").stderr(error.clone());
        test(&folder, &["MOCK", "echo"]).code(2).stdout(contains("Accepted").not()).stderr(error);
    }
}

fn an_empty_input_among_others_is_a_case() {
    let folder = problem(r#"if (atoi(argv[2]) > 1) puts(argv[2]);"#);
    let run = stress(&folder, &["--runs", "4", "MOCK", "echo"]);
    run.code(0).stdout("No failure in 2 runs from seed 1.\n");
}

fn a_failure_that_cannot_be_remade_gets_a_note() {
    let folder = problem(BY_CLOCK);
    let note = || contains("cannot be remade").and(contains("--save"));
    stress(&folder, &["MOCK"]).code(1).stdout(contains("remade").not()).stderr(note());
    test(&folder, &["--fail-fast", "MOCK"]).code(1).stderr(note());
}

fn test_says_that_its_generated_inputs_were_small() {
    let run = test(&problem(SEED), &["MOCK", "echo"]).code(0).stdout(contains("100 AC of 100"));
    let note = contains("SIZE of at most 10").and(contains("little about time or memory"));
    run.stderr(note.and(contains("repeats").not()));
}
