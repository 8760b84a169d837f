//! Cuts what no submission needs, although rustc would not call it unused.

use crate::edit::{Edit, edited, removal, replacement};
use anyhow::{Result, anyhow};
use proc_macro2::Ident;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, ExprIf, ItemImpl, ItemMod, Token};

/// A submission is built without these. AVX-512 needs a newer Rust than judges have.
const UNSET_CFGS: [&str; 2] = ["test", "avx512"];

/// These traits, derived or not, and these attributes serve a library's users and its lints.
const TRAITS: [&str; 3] = ["Debug", "Eq", "Error"];
const ATTRIBUTES: [&str; 2] = ["allow", "non_exhaustive"];

pub fn without_extras(text: &str) -> Result<String> {
    let placed = |cause: syn::Error| anyhow!("line {}: {cause}", cause.span().start().line);
    let file = syn::parse_file(text).map_err(placed)?;
    // `//!` and `#![…]` are allowed only at a module's start, where its imports will stand.
    let edits = file.attrs.iter().map(|attribute| removal(text, attribute)).collect();
    let mut extras = Extras { text, edits };
    file.items.iter().for_each(|item| extras.visit_item(item));
    Ok(edited(text, extras.edits))
}

struct Extras<'a> {
    text: &'a str,
    edits: Vec<Edit>,
}

impl Visit<'_> for Extras<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if is_unset(&module.attrs) {
            self.edits.push(removal(self.text, module));
        } else {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_expr_if(&mut self, branch: &ExprIf) {
        if is_unset(&branch.attrs) {
            self.edits.push(removal(self.text, branch));
        } else {
            visit::visit_expr_if(self, branch);
        }
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        let name = block.trait_.as_ref().and_then(|(_, path, _)| path.segments.last());
        if name.is_some_and(|name| is_among(&name.ident, &TRAITS)) {
            self.edits.push(removal(self.text, block));
        } else {
            visit::visit_item_impl(self, block);
        }
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let Some(name) = attribute.path().get_ident() else { return };
        let mut kept = arguments(attribute);
        kept.retain(|derived| !is_among(derived, &TRAITS));
        if is_among(name, &ATTRIBUTES) || name == "derive" && kept.is_empty() {
            self.edits.push(removal(self.text, attribute));
        } else if name == "derive" {
            let list = Vec::from_iter(kept.iter().map(Ident::to_string)).join(", ");
            self.edits.push(replacement(attribute, format!("#[derive({list})]")));
        }
    }
}

fn is_unset(attributes: &[Attribute]) -> bool {
    let cfgs = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    cfgs.flat_map(arguments).any(|name| is_among(&name, &UNSET_CFGS))
}

/// The names in `#[derive(A, B)]` or `#[cfg(a)]`. An attribute of another form has none.
fn arguments(attribute: &Attribute) -> Vec<Ident> {
    let list = attribute.parse_args_with(Punctuated::<Ident, Token![,]>::parse_terminated);
    list.into_iter().flatten().collect()
}

fn is_among(name: &Ident, names: &[&str]) -> bool {
    names.iter().any(|other| name == other)
}
