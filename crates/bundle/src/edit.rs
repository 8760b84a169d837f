//! Changes to a source's text, at places that the parser found.

use std::ops::Range;
use syn::spanned::Spanned;

/// New text for a range of bytes.
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

/// Takes out a piece of syntax, with its doc comments and the line break after it.
pub fn removal(source: &str, syntax: &impl Spanned) -> Edit {
    let Range { start, end } = syntax.span().byte_range();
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
