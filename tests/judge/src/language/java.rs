//! The name that javac wants for a source's file.

use regex_lite::Regex;

/// A comment, a literal, a name or a brace. Names may be in any script.
const TOKEN: &str = r#"//[^\r\n]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w$\x{80}-\x{10FFFF}]+|[{}]"#;

/// The name of the public class at the top level, if there is one.
pub fn public_class(source: &str) -> Option<&str> {
    let (pattern, mut depth) = (Regex::new(TOKEN).expect("it is valid"), 0);
    let tokens = pattern.find_iter(source).map(|token| token.as_str());
    let top_level = tokens.filter(|&token| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0 && !token.starts_with(['/', '"', '\''])
    });
    let is_kind = |token: &str| matches!(token, "class" | "enum" | "interface" | "record");
    let mut from_kind =
        top_level.skip_while(|&token| token != "public").skip_while(|t| !is_kind(t));
    from_kind.nth(1)
}
