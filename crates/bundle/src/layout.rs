//! Indents each module, with tabs since judges count bytes. The lines break where the sources' do,
//! so rustfmt is not needed, which many installations lack.
//!
//! The top level keeps its comments. The modules lose theirs, or the tower would not fit a judge.

use crate::edit::tokens;
use anyhow::Result;
use std::ops::Range;
use syn::Item;

/// `source` as it goes to a judge. Each module that had a file of its own is flush left in it.
pub fn laid_out(source: &str) -> Result<String> {
    let modules = insides(&syn::parse_file(source)?.items);
    let is_flush =
        |inside: &&Range<usize>| !source[inside.start..].trim_start_matches('\n').starts_with(' ');
    let (mut text, mut end) = (String::new(), 0);
    for range in tokens(source)? {
        let (gap, token) = (&source[end..range.start], &source[range.clone()]);
        if gap.contains('\n') {
            let is_beside_a_brace = text.ends_with('{') || token == "}";
            let around = Vec::from_iter(modules.iter().filter(|it| it.contains(&range.start)));
            let depth = around.iter().copied().filter(is_flush).count();
            text += &line_break(gap, depth, around.is_empty(), is_beside_a_brace);
        } else if !gap.is_empty() {
            text.push(' ');
        }
        text += token;
        end = range.end;
    }
    Ok(format!("{}\n", text.trim_start()))
}

/// The bytes between the braces of each module, at any depth.
fn insides(items: &[Item]) -> Vec<Range<usize>> {
    let mut all = Vec::new();
    for item in items {
        let Item::Mod(module) = item else { continue };
        let Some((braces, children)) = &module.content else { continue };
        all.push(braces.span.open().byte_range().end..braces.span.close().byte_range().start);
        all.extend(insides(children));
    }
    all
}

/// What stays of a gap that starts on the line of one token, and ends on the line of the next.
fn line_break(gap: &str, depth: usize, is_at_the_top: bool, is_beside_a_brace: bool) -> String {
    let lines = Vec::from_iter(gap.split('\n').skip(1));
    let (last, whole) = lines.split_last().expect("the gap has a line break");
    let indent = "\t".repeat(depth + last.len() / 4);
    let has_a_blank_line = !is_beside_a_brace && whole.iter().any(|line| line.trim().is_empty());
    let mut comments = Vec::from_iter(whole.iter().map(|line| line.trim()));
    comments.retain(|line| !line.is_empty());
    let kept = if is_at_the_top { without_doctests(&comments) } else { safety_note(&comments) };

    let mut text = String::from(if has_a_blank_line { "\n\n" } else { "\n" });
    for line in kept {
        text += &format!("{indent}{line}\n");
    }
    text + &indent
}

/// A doctest ends its comment, after an empty line.
fn without_doctests<'a>(comments: &'a [&'a str]) -> &'a [&'a str] {
    let start = comments.windows(2).position(|lines| lines == ["///", "/// ```"]);
    &comments[..start.unwrap_or(comments.len())]
}

fn safety_note<'a>(comments: &'a [&'a str]) -> &'a [&'a str] {
    let start = comments.iter().position(|line| line.starts_with("// SAFETY:"));
    &comments[start.unwrap_or(comments.len())..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_level_keeps_its_comments_without_doctests() {
        let source = "\n/// Docs.\n///\n/// More.\n///\n/// ```\n/// f();\n/// ```\n\
            fn f() {\n    // A reason.\n    f()\n}\n";
        let expected = "/// Docs.\n///\n/// More.\nfn f() {\n\t// A reason.\n\tf()\n}\n";
        assert_eq!(laid_out(source).unwrap(), expected);
    }

    #[test]
    fn a_module_is_indented_and_keeps_only_its_safety_notes() {
        let source = r#"mod one {

/// Docs.
fn f() -> u8 { // At the end.
    // A reason.
    // SAFETY: sound,
    // and on two lines.
    unsafe { 4 /* Inside. */ / 2 }
}


mod two {
const TEXT: &str = "
    // Not a comment.
";
}

}"#;
        let expected = "mod one {\n\tfn f() -> u8 {\n\t\t// SAFETY: sound,\n\t\t// and on two lines.\n\
            \t\tunsafe { 4 / 2 }\n\t}\n\n\tmod two {\n\
            \t\tconst TEXT: &str = \"\n    // Not a comment.\n\";\n\t}\n}\n";
        assert_eq!(laid_out(source).unwrap(), expected);
    }
}
