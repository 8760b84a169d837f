//! Picks a way to count, and splits its work into parts.

use super::kernel::{Counter, Kernel};
use super::robots::{Robots, cells};
use super::sparse;
use super::strips::Strips;

pub enum Method {
    /// The bottom rows of all the towers, where B's are so few or so many that there are hardly any.
    Listed(Vec<u64>),
    /// The usual way: one part for each orbit of inner triangles.
    Strips(Counter),
}

impl Method {
    pub fn fastest(robots: Robots, thickness: u32) -> Self {
        // With so few B's, a search ends before the strips' tables would be built.
        if robots.b() <= 2 * robots.width() {
            return Method::Listed(sparse::towers(robots));
        }
        Method::strips(robots, Kernel::fastest(), thickness)
    }

    pub fn strips(robots: Robots, kernel: Kernel, thickness: u32) -> Self {
        // No tower has more B's than two thirds of its cells, rounded up.
        if robots.b() > (2 * cells(robots.width()) + 2) / 3 {
            return Method::Listed(Vec::new());
        }
        Method::Strips(Counter::new(robots.b(), Strips::new(robots.width(), thickness), kernel))
    }

    /// The number of parts, whose counts add up to the answer.
    pub fn parts(&self) -> usize {
        match self {
            Method::Listed(towers) => towers.len().min(1),
            Method::Strips(counter) => counter.strips.orbits.len(),
        }
    }

    /// The towers in one part.
    pub fn count(&self, part: usize) -> u64 {
        match self {
            Method::Listed(towers) => towers.len() as u64,
            Method::Strips(counter) => counter.count(counter.strips.orbits[part]),
        }
    }
}

/// The strips' thickness that counts fastest: the usual one for the width, or one less if the B's
/// are few. Later versions may pick another.
///
/// A thinner strip leaves smaller corners, so more of a tower's weight is known beforehand, and
/// more panels are skipped as too heavy. But it has eight times the inner triangles, with half
/// the arms each, and slower panels. So it pays only between two bounds, whose factors were measured.
pub fn fastest_thickness(robots: Robots) -> u32 {
    let (width, b) = (robots.width(), robots.b());
    // Thick strips fill the lanes, and thin ones need smaller tables.
    let usual = if width < 21 { width / 3 } else { (7 + (width - 21) / 5).min(10) };
    let thinner = usual.saturating_sub(1);

    // Most panels are skipped if the B's would fill under 3/7 of the cells outside the corners.
    let thinner_skips_most = 7 * b < 3 * (cells(width) - 3 * thinner * thinner);
    // Nearly all are skipped anyway if a typical inner triangle holds a quarter of the B's or more.
    let usual_skips_all = b <= 2 * cells(width - 3 * usual);
    if thinner_skips_most && !usual_skips_all { thinner } else { usual }
}
