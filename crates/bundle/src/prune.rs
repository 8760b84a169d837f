//! Leaves out what a program does not use. The compiler decides, since names alone cannot tell
//! one `new` or `count` from another.

mod compiler;

use crate::edit::{Edit, edited, removal};
use anyhow::{Result, ensure};
use compiler::{Report, compile};
use proc_macro2::Ident;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, ItemImpl, ItemMod, Type, UseTree};

/// `source` without its unused items, methods, imports and modules.
///
/// Each removal may leave more unused, so this goes on until nothing changes.
pub fn pruned(mut source: String) -> Result<String> {
    loop {
        let Report { unused, errors } = compile(&source)?;
        let mut sweep = Sweep { source: &source, unused, removals: Vec::new() };
        sweep.items(&syn::parse_file(&source)?.items);
        if sweep.removals.is_empty() {
            ensure!(errors.is_empty(), "it does not compile:\n{errors}");
            return Ok(source);
        }
        source = edited(&source, sweep.removals);
    }
}

/// Finds the syntax to remove for the names that the compiler called unused.
struct Sweep<'a> {
    source: &'a str,
    unused: Vec<Range<usize>>,
    removals: Vec<Edit>,
}

impl Sweep<'_> {
    fn items(&mut self, items: &[Item]) {
        let dead: Vec<&Ident> =
            items.iter().filter_map(name).filter(|name| self.is_unused(name)).collect();
        for item in items {
            let is_dead = match item {
                Item::Mod(module) => is_hollow(module),
                Item::Impl(block) => {
                    dead.iter().any(|name| implements(block, name))
                        || is_debug(block)
                        || (block.trait_.is_none() && block.items.is_empty())
                }
                Item::Use(import) => self.is_unused_import(&import.tree),
                _ => name(item).is_some_and(|name| dead.contains(&name)),
            };
            match item {
                _ if is_dead => self.removals.push(removal(self.source, item)),
                Item::Mod(module) => self.items(children(module)),
                Item::Impl(block) => self.members(block),
                Item::Use(import) => self.imports(&import.tree),
                _ => {}
            }
        }
    }

    fn members(&mut self, block: &ItemImpl) {
        for member in &block.items {
            let is_dead = match member {
                ImplItem::Fn(method) => self.is_unused(&method.sig.ident),
                ImplItem::Const(constant) => self.is_unused(&constant.ident),
                _ => false,
            };
            if is_dead {
                self.removals.push(removal(self.source, member));
            }
        }
    }

    /// Removes the unused part of each group in braces. rustfmt tidies what is left.
    fn imports(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.imports(&path.tree),
            UseTree::Group(group) => {
                for with_comma in group.items.pairs() {
                    if self.is_unused_import(with_comma.value()) {
                        self.removals.push(removal(self.source, &with_comma));
                    } else {
                        self.imports(with_comma.value());
                    }
                }
            }
            _ => {}
        }
    }

    fn is_unused_import(&self, tree: &UseTree) -> bool {
        match tree {
            UseTree::Path(path) => self.is_unused(&path.ident) || self.is_unused_import(&path.tree),
            UseTree::Group(group) => group.items.iter().all(|tree| self.is_unused_import(tree)),
            leaf => self.is_unused(leaf),
        }
    }

    fn is_unused(&self, name: &impl Spanned) -> bool {
        self.unused.iter().any(|range| range.contains(&name.span().byte_range().start))
    }
}

fn name(item: &Item) -> Option<&Ident> {
    match item {
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Const(item) => Some(&item.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        _ => None,
    }
}

fn implements(block: &ItemImpl, name: &Ident) -> bool {
    matches!(&*block.self_ty, Type::Path(path) if path.path.segments[0].ident == *name)
}

/// rustc never calls a trait's implementation unused, but no submission prints for debugging.
fn is_debug(block: &ItemImpl) -> bool {
    let name = block.trait_.as_ref().and_then(|(_, path, _)| path.segments.last());
    name.is_some_and(|name| name.ident == "Debug")
}

pub fn children(module: &ItemMod) -> &[Item] {
    module.content.as_ref().map_or(&[], |(_, items)| items)
}

/// The compiler says nothing of a module for another CPU, so that goes when its parent is empty.
fn is_hollow(module: &ItemMod) -> bool {
    children(module).iter().all(|item| match item {
        Item::Mod(child) => is_conditional(child) || is_hollow(child),
        other => matches!(other, Item::Use(_)),
    })
}

fn is_conditional(module: &ItemMod) -> bool {
    module.attrs.iter().any(|attribute| attribute.path().is_ident("cfg"))
}
