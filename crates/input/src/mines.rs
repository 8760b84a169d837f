//! The mines format: n, then n clues.

use super::{Error, Input, reader::Reader};
use std::convert::TryFrom;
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
pub fn read(mut source: impl Read) -> Result<Input<Board>, Error> {
    let mut reader = Reader::new(&mut source);
    let rows = reader.number("the number of rows", 1, MAX_ROWS.into())? as u32;
    let most = i128::from(u64::MAX);
    let mut clues = Vec::new();
    for row in 1..=rows {
        let clue = reader.number(format_args!("clue {row} of {rows}"), -most, most)?;
        clues.push(u8::try_from(clue).unwrap_or(u8::MAX));
    }
    Ok(reader.finish(Board::new(clues).expect("there is a row")))
}
