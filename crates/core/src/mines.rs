//! A board is one column of mines beside one column of clues.
//!
//! A clue is the sum of three neighbouring cells, so two known cells force the next. That leaves
//! one free choice, the first cell, and two passes over the clues settle the count.

pub mod layouts;

use std::fmt;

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

    /// Whether a layout starts with `first` mines.
    fn fits(&self, first: u8) -> bool {
        let (mut above, mut here) = (0, first);
        for clue in &self.clues {
            if here > 1 {
                return false;
            }
            (above, here) = (here, clue.wrapping_sub(above + here));
        }
        // The row below the board is empty.
        here == 0
    }
}

/// Counts the layouts that fit every clue: 0, 1 or 2. Takes linear time and allocates nothing.
///
/// ```
/// use tally_core::mines::{count, Board};
///
/// assert_eq!(count(&Board::new(vec![1, 1])?), 2);
/// assert_eq!(count(&Board::new(vec![0, 2, 2])?), 0);
/// # Ok::<(), tally_core::mines::Error>(())
/// ```
pub fn count(board: &Board) -> u64 {
    u64::from(board.fits(0)) + u64::from(board.fits(1))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a board of at least 1 row, found none")
    }
}

impl std::error::Error for Error {}
