//! A source file.

use crate::language::{self, Language};
use crate::terminal::name;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::str::Utf8Chunk;

/// Far more than any judge takes.
const LONGEST_SOURCE: u64 = 64 << 20;

#[derive(Clone)]
pub struct Source {
    /// As the user gave it.
    pub path: PathBuf,
    /// Read once, so that nothing which runs can change what is judged.
    pub text: Rc<[u8]>,
    pub language: &'static Language,
    /// `None` is the language's default.
    pub chosen_standard: Option<&'static str>,
}

impl Source {
    /// Checks that this is a file in a known language. A `standard` for another one is passed over.
    pub fn new(path: &Path, standard: Option<&str>) -> Result<Self> {
        let (shown, known) = (name(path), language::listing());
        ensure!(
            !path.is_dir(),
            "{shown} is a folder; to judge the files in it, name them, as in FOLDER/*; to use it as \
             cases, call `tally judge` with `--cases FOLDER`"
        );
        let language = Language::of(path).with_context(|| {
            format!("{shown} is not a file of {known}; to run a program, put it after `--`")
        })?;
        let metadata = path.metadata().with_context(|| format!("cannot read {shown}"))?;
        ensure!(metadata.is_file(), "{shown} is not a file");
        ensure!(metadata.len() <= LONGEST_SOURCE, "{shown} is over 64 MB, too long for a source");
        let text = fs::read(path).with_context(|| format!("cannot read {shown}"))?.into();
        let chosen_standard = language.standards().find(|&known| Some(known) == standard);
        Ok(Source { path: path.to_path_buf(), text, language, chosen_standard })
    }

    pub fn standard(&self) -> &'static str {
        self.chosen_standard.or(self.language.standards().next()).unwrap_or_default()
    }

    pub fn under(&self, standard: &'static str) -> Source {
        Source { chosen_standard: Some(standard), ..self.clone() }
    }

    /// Puts its real name back into what its compiler or its program said.
    pub fn with_real_name(&self, output: &[u8]) -> Vec<u8> {
        let (alias, real) = (self.language.alias(), name(&self.path).to_string());
        edit_text(output, |text| text.replace(&alias, &real))
    }
}

/// Edits what is UTF-8 in a tool's output, and keeps any other bytes as they are.
pub fn edit_text(output: &[u8], edit: impl Fn(&str) -> String) -> Vec<u8> {
    let edited = |chunk: Utf8Chunk<'_>| [edit(chunk.valid()).as_bytes(), chunk.invalid()].concat();
    output.utf8_chunks().flat_map(edited).collect()
}
