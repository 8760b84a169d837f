//! Turns a bin, and the modules that it uses, into one formatted file.
//!
//! The parser only finds where to cut. The text itself is copied, which keeps its comments.

mod inline;

use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};
use tally_testkit::root;

/// The libraries that become modules of a submission, with their folders under `crates/`.
const LIBRARIES: [(&str, &str); 2] = [("tally_core", "core"), ("tally_input", "input")];

/// The source of the submission for `mines`, `tower` or `dice`.
pub fn bundle(problem: &str) -> Result<String> {
    // Each module that comes in may name others, so repeat until nothing new is named.
    let mut named = BTreeSet::new();
    loop {
        let source = assemble(problem, &named)?;
        let named_now = inline::path_segments(&source)?;
        if named_now == named {
            return format(&source);
        }
        named = named_now;
    }
}

fn assemble(problem: &str, named: &BTreeSet<String>) -> Result<String> {
    let main = root().join(format!("bins/{problem}/src/main.rs"));
    let mut source = inline::module(&main, None, named)?;
    for (library, folder) in LIBRARIES {
        let lib = root().join(format!("crates/{folder}/src/lib.rs"));
        let body = inline::module(&lib, Some(library), named)?;
        source += &format!("\nmod {library} {{\n{body}}}\n");
    }
    Ok(source)
}

/// Indents with tabs: judges count bytes, and with spaces a quarter of the file is indentation.
fn format(source: &str) -> Result<String> {
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2021", "--config", "hard_tabs=true,newline_style=Unix"])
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
