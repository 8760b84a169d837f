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

/// Its own files are deleted with it, also from the user's folder.
pub struct WorkFolder {
    pub folder: PathBuf,
    is_scratch: bool,
    input: TempPath,
    /// Standard input, unless there is `--file-io`. The program shares its position.
    stdin: Option<File>,
    /// `NAME.out`, with `--file-io NAME`.
    pub output: Option<TempPath>,
}

/// What a run did with files.
#[derive(Default)]
pub struct Traces {
    /// Whether it read any of its input, or may have.
    pub has_read: bool,
    /// With `--file-io`, its output, or else the name of the file that it did not write.
    pub output: Option<Result<Vec<u8>, String>>,
    /// What else it left in its scratch folder, in order.
    pub other_files: Vec<String>,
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
        let cannot_write = || format!("cannot write {}", name(&input));
        let mut file = File::create(&input).with_context(cannot_write)?;
        io::copy(&mut case.input()?, &mut file).with_context(cannot_write)?;
        // If this fails, the solution is only taken to have read the file.
        let _ = file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH));
        // A file, unlike a pipe, lets a solution read as little of its input as it likes.
        let stdin = file_io.is_none().then(|| File::open(&input)).transpose()?;
        Ok(WorkFolder { folder, is_scratch, input, stdin, output })
    }

    pub fn stdin(&self) -> io::Result<Stdio> {
        self.stdin.as_ref().map_or(Ok(Stdio::null()), |file| Ok(file.try_clone()?.into()))
    }

    pub fn traces(self, limit: u64) -> Traces {
        let has_read = self.has_read().unwrap_or(true);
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

    fn has_read(&self) -> io::Result<bool> {
        // To open the file again or to map it moves no position, but most systems note the access.
        let was_accessed = || self.input.metadata()?.accessed().map(|at| at != UNIX_EPOCH);
        match self.stdin.as_ref() {
            Some(mut file) => Ok(file.stream_position()? > 0 || cfg!(unix) && was_accessed()?),
            // Where a read of our own leaves no trace, neither would the solution's.
            None => Ok(was_accessed()?
                || File::open(&self.input)?.read(&mut [0])? == 0
                || !was_accessed()?),
        }
    }
}
