//! Changes to a source's text, at places that the parser found.

use anyhow::{Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;
use syn::spanned::Spanned;

/// New text for a range of bytes.
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

pub fn replacement(syntax: &impl Spanned, text: String) -> Edit {
    Edit { range: syntax.span().byte_range(), text }
}

/// Takes out a piece of syntax that has lines of its own, with the comments above it.
pub fn removal(source: &str, syntax: &impl Spanned) -> Edit {
    let Range { start, end } = syntax.span().byte_range();
    let before = source[..start].trim_end_matches(' ');
    let above = before.split_inclusive('\n').rev();
    let comments = above.take_while(|line| line.trim_start().starts_with("// "));
    let start = before.len() - comments.map(str::len).sum::<usize>();
    let line_break = usize::from(source[end..].starts_with('\n'));
    Edit { range: start..end + line_break, text: String::new() }
}

/// Applies edits that are in order, last first so that the earlier offsets stay true.
pub fn edited(source: &str, edits: Vec<Edit>) -> String {
    let mut source = source.to_string();
    for Edit { range, text } in edits.into_iter().rev() {
        source.replace_range(range, &text);
    }
    source
}

/// The bytes of each token, in order. Whatever lies between two is blanks and comments.
pub fn tokens(source: &str) -> Result<Vec<Range<usize>>> {
    let stream = source.parse().map_err(|cause| anyhow!("the source is not Rust: {cause}"))?;
    Ok(flattened(source, stream))
}

fn flattened(source: &str, stream: TokenStream) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    for token in stream {
        let range = token.span().byte_range();
        // To the lexer, a doc comment is the tokens of an attribute, which all span the comment.
        let text = &source[range.clone()];
        if text.starts_with("//") || text.starts_with("/*") {
            continue;
        }
        if let TokenTree::Group(group) = token {
            ranges.push(group.span_open().byte_range());
            ranges.extend(flattened(source, group.stream()));
            ranges.push(group.span_close().byte_range());
        } else {
            ranges.push(range);
        }
    }
    ranges
}
