//! Leaves out the comments, so that no explanation in the sources costs a submission anything.

use crate::edit::{Edit, edited};
use anyhow::{Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;

/// `source` with no comments but its heading and the `SAFETY` notes.
///
/// Comments are what lies between two tokens, so a `//` in a string is never taken for one. The
/// heading stays because it comes before the first token.
pub fn stripped(source: &str) -> Result<String> {
    let stream = source.parse().map_err(|cause| anyhow!("the source is not Rust: {cause}"))?;
    let mut edits = Vec::new();
    for pair in tokens(source, stream).windows(2) {
        let range = pair[0].end..pair[1].start;
        let gap = &source[range.clone()];
        if !gap.trim().is_empty() {
            edits.push(Edit { range, text: kept_lines(gap) });
        }
    }
    Ok(edited(source, edits))
}

/// The bytes of each token, in order.
fn tokens(source: &str, stream: TokenStream) -> Vec<Range<usize>> {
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
            ranges.extend(tokens(source, group.stream()));
            ranges.push(group.span_close().byte_range());
        } else {
            ranges.push(range);
        }
    }
    ranges
}

/// What stays of the text between two tokens. rustfmt indents it again.
fn kept_lines(gap: &str) -> String {
    let mut kept = String::from("\n");
    let mut is_in_safety_note = false;
    // The gap starts on the line of one token, and ends on the line of the next.
    let whole_lines = gap.split_inclusive('\n').skip(1).filter(|line| line.ends_with('\n'));
    for line in whole_lines {
        let text = line.trim();
        is_in_safety_note =
            text.starts_with("// SAFETY:") || (is_in_safety_note && text.starts_with("// "));
        if text.is_empty() || is_in_safety_note {
            kept += line;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_heading_and_the_safety_notes_stay() {
        let source = r#"//! Title.
//!
//! Method.

mod one {
//! First line.
//!
//! More.

/// Docs.
fn f() -> u8 { // At the end.
// A reason.
// SAFETY: sound,
// and on two lines.
unsafe { 4 /* Inside. */ / 2 }
}
}
const TEXT: &str = "
// Not a comment.
";"#;
        let expected = r#"//! Title.
//!
//! Method.

mod one {

fn f() -> u8 {
// SAFETY: sound,
// and on two lines.
unsafe { 4
/ 2 }
}
}
const TEXT: &str = "
// Not a comment.
";"#;
        assert_eq!(stripped(source).unwrap(), expected);
    }
}
