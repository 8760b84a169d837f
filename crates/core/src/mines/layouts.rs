//! The layouts themselves.

use super::Board;
use std::iter::once;

/// Lists the layouts that fit every clue, with `true` for a mine. Takes linear time.
///
/// A layout whose first row is empty comes first.
///
/// ```
/// use tally_core::mines::{layouts, Board};
///
/// let board = Board::new(vec![1, 1])?;
/// assert_eq!(layouts::list(&board), [[false, true], [true, false]]);
/// # Ok::<(), tally_core::mines::Error>(())
/// ```
pub fn list(board: &Board) -> Vec<Vec<bool>> {
    let layout = |first: u8| {
        let cells = once(first).chain(board.forced_after(first));
        let on_board = cells.take(board.clues.len());
        on_board.map(|mines| mines == 1).collect()
    };
    let firsts = (0..=1).filter(|&first| board.fits(first));
    firsts.map(layout).collect()
}
