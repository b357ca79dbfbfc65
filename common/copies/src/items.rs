//! The top-level items of an original.

use std::ops::Range;
use std::path::Path;

use anyhow::{anyhow, Result};
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{Attribute, Ident};

pub struct Item {
    /// With its attributes, the comment above it, and the blank lines above that.
    pub place: Range<usize>,
    /// Whether it has `#[test]` or `#[cfg(test)]`.
    pub is_test: bool,
    syntax: syn::Item,
}

impl Item {
    pub fn is_function(&self, name: &str) -> bool {
        matches!(&self.syntax, syn::Item::Fn(function) if function.sig.ident == name)
    }
}

/// Fails if the code, which is from `path`, is not Rust.
pub fn items(path: &Path, code: &str) -> Result<Vec<Item>> {
    let parser = |input: ParseStream| parse(input, code);
    parser.parse_str(code).map_err(|error| {
        let place = format!("{}:{}", path.display(), error.span().start().line);
        anyhow!("{place}: it is not Rust: {error} (an original is read as Rust 2021 or later)")
    })
}

fn parse(input: ParseStream, code: &str) -> syn::Result<Vec<Item>> {
    let head = input.call(Attribute::parse_inner)?;
    let mut previous_end = head.last().map_or(0, |attribute| attribute.span().byte_range().end);
    let mut items = Vec::new();
    while !input.is_empty() {
        let is_test = input.fork().call(Attribute::parse_outer)?.iter().any(marks_a_test);
        let syntax: syn::Item = input.parse()?;
        let Range { start, end } = syntax.span().byte_range();
        let start = start - preamble_length(code, previous_end..start);
        items.push(Item { place: start..end, is_test, syntax });
        previous_end = end;
    }
    Ok(items)
}

fn marks_a_test(attribute: &Attribute) -> bool {
    if attribute.path().is_ident("cfg") {
        return attribute.parse_args::<Ident>().is_ok_and(|condition| condition == "test");
    }
    attribute.path().is_ident("test")
}

/// How much of the `gap` between two items belongs to the second: its comment, and the blank lines
/// above that. The rest of the first item's last line does not.
fn preamble_length(code: &str, gap: Range<usize>) -> usize {
    let starts_in_mid_line = gap.start > 0;
    let mut lines = Vec::from_iter(code[gap].split('\n').skip(starts_in_mid_line.into()));
    let Some(indent) = lines.pop().filter(|indent| indent.trim().is_empty()) else { return 0 };
    let is_comment = |line: &str| line.trim().starts_with("//") && !line.contains("*/");
    let comments = lines.iter().rev().take_while(|line| is_comment(line)).count();
    let blanks = lines.iter().rev().skip(comments).take_while(|line| line.trim().is_empty());
    let taken = &lines[lines.len() - comments - blanks.count()..];
    taken.iter().map(|line| line.len() + 1).sum::<usize>() + indent.len()
}
