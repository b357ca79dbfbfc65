#[test]
fn every_module_with_tests_is_listed() {
    let src = std::env::current_dir().unwrap().join("src");
    let unlisted = copies::listing::unlisted(&src).unwrap();
    assert!(
        unlisted.is_empty(),
        "lib.rs does not reach {unlisted:?}, so the tests there never run"
    );
}
