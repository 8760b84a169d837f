//! A solution as the user names it, before it is built.

use super::source::Source;
use crate::language::Call;
use crate::terminal::{Name, name, report};
use anyhow::{Result, ensure};
use std::path::PathBuf;

pub enum Entry {
    Source(Source),
    Command(Call),
    /// One of several files that is no source, and why.
    NotASource(PathBuf, String),
}

impl Entry {
    /// One for each path, or else the command. Checks every source before any is compiled.
    pub fn list(paths: &[PathBuf], command: &Call, standard: Option<&str>) -> Result<Vec<Self>> {
        let entry = |path: &PathBuf| match Source::new(path, standard) {
            // A wildcard may catch anything, but a name that is not there was mistyped.
            Err(cause) if paths.len() > 1 && path.symlink_metadata().is_ok() => {
                Ok(Entry::NotASource(path.clone(), format!("{cause:#}")))
            }
            source => source.map(Entry::Source),
        };
        let (folders, files): (Vec<_>, Vec<_>) =
            paths.iter().partition(|path| paths.len() > 1 && path.is_dir());
        let mut entries = files.into_iter().map(entry).collect::<Result<Vec<_>>>()?;
        for folder in &folders {
            report("warning", &format!("{} is a folder, so it is left out", name(folder)));
        }
        ensure!(
            folders.is_empty() || entries.iter().any(|entry| matches!(entry, Entry::Source(_))),
            "no source is left; to judge the files in those folders, name them, as in FOLDER/*/*"
        );
        if let Some(standard) = standard {
            let takes_it = |entry: &Entry| matches!(entry, Entry::Source(source) if source.chosen_standard.is_some());
            ensure!(
                entries.iter().any(takes_it),
                "--std {standard} is for a language that no source file here is in"
            );
        }
        if paths.is_empty() {
            entries.push(Entry::Command(command.clone()));
        }
        Ok(entries)
    }

    pub fn name(&self) -> Name {
        match self {
            Entry::Source(Source { path, .. }) | Entry::NotASource(path, _) => name(path),
            Entry::Command(call) => name(call.join(" ".as_ref())),
        }
    }
}
