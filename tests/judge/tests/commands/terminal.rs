//! What differs at a terminal. util-linux's `script` provides one.

use assert_cmd::cargo::cargo_bin;
use assert_cmd::Command;

use crate::helpers::{generated, stdout, Folder, CASTLE};

tests![
    test_ends_with_one_screen_unless_verbose["linux", "script"],
    show_says_that_it_waits_for_input["linux", "script"],
];

fn at_a_terminal(folder: &Folder, arguments: &str, typed: &str) -> String {
    let mut script = Command::new("script");
    script.args(["-qc", &format!("stty cols 80 rows 40; \"$JUDGE\" {arguments}"), "/dev/null"]);
    script.env("JUDGE", cargo_bin("judge")).env("NO_COLOR", "1").env("SHELL", "/bin/sh");
    stdout(&script.current_dir(folder.path()).write_stdin(typed).assert()).replace("\r\n", "\n")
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
    assert!(screen.lines().count() <= 24, "{screen}");
    let list = at_a_terminal(&folder, "test castle --verbose --cases . -- echo 7", "");
    assert_eq!(list.lines().filter(|line| line.starts_with("WA ")).count(), 21);
}

fn show_says_that_it_waits_for_input() {
    let screen = at_a_terminal(&Folder::empty(), "show castle", &format!("{CASTLE}\x04"));
    assert!(screen.contains("Waiting for input") && screen.contains("Rooms: 4."), "{screen}");
}
