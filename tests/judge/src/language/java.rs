//! The name that javac wants for a source's file.

use regex_lite::Regex;

/// A comment, a literal, a name or a brace. Names may be in any script.
const TOKEN: &str = r#"//[^\r\n]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w$\x{80}-\x{10FFFF}]+|[{}]"#;

/// The name of the public class at the top level, if there is one.
pub fn public_class(source: &str) -> Option<&str> {
    let mut words = top_level_words(source).into_iter();
    words.find(|&word| word == "public")?;
    words.find(|&word| matches!(word, "class" | "enum" | "interface" | "record"))?;
    words.next()
}

/// The names and keywords that are in no braces, comment or literal.
fn top_level_words(source: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut depth = 0;
    for token in Regex::new(TOKEN).expect("it is valid").find_iter(source) {
        match token.as_str() {
            "{" => depth += 1,
            "}" => depth -= 1,
            word if depth == 0 && !word.starts_with(['/', '"', '\'']) => words.push(word),
            _ => {}
        }
    }
    words
}
