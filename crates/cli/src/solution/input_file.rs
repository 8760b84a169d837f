//! An input as a file that shows afterwards whether it was read.

use crate::suite::Case;
use crate::terminal::name;
use anyhow::{Context, Result};
use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};
use tempfile::TempPath;

/// When an input was last written, as far as the file says. macOS notes a read only if the last one
/// was earlier than this.
const WRITTEN: Duration = Duration::from_secs(86_400);

/// Whether an input was read. Of several runs, the greatest value holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    #[default]
    No,
    /// Many file systems do not note a read.
    Unknown,
    Yes,
}

pub struct InputFile {
    pub path: TempPath,
    /// Open if it is standard input. The program shares its position.
    pub stdin: Option<File>,
}

impl InputFile {
    pub fn new(path: TempPath, case: &Case, is_stdin: bool) -> Result<Self> {
        let cannot_write = || format!("cannot write {}", name(&path));
        fs::create_dir_all(path.with_file_name("")).with_context(cannot_write)?;
        let mut file = File::create(&path).with_context(cannot_write)?;
        io::copy(&mut case.input()?, &mut file).with_context(cannot_write)?;
        let times = FileTimes::new().set_accessed(UNIX_EPOCH).set_modified(UNIX_EPOCH + WRITTEN);
        // If this fails, the solution is only taken to have used the file.
        let _ = file.set_times(times);
        // A file, unlike a pipe, lets a solution read as little of its input as it likes.
        let stdin = is_stdin.then(|| File::open(&path)).transpose()?;
        Ok(InputFile { path, stdin })
    }

    /// Ask once, after the run.
    pub fn reading(&self) -> Reading {
        let was_accessed = || {
            let accessed = self.path.metadata().and_then(|file| file.accessed());
            accessed.is_ok_and(|time| time != UNIX_EPOCH)
        };
        let position = self.stdin.as_ref().and_then(|mut stdin| stdin.stream_position().ok());
        let read_a_byte = || File::open(&self.path)?.read_exact(&mut [0]);
        match position {
            Some(1..) => Reading::Yes,
            Some(0) if cfg!(windows) => Reading::No,
            // That may have been a virus scanner.
            _ if cfg!(windows) && was_accessed() => Reading::Unknown,
            // A program that maps its standard input, or opens it again, leaves the position at 0.
            _ if was_accessed() => Reading::Yes,
            // Where a read of our own leaves a trace, so would the solution's.
            _ if read_a_byte().is_ok() && was_accessed() => Reading::No,
            _ => Reading::Unknown,
        }
    }
}

/// Whether there is a file that is no [`InputFile`], or one that has been written to.
pub fn was_written(path: &Path) -> bool {
    path.metadata().and_then(|file| file.modified()).is_ok_and(|it| it != UNIX_EPOCH + WRITTEN)
}
