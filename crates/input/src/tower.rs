//! The tower format: M, the number of A's, then N, the number of B's.

use super::{Input, reader::Reader};
use std::io::{Read, Result};
use tally_core::tower::{Error::NotTriangular, MAX_WIDTH, Robots, cells};

/// Reads the robots. If they fill no triangle, the value is `None` and a warning says why.
///
/// ```
/// let robots = tally_input::tower::read("3 3\n".as_bytes())?.value;
/// assert_eq!(robots.map(|robots| robots.width()), Some(3));
/// assert_eq!(tally_input::tower::read("3 4\n".as_bytes())?.value, None);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read(source: impl Read) -> Result<Input<Option<Robots>>> {
    let most = i128::from(cells(MAX_WIDTH));
    let mut reader = Reader::new(source);
    let a = reader.number("the number of A's", 0, most)? as u32;
    let b = reader.number("the number of B's", 0, most)? as u32;
    match Robots::new(a, b) {
        Ok(robots) => Ok(reader.finish(Some(robots))),
        Err(cause @ NotTriangular { .. }) => {
            Ok(Input { value: None, warning: Some(cause.to_string()) })
        }
        Err(cause) => Err(reader.refuse(cause)),
    }
}
