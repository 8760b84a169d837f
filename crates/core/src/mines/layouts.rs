//! The layouts themselves.

use super::{Board, fits};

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
    let firsts = (0..=1).filter(|&first| fits(board, first));
    firsts.map(|first| layout(board, first)).collect()
}

/// The cells that a first cell forces, given that it fits.
fn layout(board: &Board, first: u8) -> Vec<bool> {
    let (mut above, mut here) = (0, first);
    let mut cells = Vec::with_capacity(board.len());
    for clue in board.clues() {
        cells.push(here == 1);
        (above, here) = (here, clue - above - here);
    }
    cells
}
