//! A board is one column of mines beside one column of clues.
//!
//! A clue is the sum of three neighbouring cells, so two known cells force the next. That leaves
//! one free choice, the first cell, and two passes over the clues settle the count.

mod board;
pub mod layouts;

pub use self::board::{Board, Error};

/// Counts the layouts that fit these clues, given from the top row down: 0, 1 or 2.
///
/// Takes linear time and allocates nothing. A clue above 3 is allowed, and fits no layout.
///
/// ```
/// use tally_core::mines::count;
///
/// assert_eq!(count(&[1, 1]), 2);
/// assert_eq!(count(&[0, 2, 2]), 0);
/// ```
pub fn count(clues: &[u8]) -> u64 {
    u64::from(fits(clues, 0)) + u64::from(fits(clues, 1))
}

/// Whether a layout starts with `first` mines.
fn fits(clues: &[u8], first: u8) -> bool {
    let (mut above, mut here) = (0, first);
    for clue in clues {
        if here > 1 {
            return false;
        }
        // A cell of -1 or -2 wraps to 255 or 254, so it is rejected as a cell of 2 is.
        (above, here) = (here, clue.wrapping_sub(above + here));
    }
    // The row below the board is empty.
    here == 0
}
