//! Rewrites one module's text for its place in a single file.

use crate::cut::without_extras;
use crate::edit::{Edit, edited, removal};
use crate::moves::Moves;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::{Item, ItemUse, UseTree, Visibility};
use tally_cases::open_text;

/// A module, ready for its place.
pub struct Module {
    /// The `//!` lines that it starts with, if any.
    pub heading: String,
    imports: Vec<Import>,
    /// Its other items.
    pub body: String,
    /// The modules that have files of their own, in the order declared. They are flush left, as there.
    children: String,
}

/// A `use`. Sorted, they stand as rustfmt would put them, although their paths have moved.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Import {
    rank: usize,
    path: String,
    /// With its attributes and comments.
    lines: String,
}

/// The file of the module `name`, whose parent keeps its children in `folder`.
pub fn file_of(folder: &Path, name: &str) -> PathBuf {
    let within = folder.join(name).join("mod.rs");
    if within.is_file() { within } else { folder.join(format!("{name}.rs")) }
}

/// The module in `file`, without the children whose names are `left_out`.
pub fn module(file: &Path, moves: &Moves, left_out: &[&str]) -> Result<Module> {
    let text = io::read_to_string(open_text(file)?);
    let text = text.with_context(|| format!("cannot read {}", file.display()))?;
    // Every line ends with LF, or a comment on the last one would swallow the closing brace.
    let text = String::from_iter(text.lines().flat_map(|line| [line, "\n"]));
    let heading = text.split_inclusive('\n').take_while(|line| line.starts_with("//!")).collect();
    let text = without_extras(&text).and_then(|text| moves.applied_to(text.trim_start()));
    let text = text.with_context(|| format!("cannot parse {}", file.display()))?;
    let is_root = ["lib.rs", "main.rs", "mod.rs"].iter().any(|name| file.ends_with(name));
    let folder = if is_root { file.with_file_name("") } else { file.with_extension("") };

    let (mut edits, mut imports, mut children) = (Vec::new(), Vec::new(), String::new());
    for item in &syn::parse_file(&text)?.items {
        let cut = removal(&text, item);
        match item {
            Item::Use(ItemUse { tree, .. }) => imports.push(Import {
                rank: rank(tree),
                path: text[tree.span().byte_range()].into(),
                lines: text[cut.range.clone()].into(),
            }),
            Item::Mod(child) if left_out.iter().any(|name| child.ident == name) => {}
            Item::Mod(child) if child.content.is_none() => {
                let file = file_of(&folder, &child.ident.to_string());
                let code = merged(&[&module(&file, moves, left_out)?]);
                // A comment on a `mod` line is a guide to the source files, so it is left out.
                let opening = text[child.span().byte_range()].trim_end_matches(';');
                children += &format!("\n{opening} {{\n{code}}}\n");
            }
            _ => continue,
        }
        edits.push(cut);
    }
    Ok(Module { heading, imports, body: edited(&text, edits), children })
}

/// The code of some modules as that of one: each of their imports once, and then the rest of each.
pub fn merged(modules: &[&Module]) -> String {
    let imports = BTreeSet::from_iter(modules.iter().flat_map(|module| &module.imports));
    let imports = imports.into_iter().map(|import| import.lines.clone());
    imports.chain(modules.iter().map(|it| format!("\n{}{}", it.body, it.children))).collect()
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
