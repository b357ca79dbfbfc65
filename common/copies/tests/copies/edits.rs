//! An edit between the marks is never lost.

use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

use crate::{copies, marks, read, workspace, write, EARLY_NOTICE};

const MAIN: &str = "a/src/main.rs";
const OLD: &str = "a/src/main.rs.old";
const ORIGINAL: &str = "common/src/tiny.rs";
const CODE: &str = r#"/// One.
pub fn one(a: u8, b: u8) -> (u8, &'static str) {
    // The rest.
    let rest = a % b; /* Small. */
    (rest, "a b
  c")
}
"#;

/// A workspace whose copy is fresh, and that copy's file. The original starts at its line 6.
fn fresh() -> (TempDir, String) {
    let folder = workspace(&[(MAIN, &marks(ORIGINAL))]);
    write(&folder, ORIGINAL, CODE);
    copies().current_dir(&folder).assert().success();
    let text = read(&folder, MAIN);
    (folder, text)
}

fn notice_of(text: &str) -> &str {
    text.split_inclusive('\n').nth(1).unwrap()
}

#[track_caller]
fn is_refreshed(folder: &TempDir, text: &str, fresh: &str) {
    write(folder, MAIN, text);
    copies().current_dir(folder).assert().success();
    assert_eq!(read(folder, MAIN), fresh);
    assert!(!folder.path().join(OLD).exists());
}

/// Nothing is written, not even to another file, and the message has the line of this `number`.
#[track_caller]
fn is_refused(folder: &TempDir, text: &str, number: usize) {
    write(folder, MAIN, text);
    write(folder, "0/src/main.rs", &marks(ORIGINAL));
    let line = text.lines().nth(number - 1).unwrap().trim();
    let place = format!("main.rs:{number}: the copy of {ORIGINAL} first differs here: {line:?}");
    let message = || contains(&place).and(contains("Move it")).and(contains("between the marks"));
    copies().current_dir(folder).assert().code(2).stdout("").stderr(message());
    copies().current_dir(folder).arg("--check").assert().code(1).stderr(message());
    assert_eq!([read(folder, MAIN), read(folder, "0/src/main.rs")], [text, &marks(ORIGINAL)]);
}

#[test]
fn an_edit_stops_every_write_and_its_line_is_named() {
    let (folder, text) = fresh();
    for (old, new, number) in [
        ("// Written", "// Mine.\n// Written", 2),
        ("    /// One.\n", "", 6),
        ("One.", "One. Two.", 6),
        ("fn one", "fn two", 7),
        ("fn one", "fn ones", 7),
        ("fn one", "fnone", 7),
        ("The rest", "The  rest", 8),
        ("rest.\n", "rest.", 8),
        ("Small", "Tiny", 9),
        ("a % b;", "a % b; // Mine.\n", 9),
        ("a % b;", "(a % b;", 9),
        ("a b\n", "a  b\n", 10),
        ("  c", "c", 10),
        ("}\n// END", "// END", 13),
        ("// END", "fn mine() {}\n// END", 14),
    ] {
        is_refused(&folder, &text.replace(old, new), number);
    }
}

#[test]
fn code_between_new_marks_is_an_edit() {
    let text = format!("fn main() {{}}\n{}", marks(ORIGINAL));
    is_refused(&workspace(&[]), &text.replace("// END", "\nfn precious() {}\n// END"), 4);
}

#[test]
fn white_space_between_tokens_is_no_edit() {
    let (folder, text) = fresh();
    for (old, new) in [("a % b", "a%b"), ("(a: u8, ", "(\n\ta : u8,\n\n"), ("    //", "//")] {
        let typed = text.replace(old, new);
        is_refreshed(&folder, &typed, &text);
        is_refreshed(&folder, &typed.replace('\n', "\r\n"), &text.replace('\n', "\r\n"));
    }
}

#[test]
fn a_conflict_on_the_notice_alone_is_mended() {
    let (folder, text) = fresh();
    let [ours, base, theirs] = ["1", "2", "3"]
        .map(|sum| EARLY_NOTICE.replace(':', &format!(" (checksum {}):", sum.repeat(8))));
    for conflict in [
        format!("<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> it's \"theirs\n"),
        format!("<<<<<<< HEAD\n{ours}||||||| base\n{base}=======\n{theirs}>>>>>>> theirs\n"),
        format!("<<<<<<< HEAD\n{EARLY_NOTICE}=======\n{theirs}>>>>>>> theirs\n"),
    ] {
        let merged = text.replace(notice_of(&text), &conflict);
        is_refreshed(&folder, &merged, &text);
        is_refused(&folder, &merged.replace("fn one", "fn two"), 6 + conflict.lines().count());
    }
    let in_the_code =
        text.replace("    /// One.\n", "<<<<<<< a\n    /// One.\n=======\n>>>>>>> b\n");
    is_refused(&folder, &in_the_code, 6);
}

#[test]
fn an_edit_is_kept_until_the_original_has_it_too() {
    let (folder, text) = fresh();
    write(&folder, MAIN, &text.replace("fn one", "fn two"));
    let original = read(&folder, ORIGINAL);
    write(&folder, ORIGINAL, &original.replace("fn one", "fn three"));
    copies().current_dir(&folder).assert().code(2);
    write(&folder, ORIGINAL, &original.replace("fn one", "fn two"));
    copies().current_dir(&folder).assert().success();
    copies().current_dir(&folder).arg("--check").assert().success();
}

#[test]
fn an_edit_is_given_up_by_emptying_the_marks_and_not_by_deleting_the_notice() {
    let (folder, text) = fresh();
    let without_notice = text.replace(notice_of(&text), "");
    is_refused(&folder, &without_notice.replace("fn one", "fn two"), 6);
    is_refreshed(&folder, &without_notice, &text);
    is_refreshed(&folder, &marks(ORIGINAL).replace("// END", " \n\t\n// END"), &text);
}

/// The file with an early release's notice, and with what may be an edit.
fn early(fresh: &str) -> String {
    fresh.replace(notice_of(fresh), EARLY_NOTICE).replace("fn one", "fn mine")
}

#[test]
fn a_copy_from_before_the_checksum_is_refreshed_and_its_whole_file_is_kept() {
    for (name, line_end) in [(MAIN, "\n"), ("a/src/bin/b.rs", "\r\n")] {
        let (folder, text) = fresh();
        let saved = |text: &str| format!("\u{feff}fn main() {{}}\n{text}").replace('\n', line_end);
        let old = format!("{name}.old");
        write(&folder, name, &saved(&early(&text)));
        copies().current_dir(&folder).arg("--check").assert().code(1);
        assert!(!folder.path().join(&old).exists());

        let run = copies().current_dir(&folder).assert().success();
        run.stdout(contains("kept it as it was in ").and(contains(".rs.old")));
        copies().current_dir(&folder).assert().success().stdout("");
        assert_eq!(
            [read(&folder, name), read(&folder, &old)],
            [saved(&text), saved(&early(&text))]
        );
    }
}

#[test]
fn a_kept_file_is_never_overwritten() {
    let (folder, text) = fresh();
    let files =
        [("0/src/main.rs", marks(ORIGINAL)), (MAIN, early(&text)), (OLD, "precious".into())];
    for (name, text) in &files {
        write(&folder, name, text);
    }
    let run = copies().current_dir(&folder).assert().code(2).stdout("");
    run.stderr(contains("nothing was written").and(contains("main.rs.old away")));
    for (name, text) in &files {
        assert_eq!(&read(&folder, name), text);
    }

    // One that already holds the file, as after `git restore`, is not in the way.
    write(&folder, OLD, &early(&text));
    copies().current_dir(&folder).assert().success();
    assert_eq!([read(&folder, OLD), read(&folder, MAIN)], [early(&text), text]);
}

#[test]
#[cfg(unix)]
fn a_link_keeps_nothing() {
    for target in ["main.rs", "missing"] {
        let (folder, text) = fresh();
        write(&folder, MAIN, &early(&text));
        std::os::unix::fs::symlink(target, folder.path().join(OLD)).unwrap();
        copies().current_dir(&folder).assert().code(2).stderr(contains("main.rs.old away"));
        assert_eq!(read(&folder, MAIN), early(&text));
    }
}

#[test]
fn line_ends_and_trailing_spaces_are_no_edit() {
    for line_end in ["\r\n", " \t\n"] {
        let (folder, text) = fresh();
        write(&folder, MAIN, &text.replace('\n', line_end));
        write(&folder, ORIGINAL, "pub fn two() {}\n");
        copies().current_dir(&folder).assert().success();
        assert!(read(&folder, MAIN).contains("fn two"));
    }
}
