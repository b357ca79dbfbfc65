#[test]
fn every_module_with_tests_is_listed() {
    let src = std::env::current_dir().unwrap().join("src");
    let advice = copies::listing::unlisted(&src).unwrap();
    assert!(advice.is_empty(), "{}", advice.join("\n"));
}
