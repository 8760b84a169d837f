//! Leaves out what a program does not use. The compiler decides, since names alone cannot tell
//! one `new` or `count` from another.

mod compiler;

use crate::edit::{Edit, edited, removal, replacement, tokens};
use anyhow::{Result, ensure};
use compiler::{Complaints, compile};
use proc_macro2::Ident;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, ItemImpl, ItemMod, ItemUse, Type, UseTree};

/// `source` without its unused items, methods, imports and modules.
///
/// Each removal may leave more unused, so this goes on until nothing changes.
pub fn pruned(mut source: String) -> Result<String> {
    loop {
        let items = syn::parse_file(&source)?.items;
        let needless = Vec::from_iter(items.iter().flat_map(|item| match item {
            Item::Use(import) => names_from_the_top(&import.tree),
            _ => Vec::new(),
        }));
        // Those go first, since they would keep rustc from finding what else is unused.
        let Complaints { unused, errors } = match needless.is_empty() {
            true => compile(&source)?,
            false => Complaints { unused: needless, errors: String::new() },
        };
        let mut sweep =
            Sweep { source: &source, tokens: tokens(&source)?, unused, edits: Vec::new() };
        sweep.items(&items);
        if sweep.edits.is_empty() {
            ensure!(errors.is_empty(), "it does not compile:\n{errors}");
            return Ok(source);
        }
        source = edited(&source, sweep.edits);
    }
}

/// The names that an import takes from the top level. If it stands there too, as a bin's
/// `use tally_core::dice::Rules` comes to, it would declare them a second time.
fn names_from_the_top(tree: &UseTree) -> Vec<Range<usize>> {
    match tree {
        UseTree::Path(path) if path.ident == "crate" => names_from_the_top(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(names_from_the_top).collect(),
        UseTree::Name(name) => vec![name.span().byte_range()],
        _ => Vec::new(),
    }
}

/// Finds the syntax to remove for the names that the compiler called unused.
struct Sweep<'a> {
    source: &'a str,
    tokens: Vec<Range<usize>>,
    unused: Vec<Range<usize>>,
    edits: Vec<Edit>,
}

impl Sweep<'_> {
    fn items(&mut self, items: &[Item]) {
        let dead: Vec<&Ident> =
            items.iter().filter_map(name).filter(|name| self.is_unused(name)).collect();
        for item in items {
            let is_dead = match item {
                Item::Mod(module) => {
                    is_hollow(module) || self.is_never_named(module) && !extends_a_type(module)
                }
                Item::Impl(block) => {
                    dead.iter().any(|name| implements(block, name))
                        || (block.trait_.is_none() && block.items.is_empty())
                }
                _ => name(item).is_some_and(|name| dead.contains(&name)),
            };
            match item {
                _ if is_dead => self.edits.push(removal(self.source, item)),
                Item::Mod(module) => self.items(children(module)),
                Item::Impl(block) => self.members(block),
                Item::Use(import) => self.import(import),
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
                self.edits.push(removal(self.source, member));
            }
        }
    }

    /// Writes a `use` again without its unused part.
    fn import(&mut self, import: &ItemUse) {
        let Range { start, end } = import.span().byte_range();
        if self.unused.iter().any(|unused| (start..end).contains(&unused.start)) {
            self.edits.push(match self.used_part(&import.tree) {
                Some(text) => replacement(&import.tree, text),
                None => removal(self.source, import),
            });
        }
    }

    fn used_part(&self, tree: &UseTree) -> Option<String> {
        match tree {
            _ if self.is_unused(tree) => None,
            UseTree::Path(path) => Some(format!("{}::{}", path.ident, self.used_part(&path.tree)?)),
            UseTree::Group(group) => {
                let used =
                    Vec::from_iter(group.items.iter().filter_map(|tree| self.used_part(tree)));
                match &used[..] {
                    [] => None,
                    [one] if one.split(' ').next() != Some("self") => Some(one.clone()),
                    _ => Some(format!("{{{}}}", used.join(", "))),
                }
            }
            leaf => Some(self.source[leaf.span().byte_range()].to_string()),
        }
    }

    /// Older compilers keep any public type that implements a trait, and with it its module.
    fn is_never_named(&self, module: &ItemMod) -> bool {
        let own = module.span().byte_range();
        let mut outside = self.tokens.iter().filter(|token| !own.contains(&token.start));
        outside.all(|token| module.ident != self.source[token.clone()])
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

fn children(module: &ItemMod) -> &[Item] {
    module.content.as_ref().map_or(&[], |(_, items)| items)
}

/// Whether it has an `impl` of a type from elsewhere, which is used without the module's name.
fn extends_a_type(module: &ItemMod) -> bool {
    let items = children(module);
    let is_of_its_own = |block| items.iter().filter_map(name).any(|own| implements(block, own));
    items.iter().any(|item| matches!(item, Item::Impl(block) if !is_of_its_own(block)))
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
