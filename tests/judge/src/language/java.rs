//! Makes the two edits that a Java author makes before submitting.

use itertools::Itertools;
use regex_lite::{Match, Regex};

const NOTE: &str = "Baekjoon wants class Main and no package, so this copy was changed to fit";
/// A comment, a literal, a name or a brace. Names may be in any script.
const TOKEN: &str = r#"//[^\r\n]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w$\x{80}-\x{10FFFF}]+|[{};]"#;

/// The source with no package and with its main class named `Main`, and a note if that changed it.
pub fn as_main(source: &str) -> (Vec<u8>, Option<&'static str>) {
    let source = source.trim_start_matches('\u{feff}');
    let pattern = Regex::new(TOKEN).expect("it is valid");
    let tokens = pattern.find_iter(source).filter(|it| !it.as_str().starts_with('/')).collect_vec();
    let class = main_class(&tokens);
    let mut edited = source.to_owned();
    for (token, before) in tokens.iter().rev().tuple_windows() {
        // A class may be called `main`, like its method.
        if token.as_str() == class && before.as_str() != "void" {
            edited.replace_range(token.range(), "Main");
        }
    }
    if let Some(package) = tokens.first().filter(|token| token.as_str() == "package") {
        let length = edited[package.start()..].find(';').map_or(0, |end| end + 1);
        edited.replace_range(package.start()..package.start() + length, "");
    }
    let note = (edited != source).then_some(NOTE);
    (edited.into(), note)
}

/// The outermost class around a `void main`. Of several, `Main` or else the public one.
fn main_class<'a>(tokens: &[Match<'a>]) -> &'a str {
    let (mut depth, mut class, mut public) = (0, "Main", false);
    let mut found = Vec::new();
    for pair in tokens.iter().map(Match::as_str).tuple_windows() {
        match pair {
            ("{", _) => depth += 1,
            ("}", _) => {
                depth -= 1;
                public &= depth > 0;
            }
            ("class" | "enum" | "interface" | "record", name) if depth == 0 => class = name,
            ("public", _) if depth == 0 => public = true,
            ("void", "main") => found.push((class == "Main", public, class)),
            _ => {}
        }
    }
    found.into_iter().max().map_or("Main", |(.., class)| class)
}
