//! Reads Rust code by its tokens, and edits its text so that the other tokens stay as they are.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

/// Text that cannot be split into tokens has none. That is never an original, which has been
/// parsed, but a submission may be half written, or hold a damaged copy.
pub fn tokens(text: &str) -> TokenStream {
    text.parse().unwrap_or_default()
}

/// The tokens in order, without the brackets that group them.
fn leaves(tokens: TokenStream) -> Vec<TokenTree> {
    let leaves = tokens.into_iter().flat_map(|token| match token {
        TokenTree::Group(group) => leaves(group.stream()),
        leaf => vec![leaf],
    });
    leaves.collect()
}

/// A piece of code that formatting does not change.
pub enum Part<'a> {
    Token(&'a str),
    /// One line of a comment, trimmed. A doc comment is a comment here.
    Comment(&'a str),
}

/// All of the code but the white space between its parts.
pub fn parts(code: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let mut at = 0;
    for place in places(tokens(code), code) {
        parts.extend(comment_lines(&code[at..place.start]));
        at = place.end;
        parts.push(Part::Token(&code[place]));
    }
    parts.extend(comment_lines(&code[at..]));
    parts
}

fn comment_lines(gap: &str) -> impl Iterator<Item = Part<'_>> {
    gap.lines().map(str::trim).filter(|line| !line.is_empty()).map(Part::Comment)
}

/// Where each token and bracket is, in order. Those that stand for a doc comment are left out.
fn places(tokens: TokenStream, code: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for token in tokens {
        let place = token.span().byte_range();
        match token {
            _ if matches!(code[place.clone()].get(..2), Some("//" | "/*")) => {}
            TokenTree::Group(group) => {
                found.push(group.span_open().byte_range());
                found.extend(places(group.stream(), code));
                found.push(group.span_close().byte_range());
            }
            _ => found.push(place),
        }
    }
    found
}

/// Whether the code has a `#[test]`, at any depth.
pub fn has_test_function(code: &str) -> bool {
    leaves(tokens(code)).windows(2).any(|pair| match pair {
        [TokenTree::Punct(sign), TokenTree::Ident(word)] => sign.as_char() == '#' && word == "test",
        _ => false,
    })
}

/// Where a text's literals are, in order. To rustc a doc comment is one too.
pub struct Literals(Vec<Range<usize>>);

impl Literals {
    pub fn of(text: &str) -> Literals {
        let mut literals = leaves(tokens(text));
        literals.retain(|token| matches!(token, TokenTree::Literal(_)));
        Literals(literals.iter().map(|literal| literal.span().byte_range()).collect())
    }

    /// Whether one literal has bytes on both sides of this place.
    pub fn surround(&self, at: usize) -> bool {
        let next = self.0.partition_point(|literal| literal.end <= at);
        self.0.get(next).is_some_and(|literal| literal.start < at)
    }
}

/// The code one level in, with no spaces at the ends of its lines. Literals keep their own spaces.
pub fn indented(code: &str) -> String {
    let literals = Literals::of(code);
    let mut indented = String::new();
    let mut start = 0;
    for line in code.split_terminator('\n') {
        let trimmed = line.trim_end();
        let kept = if literals.surround(start + trimmed.len()) { line } else { trimmed };
        let indent = if kept.is_empty() || literals.surround(start) { "" } else { "    " };
        indented.extend([indent, kept, "\n"]);
        start += line.len() + 1;
    }
    indented
}

/// The code without these places, which are in order. A line that they leave blank goes too.
pub fn cut(code: &str, places: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut kept = String::new();
    let mut at = 0;
    for place in places {
        let before = code[..place.start].rsplit('\n').next().unwrap_or_default();
        let after = code[place.end..].split_inclusive('\n').next().unwrap_or_default();
        if before.trim().is_empty() && after.trim().is_empty() {
            kept += &code[at..place.start - before.len()];
            at = place.end + after.len();
        } else {
            kept += &code[at..place.start];
            at = place.end;
        }
    }
    kept + &code[at..]
}

/// Turns `use self::NAME` into `use super::NAME`, where NAME is one of the `modules`.
pub fn redirect_imports(code: &str, modules: &[String]) -> String {
    let mut redirected = code.to_owned();
    for window in leaves(tokens(code)).windows(5).rev() {
        if let [TokenTree::Ident(keyword), TokenTree::Ident(root), _, _, name] = window {
            if keyword == "use" && root == "self" && modules.contains(&name.to_string()) {
                redirected.replace_range(root.span().byte_range(), "super");
            }
        }
    }
    redirected
}
