//! Asks rustc what is wrong with a program, and what it does not use.

use anyhow::{Context, Result};
use serde_json::Value;
use std::fs;
use std::ops::Range;
use std::process::Command;

/// The complaints that mark code as unused. The last is an import of something already removed.
const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "E0432"];

pub struct Complaints {
    /// The bytes of each unused name.
    pub unused: Vec<Range<usize>>,
    pub errors: String,
}

pub fn compile(source: &str) -> Result<Complaints> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("main.rs");
    fs::write(&file, source)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "--emit=metadata", "--error-format=json", "--out-dir"]);
    let output = rustc.arg(folder.path()).arg(file).output().context("cannot run rustc")?;

    let mut complaints = Complaints { unused: Vec::new(), errors: String::new() };
    for diagnostic in serde_json::Deserializer::from_slice(&output.stderr).into_iter() {
        let diagnostic: Value = diagnostic?;
        if UNUSED.iter().any(|&code| diagnostic["code"]["code"] == code) {
            let spans = diagnostic["spans"].as_array().into_iter().flatten();
            complaints
                .unused
                .extend(spans.filter(|span| span["is_primary"] == true).filter_map(bytes));
        }
        if diagnostic["level"] == "error" {
            complaints.errors +=
                diagnostic["rendered"].as_str().unwrap_or("an error without a text");
        }
    }
    Ok(complaints)
}

fn bytes(span: &Value) -> Option<Range<usize>> {
    Some(span["byte_start"].as_u64()? as usize..span["byte_end"].as_u64()? as usize)
}
