//! The dice format: n and m, then m pairs of faces that may not touch.

use super::{Error, Input, reader::Reader};
use std::io::Read;
use std::num::NonZeroU64;
use tally_core::dice::{Face, Rules};

/// The most pairs that are read. The statement stops at 36.
pub const MAX_PAIRS: u32 = 1_000_000;

/// Reads the height of the stack and its rules.
///
/// ```
/// let (height, rules) = tally_input::dice::read("2 1\n1 2\n".as_bytes())?.value;
/// assert_eq!(tally_core::dice::count(height, &rules), 544);
/// # Ok::<(), tally_input::Error>(())
/// ```
pub fn read(source: impl Read) -> Result<Input<(NonZeroU64, Rules)>, Error> {
    read_with(source, Rules::forbid)
}

/// Reads the height of the stack, and hands each pair to `forbid` in the order of its faces.
pub fn read_with<T: Default>(
    mut source: impl Read,
    forbid: impl Fn(&mut T, Face, Face),
) -> Result<Input<(NonZeroU64, T)>, Error> {
    let mut reader = Reader::new(&mut source);
    let height = reader.number("the number of dice", 1, u64::MAX.into())?;
    let height = NonZeroU64::new(height as u64).expect("the range starts at 1");
    let pairs = reader.number("the number of pairs", 0, MAX_PAIRS.into())?;
    let mut rules = T::default();
    for pair in 1..=pairs {
        let mut face = || {
            let number = reader.number(format_args!("a face in pair {pair} of {pairs}"), 1, 6)?;
            Ok(Face::new(number as u8).expect("the range is 1 to 6"))
        };
        forbid(&mut rules, face()?, face()?);
    }
    Ok(reader.finish((height, rules)))
}
