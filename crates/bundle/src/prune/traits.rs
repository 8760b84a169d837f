//! Leaves out the traits that are implemented in vain, which no lint reports.

use super::{compiler::compile, is_conditional};
use crate::edit::{Edit, edited, removal};
use anyhow::Result;
use syn::visit::{self, Visit};
use syn::{Attribute, ItemImpl, ItemMod};

/// Tries doing without each trait. One type's traits rest on another's, so it may take rounds.
pub fn without_idle_traits(mut source: String) -> Result<String> {
    loop {
        let mut traits = Traits { source: &source, removals: Vec::new() };
        traits.visit_file(&syn::parse_file(&source)?);
        let mut shortest = source.clone();
        let mut removed = 0;
        for Edit { range, text } in traits.removals {
            let range = range.start - removed..range.end - removed;
            let shorter = edited(&shortest, vec![Edit { range, text }]);
            if compile(&shorter)?.errors.is_empty() {
                (removed, shortest) = (source.len() - shorter.len(), shorter);
            }
        }
        if removed == 0 {
            return Ok(source);
        }
        source = shortest;
    }
}

/// Finds each trait implementation, written or derived, that the compiler can vouch for.
struct Traits<'a> {
    source: &'a str,
    removals: Vec<Edit>,
}

impl Visit<'_> for Traits<'_> {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if !is_conditional(module) {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        // A program compiles without its `Drop`, but does something else.
        let is_optional = block.trait_.as_ref().is_some_and(|(_, path, _)| !path.is_ident("Drop"));
        self.removals.extend(is_optional.then(|| removal(self.source, block)));
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if ["derive", "non_exhaustive"].iter().any(|name| attribute.path().is_ident(name)) {
            self.removals.push(removal(self.source, attribute));
        }
    }
}
