//! Which modules have tests that never run. `common` has the test that asks this of its own.

use crate::workspace;

const TEST: &str = "#[cfg(test)]\nmod tests {\n    #[test]\n    fn it_works() {}\n}\n";

/// Those among these files below `common/src`. It has `tiny.rs` too.
fn unlisted(files: &[(&str, &str)]) -> Vec<String> {
    let paths = Vec::from_iter(files.iter().map(|(name, _)| format!("common/src/{name}")));
    let folder =
        workspace(&Vec::from_iter(paths.iter().zip(files).map(|(path, file)| (&**path, file.1))));
    let src = folder.path().join("common/src");
    let unlisted = copies::listing::unlisted(&src).unwrap();
    let names = unlisted.iter().map(|file| file.strip_prefix(&src).unwrap().to_str().unwrap());
    names.map(|name| name.replace('\\', "/")).collect()
}

#[test]
fn a_module_with_a_test_or_a_doctest_is_named() {
    assert_eq!(unlisted(&[("lib.rs", "// pub mod tiny;")]), ["tiny.rs"]);
    for file in ["least.rs", "least/mod.rs", "seg-tree.rs", "graph/flow.rs", "tiny/more.rs"] {
        assert_eq!(unlisted(&[("lib.rs", "mod tiny;"), (file, TEST)]), [file]);
    }
}

#[test]
fn a_module_may_have_no_tests_or_be_listed_in_any_way() {
    let lib =
        "mod tiny;\npub mod graph { pub mod flow; }\n#[path = \"a-b.rs\"]\nmod c;\nmod r#try;";
    let no_test = "// #[test]\n/// ```text\n/// +\n/// ```\nconst A: &str = \"#[test]\";";
    let mut files = vec![("lib.rs", lib), ("plain.rs", no_test)];
    let listed = ["tiny/tests.rs", "graph/flow.rs", "a-b.rs", "try.rs"];
    files.extend(listed.into_iter().chain([".#x.rs", ".parked/x.rs"]).map(|file| (file, TEST)));
    assert_eq!(unlisted(&files), [""; 0]);
}
