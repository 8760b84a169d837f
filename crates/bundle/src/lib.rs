//! Turns a bin, and what it uses of the libraries, into one formatted file.
//!
//! The parser only finds where to cut. The text is copied, so it reads as in the sources.

mod inline;
mod prune;
mod comments;
mod edit;

use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::ops::Range;
use std::process::{Command, Stdio};
use syn::spanned::Spanned;
use syn::{Item, ItemMod};
use tally_testkit::root;

/// The longest source that every judge takes. Luogu's limit is the smallest.
pub const MOST_BYTES: usize = 50_000;

/// The most bytes that a judge may count: a browser's form ends every line with CRLF.
pub fn bytes_on_a_judge(source: &str) -> usize {
    source.len() + source.matches('\n').count()
}

/// The source of the submission for `mines`, `tower` or `dice`: `main`, the solver, the input.
pub fn bundle(problem: &str) -> Result<String> {
    let inlined = |file: &str, home| inline::module(&root().join(file), home, problem);
    let main = inlined(&format!("bins/{problem}/src/main.rs"), "crate")?;
    let core = inlined("crates/core/src/lib.rs", "crate::solvers")?;
    let input = inlined("crates/input/src/lib.rs", "crate::input")?;
    let whole = format!("{main}\nmod solvers {{\n{core}}}\n\nmod input {{\n{input}}}\n");
    let arranged = with_the_solver_on_top(&prune::pruned(whole)?, problem)?;
    Ok(with_modules_unindented(&format(&comments::stripped(&arranged)?)?))
}

/// Takes the one solver that is left out of its modules. Its heading, which outlines the method,
/// joins the file's.
fn with_the_solver_on_top(source: &str, problem: &str) -> Result<String> {
    let file = syn::parse_file(source)?;
    let solvers = child(&file.items, "solvers")?;
    let solver = child(prune::children(solvers), problem)?;
    let (braces, _) = solver.content.as_ref().context("the solver is not in place")?;
    let solver =
        &source[braces.span.open().byte_range().end..braces.span.close().byte_range().start];
    let Range { start, end } = solvers.span().byte_range();

    let (title, main) = source[..start].split_once("\n\n").context("main.rs has no heading")?;
    let (method, solver) = solver.split_once("\n\n").context("the solver has no heading")?;
    let path = format!("crate::solvers::{problem}::");
    let main = main.replace(&path, "").replace("crate::", "");
    let heading = format!(
        "{title}\n//!{method}\n//!\n\
         //! Tally's docs/{problem}.md explains the method, and its sources have the comments."
    );
    Ok(format!("{heading}\n\n{main}{solver}{}", &source[end..]).replace(&path, "crate::"))
}

fn child<'a>(items: &'a [Item], name: &str) -> Result<&'a ItemMod> {
    let named = items.iter().find_map(|item| match item {
        Item::Mod(module) if module.ident == name => Some(module),
        _ => None,
    });
    named.with_context(|| format!("there is no module {name}"))
}

/// Sets each module's items flush left, as in their own files, which saves over a kilobyte.
fn with_modules_unindented(source: &str) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for line in source.split_inclusive('\n') {
        let tabs = line.len() - line.trim_start_matches('\t').len();
        let code = &line[tabs..];
        depth -= usize::from(code == "}\n" && tabs + 1 == depth);
        text += &line[tabs.min(depth)..];
        depth += usize::from(code.trim_start_matches("pub ").starts_with("mod "));
    }
    text
}

/// Indents with tabs: judges count bytes, and with spaces a quarter of the file is indentation.
/// The width allows for the modules' own indentation, which is then taken out.
fn format(source: &str) -> Result<String> {
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2021", "--config", "hard_tabs=true,max_width=112,newline_style=Unix"])
        .current_dir(root())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run rustfmt; install it with `rustup component add rustfmt`")?;
    rustfmt.stdin.take().context("rustfmt has no input")?.write_all(source.as_bytes())?;
    let output = rustfmt.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt failed on the submission");
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_line_end_counts_as_two_bytes() {
        assert_eq!(super::bytes_on_a_judge("a\n\n塔\n"), 1 + 3 + 3 * 2);
    }
}
