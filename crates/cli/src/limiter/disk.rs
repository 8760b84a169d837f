//! What a program writes to the disk.

use std::path::{Path, PathBuf};

/// Even the smallest file takes a block, so an endless number of them fills a disk too.
const BLOCK: u64 = 4096;

/// Files with their lengths.
type Listing = Vec<(u64, PathBuf)>;

/// A folder in which a program may write so many bytes, besides the files that it was given.
pub struct Quota {
    folder: PathBuf,
    given: Listing,
    bytes: u64,
}

impl Quota {
    pub fn new(folder: PathBuf, bytes: u64) -> Self {
        Quota { given: list(&folder), folder, bytes }
    }

    /// The largest file that it wrote, if together they are too large.
    pub fn culprit(&self) -> Option<PathBuf> {
        let mut written = list(&self.folder);
        written.retain(|file| !self.given.contains(file));
        let lengths = written.iter().map(|&(length, _)| length.max(BLOCK));
        let is_over = lengths.fold(0, u64::saturating_add) > self.bytes;
        if is_over { written.into_iter().max().map(|(_, file)| file) } else { None }
    }
}

/// All that is in a folder and below. Links are not followed.
fn list(folder: &Path) -> Listing {
    let (mut all, mut unseen) = (Listing::new(), entries(folder));
    while let Some(path) = unseen.pop() {
        // On Windows an entry's own length is stale while its file is being written.
        let Ok(metadata) = path.symlink_metadata() else { continue };
        if metadata.is_dir() {
            unseen.extend(entries(&path));
        }
        all.push((if metadata.is_dir() { 0 } else { metadata.len() }, path));
    }
    all
}

/// The folder is closed again at once, since folders may nest deeper than files may be open.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}
