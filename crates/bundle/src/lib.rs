//! Turns a bin, and what it uses of the libraries, into one file.
//!
//! The parser only finds where to cut. The text is copied, so it reads as in the sources.

mod inline;
mod moves;
mod cut;
mod prune;
mod layout;
mod edit;
mod rustc;
pub mod short;

use anyhow::Result;
use inline::{merged, module};
use moves::Moves;
pub use rustc::{Executable, Rustc};
use std::path::Path;
use tally_cases::testdata::PROBLEMS;

/// The longest source that every judge takes. Luogu's limit is the smallest.
pub const MOST_BYTES: usize = 50_000;

/// The most bytes that a judge may count: a browser's form ends every line with CRLF.
pub fn bytes_on_a_judge(source: &str) -> usize {
    source.len() + source.matches('\n').count()
}

/// The source of the submission for `mines`, `tower` or `dice`, from the sources in `checkout`.
///
/// `main` and the solver stand at the top level, under both their headings, and then what the
/// solvers share. The input comes last, in a module.
pub fn bundle(checkout: &Path, problem: &str) -> Result<String> {
    let others = Vec::from_iter(PROBLEMS.into_iter().filter(|&other| other != problem));

    let moves = Moves::of_core("tally_core", problem).and("tally_input::", "crate::input::");
    let mut main = module(&checkout.join(format!("bins/{problem}/src/main.rs")), &moves, &[])?;
    // `main` stands beside what it calls.
    main.body = Moves::default().and("crate::", "").applied_to(&main.body)?;

    let (core, moves) = (checkout.join("crates/core/src"), Moves::of_core("crate", problem));
    let solver = module(&inline::file_of(&core, problem), &moves, &[])?;
    let shared = module(&core.join("lib.rs"), &moves, &PROBLEMS)?;

    let moves = Moves::of_core("tally_core", problem)
        .and("crate::", "crate::input::")
        .and("tally_ascii::", "super::")
        // The solver's types are private at the top level, and Rust 1.63 lets no `pub fn` return one.
        .and("pub fn read(", "pub(crate) fn read(");
    let input = module(&checkout.join("crates/input/src/lib.rs"), &moves, &others)?;
    let ascii = module(&checkout.join("crates/ascii/src/lib.rs"), &Moves::default(), &[])?;

    let top = inline::at_the_top(&merged(&[&main, &solver, &shared]))?;
    let whole = format!("{top}\nmod input {{\n{}}}\n", merged(&[&input, &ascii]));
    let code = layout::laid_out(&prune::pruned(whole)?)?;
    let (title, method) = (main.heading, solver.heading);
    Ok(format!(
        "{title}//!\n{method}//!\n\
         //! Tally's docs/{problem}.md explains more, and its sources have the modules' comments.\n\n{code}"
    ))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_line_end_counts_as_two_bytes() {
        assert_eq!(super::bytes_on_a_judge("a\n\n塔\n"), 1 + 3 + 3 * 2);
    }
}
