//! Warnings about a folder's files, which stay a few lines however many files there are.

use crate::name;
use std::collections::HashMap;
use std::path::Path;

/// Enough for both halves of two cases.
const MOST_ALIKE: usize = 4;

/// Of many warnings that differ in the file's name alone, the first few stand for all.
#[derive(Default)]
pub struct Warnings {
    /// Each line, and the number of further files that it stands for.
    lines: Vec<(String, usize)>,
    /// For each wording, less the file's name, its places in `lines`.
    places: HashMap<String, Vec<usize>>,
}

impl Warnings {
    /// Takes a line that names `file`.
    pub fn add(&mut self, file: &Path, line: String) {
        let alike = self.places.entry(line.replace(&name(file).to_string(), "")).or_default();
        if let Some(&last) = alike.get(MOST_ALIKE - 1) {
            self.lines[last].1 += 1;
        } else {
            alike.push(self.lines.len());
            self.lines.push((line, 0));
        }
    }

    /// What to print, in the order in which it came.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.lines.iter().map(|(line, more)| match more {
            0 => line.clone(),
            _ => format!("{line}; the same goes for {more} more"),
        })
    }
}
