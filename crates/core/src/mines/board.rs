//! Clues that are known to have a first row, as whatever lists or draws layouts needs.

use std::fmt;
use std::ops::Deref;

/// A column of one or more clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    clues: Vec<u8>,
}

/// Why some clues make no [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There are no clues at all.
    Empty,
}

impl Board {
    /// Takes the clues from the top row down. A clue above 3 is allowed, and fits no layout.
    pub fn new(clues: Vec<u8>) -> Result<Self, Error> {
        if clues.is_empty() {
            return Err(Error::Empty);
        }
        Ok(Board { clues })
    }

    /// The clues, from the top row down.
    pub fn clues(&self) -> &[u8] {
        &self.clues
    }
}

impl Deref for Board {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.clues
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a board of at least 1 row, found none")
    }
}

impl std::error::Error for Error {}
