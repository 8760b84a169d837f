//! The dice format: n and m, then m pairs of faces that may not touch.

use super::{Input, reader::Reader};
use std::io::{Read, Result};
use std::num::NonZeroU64;
use tally_core::dice::Face;

/// The most pairs that are read. The statement stops at 36.
const MAX_PAIRS: i128 = 1_000_000;

/// Reads the height of the stack, and the pairs as they are listed.
///
/// ```
/// let (height, pairs) = tally_input::dice::read("2 1\n1 2\n".as_bytes())?.value;
/// assert_eq!((height.get(), pairs.len()), (2, 1));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read(source: impl Read) -> Result<Input<(NonZeroU64, Vec<[Face; 2]>)>> {
    let mut reader = Reader::new(source);
    let height = reader.number("the number of dice", 1, u64::MAX.into())?;
    let height = NonZeroU64::new(height as u64).expect("the range starts at 1");
    let count = reader.number("the number of pairs", 0, MAX_PAIRS)?;
    let mut pairs = Vec::new();
    for pair in 1..=count {
        let mut face = || {
            let number = reader.number(format_args!("a face in pair {pair} of {count}"), 1, 6);
            number.map(|number| Face::ALL[number as usize - 1])
        };
        pairs.push([face()?, face()?]);
    }
    Ok(reader.finish((height, pairs)))
}
