//! Counts stacks of dice by a matrix power.
//!
//! Adding a die is a linear map on the six counts "stacks with this face on top", so the answer
//! is a power of a 6×6 matrix. Two things make each squaring cheap. Six products fit in 64 bits,
//! so an entry needs one reduction. And a stack turned upside down is still a stack, so 15 of
//! the 36 entries are copies of others.

use std::array::from_fn;
use std::fmt;
use std::num::NonZeroU64;

/// Every count is given modulo this prime.
pub const MODULUS: u64 = 1_000_000_007;

/// The ways to turn a die that keep its top face.
const TURNS: u64 = 4;

type Vector = [u64; 6];

/// Entry `[a][b]` counts the ways to add some dice to a stack topped by `a` and end with `b`.
type Matrix = [Vector; 6];

/// A face of a die, as its number less one. 1 is opposite 4, 2 is opposite 5, and 3 is opposite 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(usize);

/// Why a number is no [`Face`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The number is not from 1 to 6.
    NoSuchFace(u8),
}

impl Face {
    /// The faces that show 1 to 6.
    pub const ALL: [Face; 6] = [Face(0), Face(1), Face(2), Face(3), Face(4), Face(5)];

    /// The face that shows `number`, from 1 to 6.
    pub fn new(number: u8) -> Result<Self, Error> {
        match number {
            1..=6 => Ok(Face(usize::from(number) - 1)),
            _ => Err(Error::NoSuchFace(number)),
        }
    }

    /// The number that it shows.
    pub fn number(self) -> u8 {
        self.0 as u8 + 1
    }
}

/// Which faces may touch. By default all may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    forbidden: [[bool; 6]; 6],
}

impl Rules {
    /// Keeps the faces of each pair apart, and no others.
    pub fn forbidding(pairs: impl IntoIterator<Item = [Face; 2]>) -> Self {
        let mut rules = Rules::default();
        pairs.into_iter().for_each(|[a, b]| rules.forbid(a, b));
        rules
    }

    /// Keeps two faces apart, whichever is the upper one.
    pub fn forbid(&mut self, a: Face, b: Face) {
        self.forbidden[a.0][b.0] = true;
        self.forbidden[b.0][a.0] = true;
    }

    /// Whether two faces may touch.
    pub fn allows(&self, a: Face, b: Face) -> bool {
        !self.forbidden[a.0][b.0]
    }
}

/// Counts the stacks of `height` dice modulo [`MODULUS`], in O(log `height`) time.
///
/// ```
/// use std::num::NonZeroU64;
/// use tally_core::dice::{count, Face, Rules};
///
/// let rules = Rules::forbidding([[Face::new(1)?, Face::new(2)?]]);
/// assert_eq!(count(NonZeroU64::new(2).unwrap(), &rules), 544);
/// # Ok::<(), tally_core::dice::Error>(())
/// ```
pub fn count(height: NonZeroU64, rules: &Rules) -> u64 {
    count_by_top(height, rules).iter().sum::<u64>() % MODULUS
}

/// Splits [`count`] by the face on top of the stack, from 1 to 6, at the same cost.
///
/// ```
/// use std::num::NonZeroU64;
/// use tally_core::dice::{count_by_top, Rules};
///
/// assert_eq!(count_by_top(NonZeroU64::new(2).unwrap(), &Rules::default()), [96; 6]);
/// ```
pub fn count_by_top(height: NonZeroU64, rules: &Rules) -> [u64; 6] {
    let mut power = one_more_die(rules);
    let mut counts = [TURNS; 6];
    let mut to_add = height.get() - 1;
    while to_add > 0 {
        if to_add & 1 == 1 {
            counts = from_fn(|top| dot(&counts, &column(&power, top)));
        }
        power = square(&power);
        to_add >>= 1;
    }
    counts
}

fn opposite(face: usize) -> usize {
    [3, 4, 5, 0, 1, 2][face]
}

fn one_more_die(rules: &Rules) -> Matrix {
    // The new die stands on the opposite of its top.
    rules.forbidden.map(|banned| from_fn(|top| TURNS * u64::from(!banned[opposite(top)])))
}

/// Column `top` of a matrix is its row `opposite(top)`, upside down.
fn column(matrix: &Matrix, top: usize) -> Vector {
    let [a, b, c, d, e, f] = matrix[opposite(top)];
    [d, e, f, a, b, c]
}

fn dot(row: &Vector, column: &Vector) -> u64 {
    row.iter().zip(column).map(|(x, y)| x * y).sum::<u64>() % MODULUS
}

fn square(matrix: &Matrix) -> Matrix {
    let mut result = [[0; 6]; 6];
    for a in 0..6 {
        let top = opposite(a);
        let column = column(matrix, top);
        for b in 0..=a {
            let entry = dot(&matrix[b], &column);
            result[b][top] = entry;
            result[a][opposite(b)] = entry;
        }
    }
    result
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Error::NoSuchFace(number) = self;
        write!(f, "expected a face from 1 to 6, found {number}")
    }
}

impl std::error::Error for Error {}
