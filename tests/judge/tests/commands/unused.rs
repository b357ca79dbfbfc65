//! The files that the fixtures' tests report as never run. `new` has those tests run by Cargo.

use std::{env, slice};

use assert_cmd::Command;
use judge::cases;

use crate::helpers::{stdout, Folder};
use crate::mock;

tests![
    each_file_that_looks_like_a_case_and_is_not_run,
    cases_in_other_peoples_layouts,
    each_kind_of_data_counts,
    notes_sources_and_one_numbered_text_are_harmless,
    a_file_that_is_used_exempt_or_hidden_is_not_the_second_of_a_pair,
    only_the_path_below_the_folder_counts,
    what_the_manual_says_is_no_case_is_exempt,
    an_exemption_holds_only_beside_its_reason,
    cases_below_a_folder_with_none_of_its_own_are_used,
    a_link_counts_as_its_file_and_a_broken_one_is_reported["unix"],
    an_editors_lock_is_ignored["unix"],
];

fn folder_with(names: &[&str]) -> Folder {
    let folder = Folder::empty();
    for name in names {
        folder.write(name, "7");
    }
    folder
}

/// A child finds them, which keeps its notes out of a passing log.
fn unused(folder: &Folder) -> Vec<String> {
    let mut child = Command::new(env::current_exe().unwrap());
    let run = child.args([mock::SWITCH, "list-unused"]).current_dir(folder.path()).assert();
    stdout(&run.success()).lines().map(String::from).collect()
}

/// The unused files of a folder that has these, and one case.
fn unused_among(names: &[&str]) -> Vec<String> {
    unused(&folder_with(&[&["a.in", "a.out"], names].concat()))
}

fn each_file_that_looks_like_a_case_and_is_not_run() {
    for names in [
        &["x.in.txt", "x.out.txt"][..],
        &["in2.txt", "out2.txt"],
        &["input_negative.txt", "output_negatve.txt"],
        &["large/x.in", "large/x.out"],
        &["large/more/Input1.TXT", "large/more/Output1.TXT"],
        &["large/.x.in", "large/.x.out"],
        &["input2.txt"],
    ] {
        assert_eq!(unused_among(names), names);
    }
    assert_eq!(unused_among(&["x.inn", "x.ans"]), ["x.ans"]);
}

fn cases_in_other_peoples_layouts() {
    for names in [
        ["in/2.txt", "out/2.txt"],
        ["input/small", "output/small"],
        ["01", "01.a"],
        ["test1.txt", "test1_answer.txt"],
        ["Input/big/tall.txt", "Output/big/tall.txt"],
        ["group1/answer", "group1/question"],
        // One is noticed by its name too. It counts, and is listed once.
        ["expected2.txt", "in2.txt"],
    ] {
        assert_eq!(unused_among(&[&names[..], &["notes.txt", "gen2.py"]].concat()), names);
    }
}

fn each_kind_of_data_counts() {
    for name in ["x1", "x1.txt", "x1.TXT", "x1.dat", "x1.Inp", "x1.A", "x.1", "x.2b"] {
        assert_eq!(unused_among(&["1113.txt", name]), ["1113.txt", name]);
    }
}

fn notes_sources_and_one_numbered_text_are_harmless() {
    let names = ["1113.txt", "notes.txt", "sources.txt", "wrong/try1.py", "wrong/try2.hs"];
    assert_eq!(unused_among(&names), [""; 0]);
    assert_eq!(unused_among(&["1113.txt", "LICENSE", "in/gen.py", "notes.v2"]), [""; 0]);
}

fn a_file_that_is_used_exempt_or_hidden_is_not_the_second_of_a_pair() {
    for names in [
        &["input1.txt", "output1.txt"][..],
        &["v2/Input_format.txt"],
        &[".01", "in/.gitkeep", ".parked/01"],
    ] {
        assert_eq!(unused_among(&[names, &["1113.txt"]].concat()), [""; 0], "{names:?}");
    }
}

fn only_the_path_below_the_folder_counts() {
    // A combining accent is printed with digits, as `\u{301}`.
    let names = ["a.in", "a.out", "notes.txt", "cafe\u{301}.txt", "re\u{301}sume\u{301}.txt"];
    for problem in ["boj1008", "in"] {
        let folder = Folder::empty();
        for name in names {
            folder.write(&format!("{problem}/{name}"), "7");
        }
        let path = folder.path().join(problem);
        let found = cases::find(slice::from_ref(&path)).unwrap();
        assert!(cases::unused(&path, &found).is_empty(), "{problem}");
    }
}

fn what_the_manual_says_is_no_case_is_exempt() {
    for names in [
        &["Input_format.txt", "output-spec.txt", "input specification.txt"][..],
        &["docs/input_description.txt", "docs/OutputReadme.txt"],
        &["input.txt", "OUTPUT.TXT"],
        &["a.ans"],
        &["b.in", "b.ans", "input1.txt", "output1.txt"],
        &[".parked/x.in", "old/.parked/x.in.txt", "._a.in", "__MACOSX/._a.out"],
        &["problem.toml", "check_output.py", "notes.txt", ".a.in.swp"],
    ] {
        assert_eq!(unused_among(names), [""; 0], "{names:?}");
    }
}

fn an_exemption_holds_only_beside_its_reason() {
    for names in [
        &["old/input.txt", "old/output.txt"][..],
        &["old/a.ans"],
        &["old/input_format.txt", "old/output_format.txt"],
    ] {
        assert_eq!(unused_among(names), names);
    }
}

fn cases_below_a_folder_with_none_of_its_own_are_used() {
    let names = ["sample/1.in", "sample/1.out", "secret/1.in", "secret/1.ans", "secret/2.in.txt"];
    assert_eq!(unused(&folder_with(&names)), ["secret/2.in.txt"]);
}

fn a_link_counts_as_its_file_and_a_broken_one_is_reported() {
    let folder = folder_with(&["data/a.in", "a.out"]);
    folder.paste("ln -s data/a.in a.in && ln -s gone .parked").success();
    assert_eq!(unused(&folder), [""; 0]);
    folder.paste("ln -s gone large && ln -s .. data/up").success();
    assert_eq!(unused(&folder), ["data/up", "large"]);
}

fn an_editors_lock_is_ignored() {
    let folder = folder_with(&["a.in", "a.out", ".#a.out", "old/.#b.in"]);
    folder.paste("ln -s me@host.1:1 '.#a.in' && ln -s me@host.1:1 'old/.#b.out'").success();
    assert_eq!(unused(&folder), [""; 0]);
}
