//! Rewrites one module's text for its place in a single file.

use crate::cut::without_extras;
use crate::edit::{Edit, edited, removal, tokens};
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use syn::spanned::Spanned;
use syn::{Ident, Item, UseTree, Visibility};
use tally_cases::testdata::PROBLEMS;

/// How a path or an item begins in the sources, and how it begins in the submission.
pub type Moves<'a> = &'a [(&'a str, &'a str)];

/// A module, ready for its place.
pub struct Module {
    /// Its `//!` lines.
    pub heading: String,
    /// Its `use` lines.
    pub imports: String,
    /// Its other items, then its children in the order declared. All are flush left, as in their files.
    pub body: String,
}

/// The module in `file`, without the children that are named after another problem.
pub fn module(file: &Path, moves: Moves<'_>, problem: &str) -> Result<Module> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()));
    let text = text?.replace("\r\n", "\n");
    let (heading, text) = text
        .split_once("\n\n")
        .filter(|_| text.starts_with("//!"))
        .with_context(|| format!("{} has no heading", file.display()))?;
    let text = with_paths_moved(text, moves).and_then(|text| without_extras(&text));
    let text = text.with_context(|| format!("cannot parse {}", file.display()))?;
    let is_root = file.ends_with("lib.rs") || file.ends_with("main.rs");
    let folder = if is_root { file.with_file_name("") } else { file.with_extension("") };

    let (mut edits, mut imports, mut children) = (Vec::new(), Vec::new(), String::new());
    for item in &syn::parse_file(&text)?.items {
        let cut = removal(&text, item);
        let lines = &text[cut.range.clone()];
        match item {
            Item::Use(import) => imports.push((rank(&import.tree), lines)),
            Item::Mod(child) if is_for_another(&child.ident, problem) => {}
            Item::Mod(child) => {
                let file = folder.join(format!("{}.rs", child.ident));
                let Module { imports, body, .. } = module(&file, moves, problem)?;
                // A comment on a `mod` line is a guide to the source files, so it is left out.
                let opening = text[child.span().byte_range()].trim_end_matches(';');
                children += &format!("\n{opening} {{\n{imports}{body}}}\n");
            }
            _ => continue,
        }
        edits.push(cut);
    }
    // A path that has moved may now belong further up.
    imports.sort_by_key(|&(rank, _)| rank);
    let imports = imports.into_iter().map(|(_, lines)| lines).collect();
    Ok(Module { heading: heading.to_string(), imports, body: edited(&text, edits) + &children })
}

fn is_for_another(module: &Ident, problem: &str) -> bool {
    module != problem && PROBLEMS.iter().any(|other| module == other)
}

/// rustfmt puts the imports from within the crate first.
fn rank(import: &UseTree) -> usize {
    let starts_with = |word: &&str| matches!(import, UseTree::Path(path) if path.ident == word);
    ["self", "super", "crate"].iter().take_while(|word| !starts_with(word)).count()
}

/// Code for the top level. There an item is visible throughout without a `pub`, and rustc would
/// never call a public one unused.
pub fn at_the_top(code: &str) -> Result<String> {
    let mut edits = Vec::new();
    for item in syn::parse_file(code)?.items {
        let visibility = match item {
            Item::Const(item) => item.vis,
            Item::Enum(item) => item.vis,
            Item::Fn(item) => item.vis,
            Item::Mod(item) => item.vis,
            Item::Struct(item) => item.vis,
            Item::Use(item) => item.vis,
            _ => continue,
        };
        if let Visibility::Public(word) = visibility {
            let start = word.span.byte_range().start;
            edits.push(Edit { range: start..start + "pub ".len(), text: String::new() });
        }
    }
    Ok(edited(code, edits))
}

/// It looks only where a token starts, so strings and longer names are safe.
fn with_paths_moved(text: &str, moves: Moves<'_>) -> Result<String> {
    let edit = |start: usize| {
        let (old, new) = moves.iter().find(|(old, _)| text[start..].starts_with(old))?;
        Some(Edit { range: start..start + old.len(), text: new.to_string() })
    };
    Ok(edited(text, tokens(text)?.into_iter().filter_map(|token| edit(token.start)).collect()))
}
