//! Which modules have tests that never run. `common` has the test that asks this of its own.

use crate::workspace;

const TEST: &str = "#[cfg(test)]\nmod tests {\n    #[test]\n    fn it_works() {}\n}\n";

/// The advice for these files below `common/src`, less that folder. It has `tiny.rs` too.
fn advice(files: &[(&str, &str)]) -> Vec<String> {
    let paths = Vec::from_iter(files.iter().map(|(name, _)| format!("common/src/{name}")));
    let folder =
        workspace(&Vec::from_iter(paths.iter().zip(files).map(|(path, file)| (&**path, file.1))));
    let src = folder.path().join("common/src");
    let advice = copies::listing::unlisted(&src).unwrap();
    advice.iter().map(|line| line.replace(src.to_str().unwrap(), "").replace('\\', "/")).collect()
}

#[test]
fn a_module_with_a_test_or_a_doctest_gets_its_line() {
    let expected =
        |file, name| format!("The tests in /{file} never run. Add `pub mod {name};` to /lib.rs");
    assert_eq!(advice(&[("lib.rs", "// pub mod tiny;")]), [expected("tiny.rs", "tiny")]);
    for file in ["least.rs", "least/mod.rs", "least/tests.rs"] {
        assert_eq!(advice(&[("lib.rs", "mod tiny;"), (file, TEST)]), [expected(file, "least")]);
    }
    let below_a_listed_one = advice(&[("lib.rs", "mod tiny;"), ("tiny/more.rs", TEST)]);
    assert!(below_a_listed_one[0].ends_with("Add `pub mod more;` to /tiny.rs"));
}

#[test]
fn a_module_may_have_no_tests_or_be_listed_in_any_way() {
    let lib =
        "mod tiny;\npub mod graph { pub mod flow; }\n#[path = \"a-b.rs\"]\nmod c;\nmod r#try;";
    let no_test = "// #[test]\n/// ```text\n/// +\n/// ```\nconst A: &str = \"#[test]\";";
    let mut files = vec![("lib.rs", lib), ("plain.rs", no_test)];
    let listed = ["tiny/tests.rs", "graph/flow.rs", "a-b.rs", "try.rs"];
    files.extend(listed.into_iter().chain([".#x.rs", ".parked/x.rs"]).map(|file| (file, TEST)));
    assert_eq!(advice(&files), [""; 0]);
}
