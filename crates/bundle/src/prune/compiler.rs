//! Asks rustc what is wrong with a program, and what it does not use.

use anyhow::{Context, Result};
use serde::Deserialize;
use std::fs;
use std::ops::Range;
use std::process::Command;

/// The complaints that mark code as unused. The last is an import of something already removed.
const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "E0432"];

pub struct Report {
    /// The bytes of each unused name.
    pub unused: Vec<Range<usize>>,
    pub errors: String,
}

pub fn compile(source: &str) -> Result<Report> {
    #[derive(Deserialize)]
    struct Diagnostic {
        level: String,
        code: Option<Code>,
        spans: Vec<Span>,
        rendered: String,
    }
    #[derive(Deserialize)]
    struct Code {
        code: String,
    }
    #[derive(Deserialize)]
    struct Span {
        byte_start: usize,
        byte_end: usize,
        is_primary: bool,
    }

    let folder = tempfile::tempdir()?;
    let file = folder.path().join("main.rs");
    fs::write(&file, source)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "--emit=metadata", "--error-format=json", "--out-dir"]);
    let output = rustc.arg(folder.path()).arg(file).output().context("cannot run rustc")?;

    let mut report = Report { unused: Vec::new(), errors: String::new() };
    for diagnostic in serde_json::Deserializer::from_slice(&output.stderr).into_iter() {
        let Diagnostic { level, code, spans, rendered } = diagnostic?;
        if code.is_some_and(|code| UNUSED.contains(&code.code.as_str())) {
            let named = spans.iter().filter(|span| span.is_primary);
            report.unused.extend(named.map(|span| span.byte_start..span.byte_end));
        }
        if level == "error" {
            report.errors += &rendered;
        }
    }
    Ok(report)
}
