//! Finds and reads a folder of cases, for `tally`, `cargo submit`, the tests and the benchmarks.

mod layout;
mod text;
mod name;
mod warnings;
pub mod testdata;

use anyhow::{Result, bail, ensure};
use layout::{Files, Listing};
pub use name::{Name, is_printable, name};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
pub use text::{FORGIVEN, accepts, decoded, open_text};
pub use warnings::Warnings;

/// What a folder and its subfolders hold.
pub struct Folder {
    /// With `case2` before `case10`.
    pub cases: Vec<SavedCase>,
    /// What looked like part of a case, and gave none.
    pub left_out: Vec<LeftOut>,
}

/// An input with its answer.
pub struct SavedCase {
    /// The input's path within the folder, less its extension.
    pub name: Name,
    /// Read it with [`open_text`].
    pub input: PathBuf,
    /// Where the answer came from.
    pub answer_file: PathBuf,
    /// Folded to ASCII, with no blanks around it or at the ends of its lines, and then one newline.
    pub answer: String,
}

/// A file that gave no case.
pub struct LeftOut {
    /// The file.
    pub file: PathBuf,
    /// What is wrong with it, by name.
    pub why: String,
    /// How much that matters.
    pub gravity: Gravity,
}

/// How surely a file was meant as part of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gravity {
    /// Perhaps not, as with a zip, or numbers in a file that is not named like a case.
    Stray,
    /// It is half of a case, or of one that cannot be read.
    Half,
    /// The same, in the folder's main layout. No score should be given without it.
    Essential,
}

/// Fails only if the folder cannot be listed, or holds no input at all.
pub fn load(folder: &Path) -> Result<Folder> {
    let Listing { cases: found, mut left_out } = layout::list(folder)?;
    // A folder with `NAME.in` files directly in it may hold anything else too, such as `in1.txt`.
    let is_top_level_in = |input: &PathBuf| {
        let ends_in_in = input.extension().is_some_and(|end| end.eq_ignore_ascii_case("in"));
        ends_in_in && input.parent() == Some(folder)
    };
    let has_top_level_in = found.iter().flat_map(|files| &files.inputs).any(is_top_level_in);
    let is_essential = |input| match has_top_level_in {
        true => is_top_level_in(input),
        false => !layout::is_from_notepad(input),
    };

    let mut cases = Vec::new();
    for files in &found {
        for input in &files.inputs {
            let gravity = if is_essential(input) { Gravity::Essential } else { Gravity::Half };
            match SavedCase::read(folder, input, files) {
                Ok(case) => cases.push(case),
                Err(cause) => left_out.push(LeftOut {
                    file: input.clone(),
                    why: format!("{cause:#}"),
                    gravity,
                }),
            }
        }
        for answer in files.answers.iter().filter(|_| files.inputs.is_empty()) {
            left_out.push(LeftOut::new(answer, "has no input", Gravity::Half));
        }
    }
    // Editors and systems leave all kinds of hidden files. Only a whole case among them counts.
    left_out.retain(|it| !layout::is_hidden(folder, &it.file));
    let key = |case: &SavedCase| case.name.as_str().to_lowercase();
    cases.sort_by(|a, b| alphanumeric_sort::compare_str(key(a), key(b)));
    Ok(Folder { cases, left_out })
}

impl SavedCase {
    fn read(folder: &Path, input: &Path, files: &Files) -> Result<Self> {
        open_text(input)?;
        let answers = files.answers_to(input).map(|file| Ok((file, text::read_answer(file)?)));
        let answers = answers.collect::<Result<Vec<_>>>()?;
        let Some((answer_file, answer)) = answers.first().cloned() else {
            bail!("{} has no answer (NAME.out, NAME.ans, outN.txt or outputN.txt)", name(input));
        };
        let are_same = answers.iter().all(|(_, other)| *other == answer);
        ensure!(are_same, "{} has two answers that differ", name(input));
        let stem = layout::without_extension(input.strip_prefix(folder)?);
        let name = name(Vec::<&OsStr>::from_iter(&stem).join("/".as_ref()));
        Ok(SavedCase { name, input: input.into(), answer_file: answer_file.clone(), answer })
    }
}

impl LeftOut {
    fn new(file: &Path, what: &str, gravity: Gravity) -> Self {
        LeftOut { file: file.into(), why: format!("{} {what}", name(file)), gravity }
    }

    /// Adds that it is not run, and why.
    pub fn warn(&self, warnings: &mut Warnings) {
        warnings.add(&self.file, format!("{}, so it is not run", self.why));
    }
}
