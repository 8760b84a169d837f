//! The one rule for what a blank, a sign and a digit are, in inputs and in answers.
//!
//! It stands apart from the reader so that `cargo submit`, which reads answers, still builds when a
//! solver does not.

use std::borrow::Cow;

/// The text with each blank, sign and digit in ASCII, as a sample pasted from a web page needs.
///
/// A zero-width space or a byte-order mark is dropped, so it never splits a number. All else stays.
pub fn folded(text: &str) -> Cow<'_, str> {
    let fold = |c| match c {
        '\u{200b}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // The full-width forms stand in ASCII's order.
        '＋' | '－' | '０'..='９' => char::from_u32(c as u32 + '0' as u32 - '０' as u32),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    if text.is_ascii() { text.into() } else { text.chars().filter_map(fold).collect() }
}

/// Whether it stands between the numbers of a [`folded`] text. On Windows, Ctrl-Z may end a file.
pub fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t'..='\r' | '\x1a')
}
