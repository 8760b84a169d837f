//! The folder that one run works in, and the files that it reads and writes.

use crate::suite::Case;
use crate::terminal::name;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use tempfile::TempPath;

/// Its own files are deleted with it, also from the user's folder.
pub struct WorkFolder {
    pub folder: PathBuf,
    is_scratch: bool,
    input: TempPath,
    /// `NAME.out`, with `--file-io NAME`.
    pub output: Option<TempPath>,
}

/// What a run wrote to files.
#[derive(Default)]
pub struct Written {
    /// With `--file-io`, its output, or else the name of the file that it did not write.
    pub output: Option<Result<Vec<u8>, String>>,
    /// A file that it left in its scratch folder.
    pub stray: Option<String>,
}

impl WorkFolder {
    /// The run works in a folder inside `scratch`, or else in the current one.
    pub fn lay_out(
        case: &Case,
        file_io: Option<&str>,
        scratch: &Path,
        is_scratch: bool,
    ) -> Result<Self> {
        let folder = if is_scratch { scratch.join("work") } else { PathBuf::from(".") };
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", name(&folder)))?;
        let claim = |path: PathBuf| {
            ensure!(path.symlink_metadata().is_err(), "--file-io would overwrite {}", name(&path));
            Ok(TempPath::try_from_path(path)?)
        };
        let named =
            |end| file_io.map(|stem| claim(folder.join(format!("{stem}.{end}")))).transpose();
        let output = named("out")?;
        let input = named("in")?.map_or_else(|| claim(scratch.join("input")), Ok)?;
        let mut text = case.input()?;
        File::create(&input)
            .and_then(|mut file| io::copy(&mut text, &mut file))
            .with_context(|| format!("cannot write {}", name(&input)))?;
        Ok(WorkFolder { folder, is_scratch, input, output })
    }

    /// A file, unlike a pipe, lets a solution read as little of its input as it likes.
    pub fn stdin(&self) -> io::Result<Stdio> {
        Ok(if self.output.is_some() { Stdio::null() } else { File::open(&self.input)?.into() })
    }

    pub fn collect(self, limit: u64) -> Result<Written> {
        let name = |path: &Path| name(path.file_name().unwrap_or_default()).to_string();
        let mut written = Written::default();
        match &self.output {
            Some(path) => {
                // One that the solution has made unreadable is as good as missing.
                let file =
                    Some(path).filter(|path| path.is_file()).and_then(|path| File::open(path).ok());
                let mut bytes = Vec::new();
                let read = file.map(|file| file.take(limit).read_to_end(&mut bytes)).transpose()?;
                written.output = Some(read.map(|_| bytes).ok_or_else(|| name(path)));
            }
            None if self.is_scratch => {
                let mut entries = self.folder.read_dir().into_iter().flatten().flatten();
                written.stray = entries.next().map(|entry| name(&entry.path()));
            }
            None => {}
        }
        Ok(written)
    }
}
