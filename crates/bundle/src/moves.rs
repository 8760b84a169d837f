//! Rewrites paths, since a submission is one crate whose top level is the solver.

use crate::edit::{Edit, edited, tokens};
use anyhow::Result;

/// How a path or an item begins in the sources, and how it begins in the submission. The first
/// that fits is taken.
#[derive(Default)]
pub struct Moves(Vec<(String, String)>);

impl Moves {
    /// For code that knows tally-core as `core`.
    pub fn of_core(core: &str, problem: &str) -> Self {
        let solver = format!("{core}::{problem}");
        Moves::default()
            // An import of the solver's module gives its name to the top level.
            .and(&format!("{solver};"), &format!("crate as {problem};"))
            .and(&format!("{solver}::{{self,"), &format!("crate::{{self as {problem},"))
            .and(&format!("{solver}::"), "crate::")
            .and(&format!("{core}::"), "crate::")
    }

    pub fn and(mut self, old: &str, new: &str) -> Self {
        self.0.push((old.into(), new.into()));
        self
    }

    /// It looks only where a token starts, so strings and longer names are safe.
    pub fn applied_to(&self, text: &str) -> Result<String> {
        let edit = |start: usize| {
            let (old, new) = self.0.iter().find(|(old, _)| text[start..].starts_with(old))?;
            Some(Edit { range: start..start + old.len(), text: new.clone() })
        };
        Ok(edited(text, tokens(text)?.into_iter().filter_map(|token| edit(token.start)).collect()))
    }
}
