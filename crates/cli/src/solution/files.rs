//! The folder that one run works in, and the files that it reads and writes.

use super::input_file::{InputFile, Reading, was_written};
use crate::limiter::entries;
use crate::suite::Case;
use crate::terminal::name;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use tempfile::TempPath;

/// The name of a file in the working folder. `None` is standard input or output.
pub type Place = Option<String>;

/// Where a solution is given its input, and where its output is judged.
#[derive(Clone, Default)]
pub struct Files {
    pub input: Place,
    pub output: Place,
}

impl Files {
    /// Those of `--file-io NAME`.
    pub fn named(stem: &str) -> Result<Self, &'static str> {
        let is_plain = !stem.is_empty()
            && !stem.contains(['/', '\\', ':'])
            && !stem.contains(char::is_control);
        if !is_plain || stem.ends_with(".in") || stem.ends_with(".out") {
            return Err("expected a name without a folder, .in or .out");
        }
        Ok(Files { input: Some(format!("{stem}.in")), output: Some(format!("{stem}.out")) })
    }
}

/// Its own files are deleted with it, also from the user's folder.
pub struct WorkFolder {
    pub folder: PathBuf,
    is_scratch: bool,
    input: InputFile,
    /// Further copies of an input, which a judge would not give.
    spares: Vec<(Place, InputFile)>,
    /// The file that is judged, if one is.
    pub output: Option<TempPath>,
}

/// What a run did with files.
#[derive(Default)]
pub struct Traces {
    /// Of its input.
    pub reading: Reading,
    /// Of each spare input that it did not write to.
    pub spares: Vec<(Place, Reading)>,
    /// If a file is judged, its name, and what was written there if it was made.
    pub output: Option<(String, Option<Vec<u8>>)>,
    /// What else it wrote in a working folder of its own.
    pub other_files: BTreeSet<String>,
}

impl WorkFolder {
    /// The run works in a folder inside `scratch`, or else in the current one.
    pub fn lay_out(
        case: &Case,
        files: &Files,
        spares: &[Place],
        scratch: &Path,
        is_scratch: bool,
    ) -> Result<Self> {
        let folder = if is_scratch { scratch.join("work") } else { PathBuf::from(".") };
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", name(&folder)))?;
        let claim = |path: PathBuf| {
            ensure!(path.symlink_metadata().is_err(), "--file-io would overwrite {}", name(&path));
            Ok(TempPath::try_from_path(path)?)
        };
        let offer = |place: &Place| {
            let path = place.as_ref().map_or(scratch.join(".stdin"), |file| folder.join(file));
            InputFile::new(claim(path)?, case, place.is_none())
        };
        let output = files.output.as_ref().map(|file| claim(folder.join(file))).transpose()?;
        let input = offer(&files.input)?;
        // Not every name can be a file's, and two may be the same file's.
        let spares = spares.iter().filter_map(|it| Some((it.clone(), offer(it).ok()?))).collect();
        Ok(WorkFolder { folder, is_scratch, input, spares, output })
    }

    pub fn stdin(&self) -> io::Result<Stdio> {
        let mut inputs = self.spares.iter().map(|(_, spare)| spare).chain([&self.input]);
        let file = inputs.find_map(|input| input.stdin.as_ref());
        file.map_or(Ok(Stdio::null()), |file| Ok(file.try_clone()?.into()))
    }

    pub fn traces(self, limit: u64) -> Traces {
        let name = |path: &Path| name(path.file_name().unwrap_or_default()).to_string();
        let read = |path: &Path| {
            let mut bytes = Vec::new();
            let file = File::open(Some(path).filter(|path| path.is_file())?).ok()?;
            file.take(limit).read_to_end(&mut bytes).ok().map(|_| bytes)
        };
        let reading = self.input.reading();
        let spares = self.spares.iter().filter(|(_, spare)| !was_written(&spare.path));
        let spares = spares.map(|(place, spare)| (place.clone(), spare.reading())).collect();
        let output = self.output.as_deref().map(|file| (name(file), read(file)));
        drop((self.input, self.output));
        let left = if self.is_scratch { entries(&self.folder) } else { Vec::new() };
        let other_files = left.iter().filter(|it| was_written(it)).map(|it| name(it)).collect();
        Traces { reading, spares, output, other_files }
    }
}
