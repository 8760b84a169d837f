//! Finds the inputs in a folder, and pairs each with its answers by name.

use crate::text::starts_with_a_number;
use crate::{Gravity, LeftOut, name};
use anyhow::{Context, Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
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

/// What the halves of a case share: the folder, the layout, and its own name in lower case.
type Key = (PathBuf, usize, String);

/// The files whose names make them one case, in any letter case.
#[derive(Default)]
pub struct Files {
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
}

pub struct Listing {
    /// At least one of them has an input.
    pub cases: Vec<Files>,
    pub left_out: Vec<LeftOut>,
}

impl Files {
    /// Where names differ in letter case alone, an answer goes with the input that is spelt like it.
    pub fn answers_to(&self, input: &Path) -> impl Iterator<Item = &PathBuf> {
        let is_its_own = |answer: &&PathBuf| without_extension(answer) == without_extension(input);
        self.answers.iter().filter(move |answer| self.inputs.len() == 1 || is_its_own(answer))
    }
}

pub fn list(folder: &Path) -> Result<Listing> {
    let mut left_out = Vec::new();
    let paths = walk(folder, &mut left_out)?;
    let is_shown = |path: &&PathBuf| !is_hidden(folder, path);
    let (mut cases, mut strays) = (BTreeMap::<_, Files>::new(), Vec::new());
    let halves = BTreeSet::from_iter(paths.iter().filter_map(|path| place_of(path)));
    for path in &paths {
        // `input1.in.txt` is Notepad's `input1.in`, unless there is an `output1.in.txt`.
        let is_paired = |(key, is_input): &(Key, bool)| halves.contains(&(key.clone(), !is_input));
        let plain = if is_from_notepad(path) { &path.with_extension("") } else { path };
        match place_of(path).filter(is_paired).or_else(|| place_of(plain)) {
            Some((key, is_input)) => {
                let Files { inputs, answers } = cases.entry(key).or_default();
                if is_input { inputs } else { answers }.push(path.clone());
            }
            // People give a sample any name, but every input and answer starts with a number.
            None if is_shown(&path) && (is_zip(path) || starts_with_a_number(path)) => {
                strays.push(path.clone());
            }
            None => {}
        }
    }
    // Beside `1.in`, a `1.in.txt` is a copy.
    for half in cases.values_mut().flat_map(|files| [&mut files.inputs, &mut files.answers]) {
        if !half.iter().all(|path| is_from_notepad(path)) {
            strays.extend(half.extract_if(.., |path| is_from_notepad(path)));
        }
    }
    // Beside other cases, a bare `in.txt` is somebody's scratch file.
    let is_a_case = |Files { inputs, answers }: &Files| {
        inputs.iter().any(|it| !is_from_notepad(it) && (is_shown(&it) || !answers.is_empty()))
    };
    if cases.iter().any(|((_, _, own), files)| !own.is_empty() && is_a_case(files)) {
        cases.retain(|(_, layout, own), files| {
            let is_bare = *layout > 0 && own.is_empty();
            strays.extend(files.inputs.iter().chain(&files.answers).filter(|_| is_bare).cloned());
            !is_bare
        });
    }
    if cases.values().all(|files| files.inputs.is_empty()) {
        let seen = paths.iter().filter(is_shown).flat_map(|path| path.strip_prefix(folder));
        let seen = Vec::from_iter(seen.map(PathBuf::from));
        let (shown, listing, advice) = (name(folder), listing(&seen), advice_on_zips(&seen));
        bail!(
            "{shown} has no NAME.in files, and no inN.txt or inputN.txt; it holds {listing}{advice}"
        );
    }
    for path in strays {
        let what = if is_zip(&path) {
            "is packed (unpack the zip first)"
        } else {
            "is not named like a case (name an input NAME.in, and its answer NAME.out beside it)"
        };
        left_out.push(LeftOut::new(&path, what, Gravity::Stray));
    }
    Ok(Listing { cases: cases.into_values().collect(), left_out })
}

/// Every file. A broken link or a locked folder is kept, to fail by name if it is named like a case.
fn walk(folder: &Path, left_out: &mut Vec<LeftOut>) -> Result<Vec<PathBuf>> {
    let shown = name(folder);
    let metadata = folder.metadata().with_context(|| format!("cannot read {shown}"))?;
    ensure!(metadata.is_dir(), "{shown} is not a folder{}", advice_on_zips(&[folder.into()]));

    let mut paths = Vec::new();
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_a_shadow(entry)) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => paths.push(entry.into_path()),
            Err(cause) => {
                let path = cause.path().context("cannot list the folder")?;
                let why = cause
                    .io_error()
                    .map_or("it links back to a folder above it".into(), io::Error::to_string);
                left_out.push(LeftOut::new(
                    path,
                    &format!("cannot be read: {why}"),
                    Gravity::Stray,
                ));
                paths.push(path.to_path_buf());
            }
        }
    }
    Ok(paths)
}

/// The case that a file's name puts it in, and whether it is the input.
fn place_of(path: &Path) -> Option<(Key, bool)> {
    let name = &lower_case(path);
    LAYOUTS.into_iter().enumerate().find_map(|(layout, (input, answers))| {
        let as_answer = || answers.iter().find_map(|&answer| between(name, answer));
        let as_input = between(name, input);
        let own = as_input.or_else(as_answer)?.to_string();
        Some(((path.with_file_name(""), layout, own), as_input.is_some()))
    })
}

fn lower_case(file: &Path) -> String {
    name(file.file_name().unwrap_or_default()).as_str().to_lowercase()
}

/// A prefix ends where its letters do, so `info.txt` is not the case "fo".
fn between<'a>(name: &'a str, (prefix, suffix): (&str, &str)) -> Option<&'a str> {
    let own = name.strip_prefix(prefix)?.strip_suffix(suffix)?;
    (prefix.is_empty() || !own.starts_with(|first: char| first.is_ascii_alphabetic()))
        .then_some(own)
}

/// Notepad saves `mine.in` as `mine.in.txt`, and Windows then hides the `.txt`.
pub fn is_from_notepad(path: &Path) -> bool {
    let name = lower_case(path);
    [".in.txt", ".out.txt", ".ans.txt"].iter().any(|end| name.ends_with(end))
}

pub fn without_extension(path: &Path) -> PathBuf {
    let stem = path.with_extension("");
    if is_from_notepad(path) { stem.with_extension("") } else { stem }
}

/// Whether its name starts with a dot, or that of a subfolder that it is in.
pub fn is_hidden(folder: &Path, path: &Path) -> bool {
    let mut steps = path.strip_prefix(folder).into_iter().flatten();
    steps.any(|step| step.as_encoded_bytes().starts_with(b"."))
}

/// What a zip made on macOS, Emacs, Jupyter or VS Code leaves beside a real file, unasked. Two would
/// pass for a whole case.
fn is_a_shadow(entry: &DirEntry) -> bool {
    matches!(
        entry.file_name().as_encoded_bytes(),
        b"__MACOSX" | [b'.', b'_' | b'#', ..] | b".ipynb_checkpoints" | b".history"
    )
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
    if files.iter().any(|file| is_zip(file)) { "; unpack the zip first" } else { "" }
}

fn is_zip(file: &Path) -> bool {
    file.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
}
