//! The mines format: n, then n clues.

use super::reader::{Error, Input, Reader};
use std::io::Read;
use tally_core::mines::Board;

/// The most rows that are read. The statement stops at 10,000.
pub const MAX_ROWS: u32 = 10_000_000;

/// Reads a board. A clue that no byte holds, such as -1, becomes 255, which fits no layout either.
///
/// ```
/// let input = tally_input::mines::read("2\n1 1\n".as_bytes())?;
/// assert_eq!(input.value.clues(), [1, 1]);
/// # Ok::<(), tally_input::Error>(())
/// ```
pub fn read(source: impl Read) -> Result<Input<Board>, Error> {
    let mut reader = Reader::new(source);
    let rows = reader.number(|| "the number of rows", 1..=MAX_ROWS.into())? as usize;
    let mut clues = Vec::with_capacity(rows);
    for row in 1..=rows {
        let clue = reader.number(move || format!("clue {row} of {rows}"), i128::MIN..=i128::MAX)?;
        clues.push(if (0..256).contains(&clue) { clue as u8 } else { u8::MAX });
    }
    let board = Board::new(clues).map_err(|cause| reader.refuse(cause))?;
    Ok(reader.finish(board))
}
