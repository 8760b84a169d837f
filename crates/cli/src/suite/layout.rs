//! Finds the inputs in a folder, and pairs each with its answers by name.

use crate::terminal::{name, report};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// What stands before and after a case's own name: in its input, and in its answer.
const LAYOUTS: [(Affixes, &[Affixes]); 3] = [
    (("", ".in"), &[("", ".out"), ("", ".ans")]),
    (("in", ".txt"), &[("out", ".txt")]),
    (("input", ".txt"), &[("output", ".txt")]),
];

const NAMES_LISTED: usize = 5;

type Affixes = (&'static str, &'static str);

/// The files whose names make them one case, in any letter case.
#[derive(Default)]
pub struct CaseFiles {
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
}

impl CaseFiles {
    /// Where names differ in letter case alone, an answer goes with the input that is spelt like it.
    pub fn answers_to(&self, input: &Path) -> impl Iterator<Item = &PathBuf> {
        let is_its_own = move |answer: &&PathBuf| answer.file_stem() == input.file_stem();
        self.answers.iter().filter(move |answer| self.inputs.len() == 1 || is_its_own(answer))
    }
}

/// The cases under `folder`, of which at least one has an input.
pub fn find(folder: &Path) -> Result<Vec<CaseFiles>> {
    let shown = name(folder);
    let metadata = folder.metadata().with_context(|| format!("cannot read {shown}"))?;
    ensure!(metadata.is_dir(), "{shown} is not a folder{}", advice_on_zips(&[folder.into()]));

    let mut cases = BTreeMap::<_, CaseFiles>::new();
    let (mut seen, mut passed_over) = (Vec::new(), Vec::new());
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_macos_metadata(entry)) {
        // A broken link or a locked folder is kept, to fail by name if it is named like a case.
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(cause) => {
                let path = cause.path().context("cannot list the folder")?;
                let why = cause
                    .io_error()
                    .map_or("it links back to a folder above it".into(), io::Error::to_string);
                report("warning", &format!("cannot read {}: {why}", name(path)));
                path.to_path_buf()
            }
        };
        let name = name(path.file_name().unwrap_or_default()).as_str().to_lowercase();
        let mut is_used = false;
        for (layout, (input, answers)) in LAYOUTS.into_iter().enumerate() {
            let key = |own: &str| (path.with_file_name(""), layout, own.to_string());
            if let Some(own) = between(&name, input) {
                cases.entry(key(own)).or_default().inputs.push(path.clone());
                is_used = true;
            } else if let Some(own) = answers.iter().find_map(|&answer| between(&name, answer)) {
                cases.entry(key(own)).or_default().answers.push(path.clone());
            }
        }
        if !is_used && (name.contains(".in.") || name.ends_with(".zip")) {
            passed_over.push(path.clone());
        }
        seen.push(path.strip_prefix(folder)?.to_path_buf());
    }
    if cases.values().all(|files| files.inputs.is_empty()) {
        let (listing, advice) = (listing(&seen), advice_on_zips(&seen));
        bail!(
            "{shown} has no NAME.in files, and no inN.txt or inputN.txt; it holds {listing}{advice}"
        );
    }
    // Beside other cases, a bare `in.txt` is somebody's scratch file.
    if cases.iter().any(|((_, _, own), files)| !own.is_empty() && !files.inputs.is_empty()) {
        let bare = cases.extract_if(.., |(_, layout, own), _| *layout > 0 && own.is_empty());
        passed_over.extend(bare.flat_map(|(_, files)| files.inputs));
    }
    for path in passed_over {
        let advice = advice_on_zips(std::slice::from_ref(&path));
        report(
            "warning",
            &format!("{} is not named like a case, so it is left out{advice}", name(&path)),
        );
    }
    Ok(cases.into_values().collect())
}

/// A prefix ends where its letters do, so `info.txt` is not the case "fo".
fn between<'a>(name: &'a str, (prefix, suffix): (&str, &str)) -> Option<&'a str> {
    let own = name.strip_prefix(prefix)?.strip_suffix(suffix)?;
    (prefix.is_empty() || !own.starts_with(|first: char| first.is_ascii_alphabetic()))
        .then_some(own)
}

/// What a zip made on macOS leaves beside each real file.
fn is_macos_metadata(entry: &DirEntry) -> bool {
    entry.file_name() == "__MACOSX" || entry.file_name().as_encoded_bytes().starts_with(b"._")
}

fn listing(files: &[PathBuf]) -> String {
    let names: Vec<_> =
        files.iter().take(NAMES_LISTED).map(|file| name(file).to_string()).collect();
    match files.len() - names.len() {
        _ if files.is_empty() => "no files".to_string(),
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}

fn advice_on_zips(files: &[PathBuf]) -> &'static str {
    let is_zip =
        |file: &PathBuf| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));
    if files.iter().any(is_zip) { "; unpack the zip first" } else { "" }
}
