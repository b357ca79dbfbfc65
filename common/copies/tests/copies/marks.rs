//! Which files are refreshed, and what their marks may name.

use std::io;

use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;

use crate::{copies, marks, read, workspace, EARLY_NOTICE};

const BEGIN: &str = "// BEGIN COPY common/src/tiny.rs\n";
const END: &str = "// END COPY common/src/tiny.rs\n";

#[test]
fn the_submissions_copies_are_fresh() {
    let output = copies().arg("--check").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_stale_copy_is_reported_then_refreshed_within_its_marks() {
    for line_break in ["\n", "\r\n"] {
        let stale =
            format!("before  \n{BEGIN}{EARLY_NOTICE}old\n{END}\tafter").replace('\n', line_break);
        let folder = workspace(&[("a/src/main.rs", &stale)]);
        copies()
            .current_dir(&folder)
            .arg("--check")
            .assert()
            .code(1)
            .stderr(contains("run `cargo copies`"));
        assert_eq!(read(&folder, "a/src/main.rs"), stale);

        copies().current_dir(folder.path().join("a")).assert().success();
        let fresh = read(&folder, "a/src/main.rs");
        let tail =
            format!("pub mod tiny {{\n    /// One.\n    pub fn one() {{}}\n}}\n{END}\tafter");
        assert!(fresh.starts_with(&format!("before  \n{BEGIN}").replace('\n', line_break)));
        assert!(fresh.ends_with(&tail.replace('\n', line_break)) && !fresh.contains("old"));
        copies().current_dir(&folder).arg("--check").assert().success();
    }
}

#[test]
fn an_editors_lock_or_a_mac_archives_extra_file_is_no_submission() {
    let folder = workspace(&[
        ("a/src/bin/b.rs", &format!("{BEGIN}{EARLY_NOTICE}old\n{END}")),
        ("a/src/bin/.#b.rs", "me@host.1:1"),
        ("a/src/bin/._b.rs", "\0\x05\x16\x07"),
    ]);
    copies().current_dir(&folder).assert().success();
    assert!(read(&folder, "a/src/bin/b.rs").contains("pub fn one"));
}

#[test]
fn a_variant_shares_all_but_main_and_solve() {
    let drawing = "/// ```text\n/// +-+\n/// ```\npub fn parse() {}\n";
    let original = format!(
        "use self::tiny::one;\n\n/// Runs.\nfn main() {{\n    one();\n\n    solve();\n}}\n\n{drawing}\n\
         fn solve() {{\n}}\n\nfn helper() {{}}\n\n// Tests.\n#[cfg(test)]\nmod tests;\n\n{BEGIN}{END}"
    );
    let variant = marks("a/src/main.rs without main and solve");
    let folder = workspace(&[("a/src/main.rs", &original), ("a/src/bin/b.rs", &variant)]);
    copies().current_dir(&folder).assert().success();
    let shared =
        format!("pub mod a {{\nuse super::tiny::one;\n\n{drawing}\nfn helper() {{}}\n}}\n");
    assert!(read(&folder, "a/src/bin/b.rs").replace("    ", "").contains(&shared));

    let folder = workspace(&[("a/src/main.rs", "fn main() {}"), ("a/src/bin/b.rs", &variant)]);
    copies().current_dir(&folder).assert().code(2).stderr(contains("has no function"));
}

#[test]
fn broken_marks_stop_every_write() {
    let stale = format!("{BEGIN}{EARLY_NOTICE}old\n{END}");
    let other_end = END.replace("tiny", "other");
    for marks in [
        &[EARLY_NOTICE][..],
        &[BEGIN],
        &[END],
        &[END, BEGIN],
        &[BEGIN, BEGIN, END],
        &[BEGIN, END, END],
        &[BEGIN, &other_end],
        &[BEGIN, END, BEGIN, END],
    ] {
        let broken = marks.join("mine\n");
        let folder = workspace(&[("a/src/main.rs", &stale), ("b/src/main.rs", &broken)]);
        copies().current_dir(&folder).assert().code(2).stderr(contains("broken marks"));
        assert_eq!(
            [read(&folder, "a/src/main.rs"), read(&folder, "b/src/main.rs")],
            [&*stale, &*broken]
        );
    }
}

#[test]
fn a_file_with_no_marks_blocks_nothing() {
    let streams = "// Streams, since fast_io holds all input.\nfn main() {}\n";
    let marked = marks("common/src/tiny.rs");
    let folder = workspace(&[
        ("a/src/main.rs", streams),
        ("a/src/bin/next.rs", ""),
        ("b/src/main.rs", &marked),
    ]);
    copies().current_dir(&folder).assert().success();
    assert_eq!(read(&folder, "a/src/main.rs"), streams);
    assert!(read(&folder, "b/src/main.rs").contains("pub fn one"));
}

#[test]
fn a_notice_with_no_marks_is_named_even_beside_another_copy() {
    let folder = workspace(&[("a/src/main.rs", &format!("\n{BEGIN}\n{END}{EARLY_NOTICE}"))]);
    copies().current_dir(&folder).assert().code(2).stderr(contains("main.rs:5: broken marks"));
}

#[test]
#[cfg(unix)]
fn a_link_is_written_through() {
    let folder = workspace(&[("kept/a.rs", &marks("common/src/tiny.rs")), ("a/src/lib.rs", "")]);
    let link = folder.path().join("a/src/main.rs");
    std::os::unix::fs::symlink("../../kept/a.rs", &link).unwrap();
    copies().current_dir(&folder).assert().success();
    assert!(link.is_symlink() && read(&folder, "kept/a.rs").contains("pub fn one"));
}

#[test]
fn an_original_that_is_missing_or_holds_a_copy_is_named_and_nothing_is_written() {
    for (original, cause) in [
        ("common/src/gone.rs", "cannot read common/src/gone.rs"),
        ("common/src/outer.rs", "outer.rs holds a copy of common/src/tiny.rs"),
        ("a/src/main.rs", "copies do not nest"),
    ] {
        let outer = marks("common/src/tiny.rs");
        let folder =
            workspace(&[("a/src/main.rs", &marks(original)), ("common/src/outer.rs", &outer)]);
        copies().current_dir(&folder).assert().code(2).stderr(contains(cause));
        assert_eq!(read(&folder, "a/src/main.rs"), marks(original));
    }
}

#[test]
fn a_damaged_copy_in_a_half_written_file_is_refreshed() {
    let folder = workspace(&[(
        "a/src/main.rs",
        &format!("fn main() {{\n{BEGIN}{EARLY_NOTICE}\u{feff}\"\n{END}"),
    )]);
    copies().current_dir(&folder).assert().success();
    assert!(read(&folder, "a/src/main.rs").contains("pub fn one"));
}

#[test]
fn a_closed_pipe_leaves_no_file_stale() {
    let stale = format!("{BEGIN}{END}");
    let folder = workspace(&[("a/src/main.rs", &stale), ("b/src/main.rs", &stale)]);
    for (arguments, code) in [(&["--check"][..], 1), (&[], 0), (&["--check"], 0)] {
        let (_, closed) = io::pipe().unwrap();
        let mut copies = std::process::Command::new(env!("CARGO_BIN_EXE_copies"));
        copies.args(arguments).current_dir(&folder).stdout(closed.try_clone().unwrap());
        copies.stderr(closed).assert().code(code);
    }
}
