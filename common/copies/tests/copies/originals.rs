//! A copy has its original's tokens, less its doctests and its tests.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;

use crate::{command, copies, marks, read, workspace};

/// What follows `pub mod` in the copy of a file, which a second run must find fresh.
#[track_caller]
fn module(mark: &str, original: &str) -> String {
    let path = mark.split(' ').next().unwrap();
    let folder = workspace(&[(path, original), ("user/src/main.rs", &marks(mark))]);
    copies().current_dir(&folder).assert().success();
    copies().current_dir(&folder).arg("--check").assert().success();
    let copy = read(&folder, "user/src/main.rs");
    copy.split_once("pub mod ").unwrap().1.rsplit_once("// END COPY").unwrap().0.into()
}

/// `kept` is the copy without its indent.
#[track_caller]
fn keeps(original: &str, kept: &str) {
    let copy = module("common/src/m.rs", original).replace("\n    ", "\n");
    assert_eq!(copy, format!("m {{\n{kept}}}\n"));
}

/// Lines that would be a doctest, a test and a mark if they were code.
const LOOKALIKES: &str =
    "\n/// ```\n/// text\n/// ```\n\n#[cfg(test)]\nmod tests;\n// BEGIN COPY gone.rs\n\t\n";

#[test]
fn a_copied_literal_prints_what_its_original_prints() {
    let art = format!("pub const ALL: [&str; 2] = [\"한 \n글\", r#\"{LOOKALIKES}\"#];\n");
    for line_break in ["\n", "\r\n"] {
        let main = "fn main() { print!(\"{}\", art::ALL.join(\"|\")); }\n".to_owned();
        let folder = workspace(&[
            ("common/src/art.rs", &art.replace('\n', line_break)),
            ("a/src/main.rs", &(main + &marks("common/src/art.rs")).replace('\n', line_break)),
        ]);
        copies().current_dir(&folder).assert().success();
        copies().current_dir(&folder).arg("--check").assert().success();
        command("rustc").current_dir(&folder).arg("a/src/main.rs").assert().success();
        command(folder.path().join("main")).assert().stdout(format!("한 \n글|{LOOKALIKES}"));
    }
}

#[test]
fn only_doc_comments_and_literals_keep_their_spaces() {
    let original = "/// A break.  \n/** Two\nlines. */\nfn a() {}  \n \n// Plain. \n";
    let copy =
        "m {\n    /// A break.  \n    /** Two\nlines. */\n    fn a() {}\n\n    // Plain.\n}\n";
    assert_eq!(module("common/src/m.rs", original), copy);
}

#[test]
fn a_test_item_goes_whatever_its_name_or_place() {
    for item in [
        "#[cfg(test)]\nmod tests;",
        "#[cfg(test)]\nmod checks {\n    use itertools::Itertools;\n\n    const A: &str = \"\n}\";\n}",
        "// Why.\n/// What.\n#[path = \"t.rs\"]\n#[cfg( test )] pub(crate) mod t;",
        "#[cfg(test)]\nuse rand::{Rng, RngExt};",
        "#[cfg(test)]\nconst PAIR: Pair = Pair { one: 1 }.doubled();",
        "#[cfg(test)]\nimpl Grid<{ 1 + 2 }> {\n    fn mock() {}\n}",
        "#[cfg(test)]\nthread_local! { static A: u8 = 0 }",
        "#[test]\nfn bare() {}",
        "/// What.\n#[should_panic]\n#[test] fn bare() { panic!() }",
    ] {
        keeps(&format!("fn a() {{}} // A.\n\n{item}"), "fn a() {} // A.\n");
        keeps(&format!("//! M.\n\n{item}\n\nfn b() {{}}\n"), "//! M.\n\nfn b() {}\n");
        keeps(&format!("{item}\n{item}\nfn b() {{}}\n"), "fn b() {}\n");
    }
    keeps("fn a() {} #[cfg(test)] mod t; fn b() {}\n", "fn a() {}  fn b() {}\n");
    keeps("/* A.\n\n// B. */\n#[cfg(test)]\nmod t;\n", "/* A.\n\n// B. */\n");
}

#[test]
fn a_crates_tests_compile_with_the_copy_of_a_module_that_has_a_bare_test() {
    let original = "#[cfg(test)]\nuse std::cmp::max;\n\npub fn two() -> u8 { 2 }\n\n\
        #[test]\nfn is_above_one() { assert_eq!(max(1, two()), 2); }\n";
    let main = "fn main() {}\n#[test]\nfn own() { assert_eq!(m::two(), 2); }\n".to_owned();
    let folder = workspace(&[
        ("common/src/m.rs", original),
        ("a/src/main.rs", &(main + &marks("common/src/m.rs"))),
    ]);
    copies().current_dir(&folder).assert().success();
    command("rustc").current_dir(&folder).args(["--test", "a/src/main.rs"]).assert().success();
    command(folder.path().join("main")).assert().success().stdout(contains(" 1 passed"));
}

#[test]
fn what_only_looks_like_a_test_or_a_doctest_stays() {
    for original in [
        "#[cfg(not(test))]\nfn a() {}\n",
        "#[cfg_attr(test, inline)]\nfn test() {}\n",
        "/*\n#[cfg(test)]\nmod tests;\n/// ```\n*/\nfn a() {}\n",
        "impl A {\n#[cfg(test)]\nfn a() {}\n}\n",
        "//// ```\n// ```\nfn a() {}\n",
        "/// ```text\n/// +-+\n/// ```\n/// After.\nfn a() {}\n",
        "/// - A list,\n///     wrapped.\nfn a() {}\n",
        "///\tProse,\n///\tafter a tab.\nfn a() {}\n",
        "//!\tA tab.\n//!\n//! A space.\nfn a() {}\n",
        "/// \tProse.\n///\t\n/// \tMore.\nfn a() {}\n",
        "/**\n\tProse.\n*/\nfn a() {}\n",
    ] {
        keeps(original, original);
    }
}

#[test]
fn a_doctest_goes_in_any_form() {
    for doctest in [
        "/// ```\n/// a();\n///\n/// ```",
        "///```rust,no_run\n///a();\n///```",
        "/// ~~~should_panic\n/// a();\n/// ~~~",
        "/// ````\n/// ```\n/// ````",
        "///     a();",
    ] {
        let original = format!("/// A.\n///\n{doctest}\n///\n/// B.\nfn a() {{}}\n");
        let kept = "/// A.\n///\n/// B.\nfn a() {}\n";
        keeps(&original, kept);
        keeps(&original.replace("///", "///\t"), &kept.replace("///", "///\t"));
        keeps(&original.replace("///", "//!"), &kept.replace("///", "//!"));
        keeps(&format!("impl A {{\n{original}}}\n"), &format!("impl A {{\n{kept}}}\n"));
    }
    let block = "/**\n * A.\n * ```\n * a();\n * ```\n */\nfn a() {}\n";
    keeps(block, "/**\n * A.\n */\nfn a() {}\n");
}

#[test]
fn an_open_fence_ends_with_its_comment() {
    let kept = "const A: u8 = 3;\n\n/// B.\nfn b() {}\n";
    keeps(&format!("/// ```\n/// assert_eq!(A, 3);\n{kept}"), kept);
    keeps("//! ```\n//! b();\n/// B.\nfn b() {}\n", "/// B.\nfn b() {}\n");
}

#[test]
fn a_byte_order_mark_is_dropped() {
    keeps("\u{feff}//! M.\r\n\r\nfn a() {}\r\n", "//! M.\n\nfn a() {}\n");
}

#[test]
fn a_module_has_the_name_that_rust_gives_it() {
    assert_eq!(module("common/src/segments/mod.rs", ""), "segments {\n}\n");
    assert_eq!(module("two-sum/src/main.rs", "fn main() {}"), "two_sum {\n    fn main() {}\n}\n");
    let folder =
        workspace(&[("common/src/1.rs", ""), ("a/src/main.rs", &marks("common/src/1.rs"))]);
    copies().current_dir(&folder).assert().code(2).stderr(contains("1.rs gives no module name"));
}

#[test]
fn a_variant_loses_main_and_solve_by_their_tokens() {
    let kept = "use self::Side::*;\nconst A: &str = \"use self::tiny\n\nfn main() {\n}\n\";\n";
    let original = format!(
        "use self::{{tiny::one}};\n{kept}fn main() {{ solve(\"\n}}\") }}\n\n#[cfg(test)]\nuse a::b;\n\n\
         pub fn solve<T>(_: T) {{}}\nfn solve_row() {{}}\n{}",
        marks("common/src/tiny.rs")
    );
    let copy = module("a/src/main.rs without main and solve", &original);
    let shared = format!("a {{\nuse super::{{tiny::one}};\n{kept}fn solve_row() {{}}\n}}\n");
    assert_eq!(copy.replace("\n    ", "\n"), shared);
}

#[test]
fn an_original_that_is_not_rust_is_named_and_nothing_is_written() {
    for (original, cause) in [
        (&b"\nfn a() {"[..], "bad.rs:2: it is not Rust"),
        (b"\nconst A: &str = \"open;", "bad.rs:2: it is not Rust"),
        (b"\nSome notes on sets.", "bad.rs:2: it is not Rust"),
        (b"type Step = Box<Fn(u8) -> u8>;", "an original is read as Rust 2021 or later"),
        (b"// \xbc\xf6", "cannot read common/src/bad.rs"),
    ] {
        for mark in ["common/src/bad.rs", "common/src/bad.rs without main and solve"] {
            let stale = marks("common/src/tiny.rs");
            let folder = workspace(&[("a/src/main.rs", &stale), ("b/src/main.rs", &marks(mark))]);
            fs::write(folder.path().join("common/src/bad.rs"), original).unwrap();
            let named = contains(cause).and(contains("main.rs: "));
            copies().current_dir(&folder).assert().code(2).stdout("").stderr(named);
            assert_eq!(read(&folder, "a/src/main.rs"), stale);
            assert_eq!(read(&folder, "b/src/main.rs"), marks(mark));
        }
    }
}
