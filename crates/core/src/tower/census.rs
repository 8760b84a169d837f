//! How many towers of one width have each number of B's, in one pass over the strips' tables.

use super::robots::cells;
use super::scan::{self, for_each_family};
use super::strips::{Orbit, Strips};

/// The widest census. It visits a sixth of all towers one by one, which takes minutes here.
pub const MAX_WIDTH: u32 = 40;

/// Counters for each weight. Neighbouring towers often weigh the same, and would wait for one.
const COPIES: usize = 4;

/// A power of two above any weight, which spares the inner loop a bounds check.
const WEIGHTS: usize = 1024;

/// The tables for one census. The counts of its parts add up to the whole distribution.
///
/// ```
/// use tally_core::tower::census::Census;
///
/// let mut towers = [0; 7];
/// for part in Census::new(3).unwrap().parts() {
///     towers.iter_mut().zip(part.counts()).for_each(|(sum, count)| *sum += count);
/// }
/// assert_eq!(towers, [1, 0, 0, 4, 3, 0, 0]);
/// ```
#[derive(Debug)]
pub struct Census {
    width: u32,
    strips: Strips,
}

/// A share of a [`Census`]. All take the same time, on any thread and in any order.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    census: &'a Census,
    orbit: Orbit,
}

impl Census {
    /// Builds the tables, or returns `None` unless `width` is from 1 to [`MAX_WIDTH`].
    pub fn new(width: u32) -> Option<Self> {
        let build = || Census { width, strips: Strips::new(width, scan::thickness(width)) };
        (1..=MAX_WIDTH).contains(&width).then(build)
    }

    /// The parts, of which there is at least one.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        self.strips.orbits.iter().map(|&orbit| Part { census: self, orbit })
    }
}

impl Part<'_> {
    /// The towers in this part with each number of B's, from 0 to the number of cells.
    pub fn counts(&self) -> Vec<u64> {
        let mut counts = [[0u32; WEIGHTS]; COPIES];
        for_each_family(&self.census.strips, self.orbit.inner, |family| {
            let mut tally = |weights: &[u16]| {
                for (copy, &weight) in counts.iter_mut().zip(weights) {
                    copy[usize::from(weight) % WEIGHTS] += 1;
                }
            };
            let chunks = family.weights.chunks_exact(COPIES);
            tally(chunks.remainder());
            chunks.for_each(tally);
        });
        let total = |b: usize| counts.iter().map(|copy| u64::from(copy[b])).sum::<u64>();
        let weights = 0..=cells(self.census.width) as usize;
        weights.map(|b| self.orbit.size * total(b)).collect()
    }
}
