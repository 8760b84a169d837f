//! The towers themselves.

use super::method::Method;
use super::robots::Robots;
use super::scan::{self, for_each_family};
use super::strips::Strips;
use super::triangle::Triangle;
use std::collections::BTreeSet;

/// A tower's rows from the apex down, with `true` for a B.
pub type Tower = Vec<Vec<bool>>;

/// Lists `limit` towers, or all of them if there are fewer.
///
/// The result is the same on every call and every CPU. It comes quickly where towers are common,
/// and takes up to a few times as long as [`count`](super::count) where they are rare.
///
/// ```
/// use tally_core::tower::{examples, Robots};
///
/// let towers = examples::list(Robots::new(1, 2)?, 10);
/// assert_eq!(towers.len(), 3);
/// assert!(towers.contains(&vec![vec![false], vec![true, true]]));
/// # Ok::<(), tally_core::tower::Error>(())
/// ```
pub fn list(robots: Robots, limit: usize) -> Vec<Tower> {
    let mut bottoms = BTreeSet::new();
    match Method::fastest(robots, scan::thickness(robots.width())) {
        Method::Listed(towers) => bottoms.extend(towers),
        Method::Strips(counter) => {
            for &orbit in &counter.strips.orbits {
                // Counting is much faster than scanning, so it finds where to scan.
                if bottoms.len() < limit && counter.count(orbit) > 0 {
                    scan(&counter.strips, orbit.inner, robots.b() as u16, limit, &mut bottoms);
                }
            }
        }
    }
    let first = bottoms.into_iter().take(limit);
    first.map(|bottom| cells_of(Triangle { width: robots.width(), bottom })).collect()
}

/// Adds the towers of one weight around `inner`, with their images, until there are `limit`.
fn scan(strips: &Strips, inner: Triangle, weight: u16, limit: usize, bottoms: &mut BTreeSet<u64>) {
    for_each_family(strips, inner, |family| {
        if bottoms.len() < limit && family.weights.contains(&weight) {
            for w in (0..family.weights.len()).filter(|&w| family.weights[w] == weight) {
                bottoms.extend(family.tower(w).images().map(|image| image.bottom));
            }
        }
    });
}

fn cells_of(triangle: Triangle) -> Tower {
    let rows: Vec<u64> = triangle.rows().collect();
    let cells = |(row, length): (&u64, u32)| (0..length).map(|j| (row >> j) & 1 == 1).collect();
    rows.iter().rev().zip(1..).map(cells).collect()
}
