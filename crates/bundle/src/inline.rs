//! Rewrites one module's text for life inside a single file.

use crate::LIBRARIES;
use anyhow::{Context, Result, anyhow};
use proc_macro2::{Ident, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::Path;
use syn::spanned::Spanned;
use syn::{Attribute, Item, ItemMod};

/// The text of the module in `file`, with its submodules in place.
///
/// Test modules and doc examples are left out, and so is a module that is not `named`.
/// `library` is the crate that the module belongs to, if it is not the bin.
pub fn module(file: &Path, library: Option<&str>, named: &BTreeSet<String>) -> Result<String> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let mut text = without_doc_examples(&text);
    if let Some(library) = library {
        text = with_paths_from_the_root(&text, library)?;
    }
    let syntax =
        syn::parse_file(&text).with_context(|| format!("cannot parse {}", file.display()))?;
    let mut edits = Vec::new();
    for item in &syntax.items {
        let Item::Mod(child) = item else { continue };
        if !is_needed(child, named) {
            let span = child.span().byte_range();
            let line_ending = usize::from(text[span.end..].starts_with('\n'));
            edits.push((span.start..span.end + line_ending, String::new()));
        } else if let Some(semicolon) = child.semi {
            let is_root = file.ends_with("lib.rs") || file.ends_with("main.rs");
            let folder = if is_root { file.with_file_name("") } else { file.with_extension("") };
            let body = module(&folder.join(format!("{}.rs", child.ident)), library, named)?;
            edits.push((semicolon.span.byte_range(), format!(" {{\n{body}}}\n")));
        }
    }
    Ok(edited(text, edits))
}

/// Every name that stands before a `::` in the code.
pub fn path_segments(source: &str) -> Result<BTreeSet<String>> {
    Ok(qualifiers(tokens(source)?).iter().map(Ident::to_string).collect())
}

fn is_needed(module: &ItemMod, named: &BTreeSet<String>) -> bool {
    let is_cfg_test = |attribute: &Attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<Ident>().is_ok_and(|arg| arg == "test")
    };
    !module.attrs.iter().any(is_cfg_test) && named.contains(&module.ident.to_string())
}

/// Drops each doc comment's bare code fences, with the empty line before them. Diagrams stay.
fn without_doc_examples(text: &str) -> String {
    let doc = |line: &'_ str| -> Option<String> {
        let line = line.trim();
        Some(line.strip_prefix("///").or(line.strip_prefix("//!"))?.trim().to_string())
    };
    let mut kept: Vec<&str> = Vec::new();
    let mut open_fence: Option<String> = None;
    for line in text.lines() {
        let fence = doc(line).filter(|doc| doc.starts_with("```"));
        let in_example = open_fence.as_deref().or(fence.as_deref()) == Some("```");
        if in_example {
            kept.pop_if(|last| doc(last).as_deref() == Some(""));
        } else {
            kept.push(line);
        }
        if fence.is_some() {
            open_fence = open_fence.xor(fence);
        }
    }
    kept.join("\n") + "\n"
}

/// A library becomes a module, so paths that began at a crate must begin at that module.
fn with_paths_from_the_root(text: &str, library: &str) -> Result<String> {
    let edit = |name: Ident| {
        let is_library = LIBRARIES.iter().any(|(library, _)| name == library);
        let module = if name == "crate" { library.to_string() } else { name.to_string() };
        (is_library || name == "crate")
            .then(|| (name.span().byte_range(), format!("crate::{module}")))
    };
    let edits = qualifiers(tokens(text)?).into_iter().filter_map(edit).collect();
    Ok(edited(text.to_string(), edits))
}

fn tokens(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|cause| anyhow!("the source is not Rust: {cause}"))
}

/// The names before a `::`, in order.
fn qualifiers(stream: TokenStream) -> Vec<Ident> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let is_colon =
        |i| matches!(tokens.get(i), Some(TokenTree::Punct(mark)) if mark.as_char() == ':');
    let names_at = |(i, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => qualifiers(group.stream()),
        TokenTree::Ident(name) if is_colon(i + 1) && is_colon(i + 2) => vec![name.clone()],
        _ => Vec::new(),
    };
    tokens.iter().enumerate().flat_map(names_at).collect()
}

/// Applies edits that are in order, last first so that the earlier offsets stay true.
fn edited(mut text: String, edits: Vec<(Range<usize>, String)>) -> String {
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}
