//! The question to answer, checked once.

use std::fmt;

/// The widest bottom row that the statement allows.
pub const MAX_WIDTH: u32 = 44;

/// Some A's and B's that fill a triangle of width 1 to [`MAX_WIDTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Robots {
    width: u32,
    b: u32,
}

/// Why two counts make no [`Robots`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The total is 0, or more than the widest triangle holds.
    OutOfRange(u64),
    /// The total fills no triangle, so there are no towers.
    NotTriangular {
        /// The number of robots.
        total: u32,
        /// The nearest smaller total that fills one.
        below: u32,
        /// The nearest larger total that fills one.
        above: u32,
    },
}

impl Robots {
    /// Takes the number of A's and the number of B's. One of them may be 0.
    pub fn new(a: u32, b: u32) -> Result<Self, Error> {
        let total = u64::from(a) + u64::from(b);
        let holds_all = |&width: &u32| total > 0 && u64::from(cells(width)) >= total;
        match (1..=MAX_WIDTH).find(holds_all) {
            None => Err(Error::OutOfRange(total)),
            Some(width) if cells(width) == a + b => Ok(Robots { width, b }),
            Some(width) => Err(Error::NotTriangular {
                total: a + b,
                below: cells(width - 1),
                above: cells(width),
            }),
        }
    }

    /// The length of the bottom row.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The number of A's.
    pub fn a(self) -> u32 {
        cells(self.width) - self.b
    }

    /// The number of B's.
    pub fn b(self) -> u32 {
        self.b
    }
}

/// The cells in a tower of this width, which must be under 2^16.
///
/// ```
/// assert_eq!(tally_core::tower::cells(44), 990);
/// ```
pub const fn cells(width: u32) -> u32 {
    width * (width + 1) / 2
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::OutOfRange(total) => {
                write!(f, "expected 1 to {} robots in all, found {total}", cells(MAX_WIDTH))
            }
            Error::NotTriangular { total, below, above } => write!(
                f,
                "{total} robots fill no triangle; the nearest totals that do are {below} and {above}"
            ),
        }
    }
}

impl std::error::Error for Error {}
