//! The programs of one screen, which are ready to paste as they are.

use anyhow::{Context, Result};
use std::fs;
use tally_cases::testdata::{Sample, root};

/// The source of a problem's short program.
pub fn source(problem: &str) -> Result<String> {
    let file = format!("bins/{problem}/examples/short_{problem}.rs");
    fs::read_to_string(root().join(&file)).with_context(|| format!("cannot read {file}"))
}

/// Whether a sample is in plain ASCII, and within the range of its problem's short program.
pub fn takes(problem: &str, sample: &Sample) -> bool {
    let numbers: Result<Vec<u32>, _> =
        sample.text().split_ascii_whitespace().map(str::parse).collect();
    numbers.is_ok_and(|numbers| match (problem, &numbers[..]) {
        ("mines", [..=10_000, clues @ ..]) => clues.iter().all(|&clue| clue <= 9),
        ("tower", [a @ ..=231, b @ ..=231, ..]) => a + b <= 231,
        ("dice", [..=1_000_000_000, ..=36, ..]) => true,
        _ => false,
    })
}
