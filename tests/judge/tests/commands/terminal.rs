//! What differs at a terminal. util-linux's `script` provides one.

use assert_cmd::cargo::cargo_bin;
use assert_cmd::Command;
use itertools::Itertools;

use crate::helpers::{after, c_program, generated, stdout, Folder, CASTLE};

tests![
    test_ends_with_one_screen_unless_verbose["linux", "script"],
    the_hint_on_a_respelled_case_takes_one_row["linux", "script"],
    a_large_failure_fits_and_gives_the_command_that_draws_it["linux", "script"],
    stress_ends_with_its_command_and_both_outputs_in_view["linux", "script", "gcc"],
    a_build_is_shown_while_it_runs["linux", "script", "rustc"],
    show_says_that_it_waits_for_input["linux", "script"],
];

fn at_a_terminal(folder: &Folder, arguments: &str, typed: &str) -> String {
    let mut script = Command::new("script");
    script.args(["-qc", &format!("stty cols 80 rows 24; \"$JUDGE\" {arguments}"), "/dev/null"]);
    script.env("JUDGE", cargo_bin("judge")).env("NO_COLOR", "1").env("SHELL", "/bin/sh");
    script.env("TERM", "xterm");
    stdout(&script.current_dir(folder.path()).write_stdin(typed).assert()).replace("\r\n", "\n")
}

/// The rows that are left above the prompt, after the last progress bar is cleared.
fn in_view(output: &str) -> String {
    let lines = output.rsplit("\x1b[2K").next().unwrap().lines();
    let rows = lines.flat_map(|line| {
        let letters = line.chars().collect_vec();
        (0..letters.len().max(1)).step_by(80).map(move |at| letters[at..].iter().take(80).join(""))
    });
    rows.tail(23).join("\n")
}

fn test_ends_with_one_screen_unless_verbose() {
    let folder = Folder::with_case();
    for size in 10..30 {
        folder.write(&format!("{size}.in"), generated("castle", &size.to_string()));
        folder.write(&format!("{size}.out"), "1\n");
    }
    let screen = at_a_terminal(&folder, "test castle --cases . -- echo 7", "");
    for part in
        [CASTLE, "\"1\\n\"     ≠  \"7\\n\"", "│ A # D", "Slowest: ", "Limits: 2 s", "21 WA of 21"]
    {
        assert!(screen.contains(part), "{part} in\n{screen}");
    }
    assert!(in_view(&screen).contains("The smallest failing case"), "{screen}");
    let list = at_a_terminal(&folder, "test castle --verbose --cases . -- echo 7", "");
    assert_eq!(list.lines().filter(|line| line.starts_with("WA ")).count(), 21);
}

fn the_hint_on_a_respelled_case_takes_one_row() {
    let folder = Folder::with_case();
    folder.write("it's $one.in", CASTLE.trim_end());
    let screen = in_view(&at_a_terminal(&folder, "test castle --cases . -- echo 7", ""));
    assert!(after(&screen, "hint: ").ends_with("the saved one differs."), "{screen}");
    assert!(screen.contains(CASTLE), "{screen}");
}

fn a_large_failure_fits_and_gives_the_command_that_draws_it() {
    for (problem, size, drawn) in [("pool", "16", "ground "), ("logo", "30", "Figures: ")] {
        let folder = Folder::empty();
        folder.write("big.in", generated(problem, size)).write("big.out", "-1\n".repeat(20));
        folder.script("noisy", "seq 30; seq 1000 1200 | xargs >&2; seq 30 >&2");
        let output = at_a_terminal(&folder, &format!("test {problem} --cases . -- ./noisy"), "");
        let screen = in_view(&output);
        for part in ["case is big, with WA:\ncat < ./big.in", "≠  \"1\\n\"", "Rejected: "] {
            assert!(screen.contains(part), "{part} in\n{screen}");
        }
        let picture = stdout(&folder.paste(after(&output, "To draw it: ")).code(0));
        assert!(picture.starts_with(drawn), "{picture}");
    }
}

fn stress_ends_with_its_command_and_both_outputs_in_view() {
    let (folder, input) = (Folder::empty(), generated("pool", "16"));
    folder.write("gen.c", c_program(&format!("puts({input:?});")));
    let output = at_a_terminal(&folder, "stress pool --generator gen.c -- echo -1", "");
    assert!(output.contains(&input) && output.contains("Volume: "), "{output}");
    for part in ["failed: cargo judge gen pool", "WA on the input above", "≠  \"-1\\n\""] {
        assert!(in_view(&output).contains(part), "{part} in\n{output}");
    }
}

fn a_build_is_shown_while_it_runs() {
    let folder = Folder::with_case();
    let output =
        at_a_terminal(folder.write("a.rs", "fn main() {}"), "test castle a.rs --cases .", "");
    assert!(output.contains("Building \"a.rs\"") && !in_view(&output).contains("Building"));
}

fn show_says_that_it_waits_for_input() {
    let screen = at_a_terminal(&Folder::empty(), "show castle", &format!("{CASTLE}\x04"));
    assert!(screen.contains("Waiting for input") && screen.contains("Rooms: 4."), "{screen}");
}
