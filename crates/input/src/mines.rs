//! The mines format: n, then n clues.

use super::{Input, reader::Reader};
use std::convert::TryFrom;
use std::io::{Read, Result};

/// The most rows that are read. The statement stops at 10,000.
const MAX_ROWS: i128 = 10_000_000;

/// Reads the clues. One that no byte holds, such as -1, becomes 255, which fits no layout either.
///
/// ```
/// let input = tally_input::mines::read("2\n1 1\n".as_bytes())?;
/// assert_eq!(input.value, [1, 1]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read(source: impl Read) -> Result<Input<Vec<u8>>> {
    let mut reader = Reader::new(source);
    let rows = reader.number("the number of rows", 1, MAX_ROWS)? as u32;
    let most = i128::from(u64::MAX);
    let mut clues = Vec::new();
    for row in 1..=rows {
        let clue = reader.number(format_args!("clue {row} of {rows}"), -most, most)?;
        clues.push(u8::try_from(clue).unwrap_or(u8::MAX));
    }
    Ok(reader.finish(clues))
}
