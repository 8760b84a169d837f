//! The folder that holds all of `tally`'s temporary files.

use crate::terminal::name;
use anyhow::{Context, Result};
use std::fmt::{self, Display};
use std::io::{self, Read};
use std::path::{self, Path};
use std::{env, error};
use tempfile::{TempDir, tempfile_in};

/// Deleted when it is dropped, or when a signal ends `tally`.
pub struct TemporaryFolder(TempDir);

/// The system's temporary folder refused what was written to it.
#[derive(Debug)]
pub struct CannotWrite(io::Error);

impl TemporaryFolder {
    pub(super) fn new() -> Result<Self> {
        Ok(TemporaryFolder(TempDir::with_prefix("tally-").map_err(CannotWrite)?))
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    /// An empty folder inside this one.
    pub fn subfolder(&self) -> Result<TempDir> {
        Ok(TempDir::new_in(path::absolute(self.path())?).map_err(CannotWrite)?)
    }

    /// Fails unless this many more bytes fit. It writes them, since a quota may be the limit.
    pub fn ensure_room(&self, bytes: u64) -> Result<()> {
        let mut zeros = io::repeat(0).take(bytes);
        let written = tempfile_in(self.path()).and_then(|mut file| io::copy(&mut zeros, &mut file));
        let needed = || format!("{} MB of free space are needed", bytes >> 20);
        written.map(drop).map_err(CannotWrite).with_context(needed)
    }
}

impl Display for CannotWrite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot write in the temporary folder {}: {}", name(env::temp_dir()), self.0)
    }
}

impl error::Error for CannotWrite {}
