//! The folder that one run works in, and the files that it reads and writes.

use crate::suite::Case;
use crate::terminal::name;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::UNIX_EPOCH;
use tempfile::TempPath;

/// The names of the files that stand in for standard input and output.
#[derive(Default)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Files {
    /// Those of `--file-io NAME`.
    pub fn named(stem: &str) -> Self {
        Files { input: Some(format!("{stem}.in")), output: Some(format!("{stem}.out")) }
    }
}

/// Its own files are deleted with it, also from the user's folder.
pub struct WorkFolder {
    pub folder: PathBuf,
    is_scratch: bool,
    input: TempPath,
    /// Standard input, unless the input has a name. The program shares its position.
    stdin: Option<File>,
    /// The file that is judged, if one is.
    pub output: Option<TempPath>,
}

/// What a run did with files.
#[derive(Default)]
pub struct Traces {
    /// Whether it read any of its input. `None` if the file system keeps no trace of that.
    pub has_read: Option<bool>,
    /// If a file is judged, what it wrote there, or else the name of the file that it did not write.
    pub output: Option<Result<Vec<u8>, String>>,
    /// What else it left in its scratch folder, in order.
    pub other_files: Vec<String>,
}

impl WorkFolder {
    /// The run works in a folder inside `scratch`, or else in the current one.
    pub fn lay_out(
        case: &Case,
        Files { input: input_file, output: output_file }: &Files,
        scratch: &Path,
        is_scratch: bool,
    ) -> Result<Self> {
        let folder = if is_scratch { scratch.join("work") } else { PathBuf::from(".") };
        let input = input_file.as_ref().map_or(scratch.join(".stdin"), |file| folder.join(file));
        for folder in [&folder, &input.with_file_name("")] {
            fs::create_dir_all(folder).with_context(|| format!("cannot make {}", name(folder)))?;
        }
        let claim = |path: PathBuf| {
            ensure!(path.symlink_metadata().is_err(), "--file-io would overwrite {}", name(&path));
            Ok(TempPath::try_from_path(path)?)
        };
        let output = output_file.as_ref().map(|file| claim(folder.join(file))).transpose()?;
        let input = claim(input)?;
        let cannot_write = || format!("cannot write {}", name(&input));
        let mut file = File::create(&input).with_context(cannot_write)?;
        io::copy(&mut case.input()?, &mut file).with_context(cannot_write)?;
        // If this fails, the solution is only taken to have read the file.
        let _ = file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH));
        // A file, unlike a pipe, lets a solution read as little of its input as it likes.
        let stdin = input_file.is_none().then(|| File::open(&input)).transpose()?;
        Ok(WorkFolder { folder, is_scratch, input, stdin, output })
    }

    pub fn stdin(&self) -> io::Result<Stdio> {
        self.stdin.as_ref().map_or(Ok(Stdio::null()), |file| Ok(file.try_clone()?.into()))
    }

    pub fn traces(self, limit: u64) -> Traces {
        let has_read = self.has_read();
        let name = |path: &Path| name(path.file_name().unwrap_or_default()).to_string();
        let read = |path: &Path| {
            let mut bytes = Vec::new();
            let file =
                path.is_file().then(|| File::open(path)?.take(limit).read_to_end(&mut bytes));
            file.and_then(Result::ok).map(|_| bytes).ok_or_else(|| name(path))
        };
        let output = self.output.as_deref().map(read);
        drop((self.input, self.output));
        let entries =
            self.is_scratch.then(|| self.folder.read_dir().ok()).flatten().into_iter().flatten();
        let mut other_files = Vec::from_iter(entries.flatten().map(|entry| name(&entry.path())));
        other_files.sort();
        Traces { has_read, output, other_files }
    }

    fn has_read(&self) -> Option<bool> {
        // To open the file again or to map it moves no position, but most systems note the access.
        let was_accessed = || Some(self.input.metadata().ok()?.accessed().ok()? != UNIX_EPOCH);
        if let Some(mut stdin) = self.stdin.as_ref() {
            return Some(stdin.stream_position().ok()? > 0 || cfg!(unix) && was_accessed()?);
        }
        let has_read = was_accessed()?;
        // Where a read of our own leaves no trace, neither would the solution's.
        File::open(&self.input).ok()?.read_exact(&mut [0]).ok()?;
        was_accessed()?.then_some(has_read)
    }
}
