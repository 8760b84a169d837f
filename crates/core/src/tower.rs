//! A tower is a triangle in which every cell is the XOR of the two below it.
//!
//! B is 1, and a triangle's *weight* is its number of B's. Width n has 2^n towers, one for each
//! bottom row, and the task is to count those of one weight. Four ideas get that to width 44:
//!
//! 1. Fix an inner triangle. The three strips around it then follow from numbers u, v and w, and
//!    no cell lies in all three, so the weight is `f(u, v) + g(u, w) + h(v, w)`. Finding the
//!    triples with the right sum is a loop shaped like a matrix product.
//! 2. Turning or mirroring a tower keeps its weight, so one inner triangle in six is enough.
//! 3. The weight's parity is linear in u, v and w, so half of the triples are never tried.
//! 4. The test comes down to two numbers of five bits. As bit planes, hundreds are compared at once.

// The method, from the top down. `method` only chooses, so a first reading may start at `strips`.
mod robots;
mod method;
mod sparse;
mod triangle;
mod strips;
mod kernel;

// What is built on them.
pub mod parts;
mod scan;
pub mod census;
pub mod examples;

use self::method::{Method, fastest_thickness};
pub use self::robots::{Error, MAX_WIDTH, Robots, cells};

/// Counts the towers that use exactly these robots.
///
/// Takes O(2^width) time at worst, which is seconds at width 44, and about 10 MB.
///
/// ```
/// use tally_core::tower::{count, Robots};
///
/// assert_eq!(count(Robots::new(1, 2)?), 3);
/// assert_eq!(count(Robots::new(150, 150)?), 822_229);
/// # Ok::<(), tally_core::tower::Error>(())
/// ```
pub fn count(robots: Robots) -> u64 {
    let method = Method::fastest(robots, fastest_thickness(robots));
    (0..method.parts()).map(|part| method.count(part)).sum()
}
