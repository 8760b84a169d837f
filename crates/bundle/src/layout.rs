//! Leaves out the comments, so that no explanation in the sources costs a submission anything,
//! and indents with tabs, since judges count bytes. The lines break where the sources' do.

use crate::edit::tokens;
use anyhow::Result;

/// `source` with no comments but the `SAFETY` notes, and no blank line that it does not need.
pub fn laid_out(source: &str) -> Result<String> {
    let (mut text, mut end) = (String::new(), None);
    for range in tokens(source)? {
        let token = &source[range.clone()];
        let gap = end.map_or("", |end| &source[end..range.start]);
        if gap.contains('\n') {
            text += &line_break(gap, text.ends_with('{') || token == "}");
        } else if !gap.is_empty() {
            text.push(' ');
        }
        text += token;
        end = Some(range.end);
    }
    Ok(text + "\n")
}

/// What stays of a gap that starts on the line of one token, and ends on the line of the next.
fn line_break(gap: &str, is_beside_a_brace: bool) -> String {
    let lines = Vec::from_iter(gap.split('\n').skip(1));
    let (last, whole) = lines.split_last().expect("the gap has a line break");
    let indent = "\t".repeat(last.len() / 4);
    let has_a_blank_line = !is_beside_a_brace && whole.iter().any(|line| line.trim().is_empty());
    let mut kept = String::from(if has_a_blank_line { "\n\n" } else { "\n" });
    let comments = whole.iter().map(|line| line.trim());
    for line in comments.skip_while(|line| !line.starts_with("// SAFETY:")) {
        kept += &format!("{indent}{line}\n");
    }
    kept + &indent
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_safety_notes_stay() {
        let source = r#"//! Title.

mod one {

/// Docs.
fn f() -> u8 { // At the end.
    // A reason.
    // SAFETY: sound,
    // and on two lines.
    unsafe { 4 /* Inside. */ / 2 }
}


const TEXT: &str = "
    // Not a comment.
";

}"#;
        let expected = "mod one {\nfn f() -> u8 {\n\t// SAFETY: sound,\n\t// and on two lines.\n\
            \tunsafe { 4 / 2 }\n}\n\nconst TEXT: &str = \"\n    // Not a comment.\n\";\n}\n";
        assert_eq!(laid_out(source).unwrap(), expected);
    }
}
