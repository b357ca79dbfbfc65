//! The files that are reported as never run. `crate_tests` has the fixtures' tests for them run by Cargo.

use std::slice;

use judge::cases;

use crate::helpers::Folder;

tests![
    each_file_that_no_case_uses,
    cases_in_other_peoples_layouts,
    what_cannot_be_a_case_may_stay,
    a_name_that_is_only_like_one_that_may_stay_is_reported,
    cases_below_a_folder_with_none_of_its_own_are_used,
    a_link_counts_as_its_file_and_a_broken_one_is_reported["unix"],
    an_editors_lock_is_ignored["unix"],
    names_that_are_not_utf_8_stay_apart["linux"],
];

fn folder_with(names: &[&str]) -> Folder {
    let folder = Folder::empty();
    for name in names {
        folder.write(name, "7");
    }
    folder
}

/// Each name is from the folder, whose own is taken off.
fn unused(folder: &Folder) -> Vec<String> {
    let path = folder.path().to_owned();
    let unused = cases::unused(&[&path], &cases::find(slice::from_ref(&path)).unwrap());
    unused.iter().map(|file| file.name().split_once('/').unwrap().1.into()).collect()
}

/// The unused files of a folder that has these, and one case.
fn unused_among(names: &[&str]) -> Vec<String> {
    unused(&folder_with(&[&["a.in", "a.out"], names].concat()))
}

fn each_file_that_no_case_uses() {
    for names in [
        &["x.in.txt", "x.out.txt"][..],
        &["input_negative.txt", "output_negatve.txt"],
        &["large/x.in", "large/x.out"],
        &["input.txt", "output.txt"],
        &["a.ans"],
        &["1113.txt"],
        &["cases.yml"],
    ] {
        assert_eq!(unused_among(names), names);
    }
}

fn cases_in_other_peoples_layouts() {
    for names in [
        ["in/2.txt", "out/2.txt"],
        ["input/small", "output/small"],
        ["inputs/small.txt", "outputs/small.txt"],
        ["01", "01.a"],
        ["inA.dat", "outA.dat"],
        ["small.txt", "small_answer.txt"],
    ] {
        assert_eq!(unused_among(&names), names);
    }
}

fn what_cannot_be_a_case_may_stay() {
    for names in [
        &["Input_format.txt", "output-spec.txt", "input specification.txt"][..],
        &["docs/input_description.txt", "docs/OutputReadme.txt"],
        &["b.in", "b.ans", "input1.txt", "output1.txt"],
        &[".parked/x.in", "old/.x.in", "._a.in", "__MACOSX/._a.out", ".a.in.swp"],
        &["problem.toml", "check.py", "wrong/try2.CPP", "Main.java", "testlib.h", "x.hpp"],
        &["1113.md", "a.PDF", "statement.html", "1.png", "Photo.JPG", "in/1.svg"],
        &["README", "README.txt", "LICENSE", "old/Notes.TXT", "notes"],
    ] {
        assert_eq!(unused_among(names), [""; 0], "{names:?}");
    }
}

fn a_name_that_is_only_like_one_that_may_stay_is_reported() {
    for names in [
        &["old/problem.toml"][..],
        &["old/input_format.txt", "old/output_format.txt"],
        &["md", "notes.dat", "notes2.txt", "x.md.txt"],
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

fn names_that_are_not_utf_8_stay_apart() {
    let folder = folder_with(&["a.in", "a.out"]);
    folder.paste(r#"touch "$(printf '\276')" "$(printf '\277')""#).success();
    assert_eq!(unused(&folder), [r"\xbe", r"\xbf"]);
}
