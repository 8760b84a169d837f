//! Turns a bin, and what it uses of the libraries, into one file.
//!
//! The parser only finds where to cut. The text is copied, so it reads as in the sources.

mod inline;
mod cut;
mod prune;
mod layout;
mod edit;
mod rustc;
pub mod short;

use anyhow::Result;
use inline::Moves;
pub use rustc::{Executable, Rustc};
use tally_cases::testdata::root;

/// The longest source that every judge takes. Luogu's limit is the smallest.
pub const MOST_BYTES: usize = 50_000;

/// The most bytes that a judge may count: a browser's form ends every line with CRLF.
pub fn bytes_on_a_judge(source: &str) -> usize {
    source.len() + source.matches('\n').count()
}

/// The source of the submission for `mines`, `tower` or `dice`.
///
/// `main` and the solver stand at the top level, under both their headings. The input comes last,
/// in a module.
pub fn bundle(problem: &str) -> Result<String> {
    let module = |file: &str, moves: Moves<'_>| inline::module(&root().join(file), moves, problem);
    let (from_outside, from_inside) =
        (format!("tally_core::{problem}::"), format!("crate::{problem}::"));
    let main = module(
        &format!("bins/{problem}/src/main.rs"),
        &[(&from_outside, ""), ("tally_input::", "input::")],
    )?;
    let solver = module(&format!("crates/core/src/{problem}.rs"), &[(&from_inside, "crate::")])?;
    // The solver's types are private at the top level, and Rust 1.63 lets no `pub fn` return one.
    let within_the_crate = ("pub fn read(", "pub(crate) fn read(");
    let input = module(
        "crates/input/src/lib.rs",
        &[
            (&from_outside, "crate::"),
            ("crate::", "crate::input::"),
            ("tally_ascii::", "super::"),
            within_the_crate,
        ],
    )?;
    let ascii = module("crates/ascii/src/lib.rs", &[])?;

    let imports = solver.imports + &main.imports;
    let top = inline::at_the_top(&format!("\n{imports}\n{}\n{}", main.body, solver.body))?;
    let input = [ascii.imports, input.imports, input.body, ascii.body].concat();
    let whole = format!("{top}\nmod input {{\n{input}}}\n");
    let (title, method, code) =
        (main.heading, solver.heading, layout::laid_out(&prune::pruned(whole)?)?);
    Ok(format!(
        "{title}\n//!\n{method}\n//!\n\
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
