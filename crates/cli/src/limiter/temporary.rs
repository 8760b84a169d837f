//! The folder that holds all of `tally`'s temporary files.

use super::{entries, system};
use crate::terminal::name;
use anyhow::{Context, Result};
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{self, Path, PathBuf};
use std::rc::Rc;
use std::{env, error};
use tempfile::{TempDir, tempfile_in};

/// Deleted when it is dropped, or when a signal ends `tally`.
pub struct TemporaryFolder {
    pub(super) path: PathBuf,
    /// All that is [`Stored`], end to end. It has no name, so no solution can rewrite it.
    store: Rc<File>,
}

/// Bytes that are kept out of memory.
pub struct Stored {
    store: Rc<File>,
    start: u64,
    pub length: u64,
}

/// The system's temporary folder refused what was written to it.
#[derive(Debug)]
pub struct CannotWrite(io::Error);

impl TemporaryFolder {
    pub(super) fn new() -> Result<Self> {
        let folder = TempDir::with_prefix("tally-").map_err(CannotWrite)?;
        let store = Rc::new(tempfile_in(&folder).map_err(CannotWrite)?);
        Ok(TemporaryFolder { path: path::absolute(folder.keep())?, store })
    }

    /// An empty folder inside this one.
    pub fn subfolder(&self) -> Result<TempDir> {
        Ok(TempDir::new_in(&self.path).map_err(CannotWrite)?)
    }

    /// Keeps what `write` writes.
    pub fn store(&self, write: impl FnOnce(&mut &File) -> io::Result<()>) -> Result<Stored> {
        let mut file = self.store.as_ref();
        let start = file.seek(SeekFrom::End(0))?;
        write(&mut file).map_err(CannotWrite)?;
        let length = file.stream_position()? - start;
        Ok(Stored { store: Rc::clone(&self.store), start, length })
    }

    /// Fails unless this many more bytes fit. It writes them, since a quota may be the limit.
    pub fn ensure_room(&self, bytes: u64) -> Result<()> {
        let mut zeros = io::repeat(0).take(bytes);
        let written = tempfile_in(&self.path).and_then(|mut file| io::copy(&mut zeros, &mut file));
        let needed = || format!("{} MB of free space are needed", bytes >> 20);
        written.map(drop).map_err(CannotWrite).with_context(needed)
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

/// Deletes a folder, as far as that can be done. A solution may have left read-only ones in it.
pub(super) fn remove(folder: &Path) {
    let _ = system::unlock(folder);
    let is_folder = |path: &&PathBuf| path.symlink_metadata().is_ok_and(|it| it.is_dir());
    entries(folder).iter().filter(is_folder).for_each(|inner| remove(inner));
    let _ = fs::remove_dir_all(folder);
}

impl Stored {
    /// All readers share one position, so finish with one before opening the next.
    pub fn open(&self) -> io::Result<impl Read> {
        self.store.as_ref().seek(SeekFrom::Start(self.start))?;
        Ok(self.store.as_ref().take(self.length))
    }
}

impl Display for CannotWrite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write in the temporary folder {}: {}", name(env::temp_dir()), self.0)
    }
}

impl error::Error for CannotWrite {}
