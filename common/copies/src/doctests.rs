//! Finds the doctests in doc comments, as rustdoc does. They run only where the original is.

use std::collections::BTreeSet;
use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::tokens::{cut, tokens};

/// How the label of a doctest's fence starts, if it has one. Any other block is a drawing.
const LABELS: [&str; 8] = [
    "rust",
    "ignore",
    "no_run",
    "should_panic",
    "compile_fail",
    "edition",
    "test_harness",
    "standalone_crate",
];

/// One line of a doc comment.
struct Line<'a> {
    place: Range<usize>,
    markdown: &'a str,
    /// Whether it is about the module or the block round it, as `//!` is.
    is_inner: bool,
}

pub fn without_doctests(code: &str) -> String {
    let mut places = doctests(tokens(code), code);
    places.sort_by_key(|place| place.start);
    cut(code, places)
}

/// Each run of attributes holds the docs of one thing, and perhaps those of the block before them.
fn doctests(tokens: TokenStream, code: &str) -> Vec<Range<usize>> {
    let tokens = Vec::from_iter(tokens);
    let mut places = Vec::new();
    for attributes in tokens.split(|token| !is_part_of_attribute(token)) {
        let lines = Vec::from_iter(attributes.iter().flat_map(|token| doc_lines(token, code)));
        for docs in lines.chunk_by(|one, other| one.is_inner == other.is_inner) {
            places.extend(doctest_lines(docs));
        }
    }
    for token in tokens {
        if let TokenTree::Group(group) = token {
            places.extend(doctests(group.stream(), code));
        }
    }
    places
}

fn is_part_of_attribute(token: &TokenTree) -> bool {
    match token {
        TokenTree::Punct(sign) => matches!(sign.as_char(), '#' | '!'),
        TokenTree::Group(group) => group.delimiter() == Delimiter::Bracket,
        _ => false,
    }
}

/// A doc comment is given as `#[doc = "..."]`, where each token has the place of the whole comment.
/// This takes the lines from its `#`. Any other token has none.
fn doc_lines<'a>(token: &TokenTree, code: &'a str) -> Vec<Line<'a>> {
    let place = token.span().byte_range();
    let is_hash = matches!(token, TokenTree::Punct(sign) if sign.as_char() == '#');
    let comment = code[place.clone()].split_at_checked(3).filter(|_| is_hash);
    let Some((opening, text)) = comment else { return Vec::new() };
    let is_inner = opening.ends_with('!');
    if opening.starts_with("//") {
        return vec![Line { place, markdown: text, is_inner }];
    }
    let mut lines = Vec::new();
    let mut start = place.start + opening.len();
    for line in text[..text.len() - "*/".len()].split('\n') {
        let markdown = line.trim_start().strip_prefix('*').unwrap_or(line);
        lines.push(Line { place: start..start + line.len(), markdown, is_inner });
        start += line.len() + 1;
    }
    lines
}

/// The lines of each doctest, with the blank one before it.
fn doctest_lines(docs: &[Line]) -> Vec<Range<usize>> {
    let markdown = unindented(docs);
    let mut numbers = BTreeSet::new();
    for (event, block) in Parser::new(&markdown).into_offset_iter() {
        if starts_doctest(&event) {
            let first = markdown[..block.start].matches('\n').count();
            let last = first + markdown[block].trim_end().matches('\n').count();
            let follows_blank = first > 0 && docs[first - 1].markdown.trim().is_empty();
            numbers.extend(first - usize::from(follows_blank)..=last);
        }
    }
    numbers.into_iter().map(|number| docs[number].place.clone()).collect()
}

/// The Markdown of the lines, less the indent that they all share. In that, a tab counts as one.
fn unindented(docs: &[Line]) -> String {
    let written = docs.iter().map(|line| line.markdown).filter(|line| !line.trim().is_empty());
    let indents = written.map(|line| line.len() - line.trim_start_matches([' ', '\t']).len());
    let indent = indents.min().unwrap_or(0);
    docs.iter().flat_map(|line| [line.markdown.get(indent..).unwrap_or_default(), "\n"]).collect()
}

fn starts_doctest(event: &Event) -> bool {
    match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => true,
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) => {
            label.is_empty() || LABELS.iter().any(|start| label.starts_with(start))
        }
        _ => false,
    }
}
