//! Rewrites one module's text for life inside a single file.

use crate::edit::{Edit, edited, removal};
use anyhow::{Context, Result, anyhow};
use proc_macro2::{Ident, TokenStream, TokenTree};
use std::fs;
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Attribute, ExprIf, Item, ItemMod};
use tally_testkit::{PROBLEMS, Problem};

/// Where each library's items stand in a submission.
const LIBRARIES: [(&str, &str); 2] =
    [("tally_core", "crate::solvers"), ("tally_input", "crate::input")];

/// A submission is built without these. AVX-512 needs a newer Rust than judges have.
const UNSET_CFGS: [&str; 2] = ["test", "avx512"];

/// The text of the module in `file`: its own items, then its children in the order declared.
///
/// Tests, AVX-512 and the other problems are left out. `home` is where its crate's root stands in a
/// submission.
pub fn module(file: &Path, home: &str, problem: &str) -> Result<String> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = with_paths_from_the_root(&text.replace("\r\n", "\n"), home)?;
    let parse = |text: &str| {
        syn::parse_file(text).with_context(|| format!("cannot parse {}", file.display()))
    };
    let mut unset = Unset { text: &text, removals: Vec::new() };
    unset.visit_file(&parse(&text)?);
    let text = edited(&text, unset.removals);
    let syntax = parse(&text)?;
    let is_root = file.ends_with("lib.rs") || file.ends_with("main.rs");
    let folder = if is_root { file.with_file_name("") } else { file.with_extension("") };

    let (mut edits, mut children) = (Vec::new(), String::new());
    for item in &syntax.items {
        let Item::Mod(child) = item else { continue };
        let declaration = removal(&text, child);
        let is_another = |other: &Problem| other.name != problem && child.ident == other.name;
        if !PROBLEMS.iter().any(is_another) {
            let body = module(&folder.join(format!("{}.rs", child.ident)), home, problem)?;
            let heading = text[declaration.range.clone()].trim_end().trim_end_matches(';');
            children += &format!("\n{heading} {{\n{body}}}\n");
        }
        edits.push(declaration);
    }
    Ok(edited(&text, edits) + &children)
}

/// Finds the modules and the `if`s that stand under one of the [`UNSET_CFGS`].
struct Unset<'a> {
    text: &'a str,
    removals: Vec<Edit>,
}

impl Visit<'_> for Unset<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if is_unset(&module.attrs) {
            self.removals.push(removal(self.text, module));
        }
    }

    fn visit_expr_if(&mut self, branch: &ExprIf) {
        if is_unset(&branch.attrs) {
            self.removals.push(removal(self.text, branch));
        } else {
            visit::visit_expr_if(self, branch);
        }
    }
}

fn is_unset(attributes: &[Attribute]) -> bool {
    let cfgs = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    cfgs.flat_map(Attribute::parse_args::<Ident>)
        .any(|name| UNSET_CFGS.iter().any(|&cfg| name == cfg))
}

/// The libraries move into one crate, so paths that began at a crate must begin at its new home.
fn with_paths_from_the_root(text: &str, home: &str) -> Result<String> {
    let tokens = text.parse().map_err(|cause| anyhow!("the source is not Rust: {cause}"))?;
    let edit = |name: Ident| {
        let (_, path) =
            LIBRARIES.into_iter().chain([("crate", home)]).find(|(old, _)| name == old)?;
        Some(Edit { range: name.span().byte_range(), text: path.to_string() })
    };
    Ok(edited(text, qualifiers(tokens).into_iter().filter_map(edit).collect()))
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
