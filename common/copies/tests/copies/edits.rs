//! An edit between the marks is never lost.

use predicates::str::is_match;
use tempfile::TempDir;

use crate::{copies, marks, read, workspace, write};

const MAIN: &str = "a/src/main.rs";
const ORIGINAL: &str = "common/src/tiny.rs";

/// A workspace whose copy is fresh, and that copy's file.
fn fresh() -> (TempDir, String) {
    let folder = workspace(&[(MAIN, &marks(ORIGINAL))]);
    copies().current_dir(&folder).assert().success();
    let text = read(&folder, MAIN);
    (folder, text)
}

#[test]
fn an_edit_stops_every_write_and_gets_both_ways_out() {
    let (folder, text) = fresh();
    write(&folder, "0/src/main.rs", &marks(ORIGINAL));
    for edited in [
        text.replace("fn one", "fn two"),
        text.replace("    /// One.\n", ""),
        text.replace("// Written", "// Mine.\n// Written"),
        text.replace("// END", "fn mine() {}\n// END"),
    ] {
        write(&folder, MAIN, &edited);
        let message =
            || is_match("main.rs has an edit in .*tiny.rs.* Move the edit .* give it up").unwrap();
        copies().current_dir(&folder).assert().code(2).stdout("").stderr(message());
        copies().current_dir(&folder).arg("--check").assert().code(1).stderr(message());
        assert_eq!(
            [read(&folder, MAIN), read(&folder, "0/src/main.rs")],
            [edited, marks(ORIGINAL)]
        );
    }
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
fn deleting_the_notice_gives_the_edit_up() {
    let (folder, text) = fresh();
    let notice = text.split_inclusive('\n').nth(1).unwrap();
    for no_checksum in ["", "// Written by `cargo copies`: edit the original, not this.\n"] {
        write(&folder, MAIN, &text.replace("fn one", "fn two").replace(notice, no_checksum));
        copies().current_dir(&folder).assert().success();
        assert_eq!(read(&folder, MAIN), text);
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
