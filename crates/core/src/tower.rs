//! Robot towers (机器人塔): triangles in which every cell is the XOR of the two below it.
//!
//! B is 1, and a triangle's *weight* is its number of B's. Width n has 2^n towers, one for each
//! bottom row, and the task is to count those of one weight. Three ideas get that to width 44:
//!
//! 1. Fix an inner triangle. Each of the three strips around it then has k free bits, and no
//!    cell lies in all three, so the weight is `top[u][v] + left[u][w] + right[v][w]`. Finding
//!    the triples with the right sum is a loop over bytes, shaped like a matrix product.
//! 2. Turning or mirroring a tower keeps its weight, so one inner triangle in six is enough.
//! 3. The weight's parity is linear in the free bits, so half of the triples are never tried.

pub mod census;
mod counter;
pub mod examples;
mod kernel;
pub mod parts;
mod robots;
mod scan;
mod schedule;
mod sparse;
mod strips;
mod triangle;

use self::counter::Counter;
use self::kernel::Kernel;
pub use self::robots::{Error, MAX_WIDTH, Robots};
use self::strips::Strips;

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
    if !robots.may_stand() {
        return 0;
    }
    if sparse::is_quicker(robots) {
        return sparse::count(robots);
    }
    let counter = Counter::new(robots, Strips::fastest(robots.width()), Kernel::fastest());
    let groups = counter.strips.groups.iter();
    groups.map(|group| counter.count(group)).sum()
}
