//! A count in independent parts, so that a caller can add threads or a progress bar.

use super::Robots;
use super::counter::Counter;
pub use super::kernel::Kernel;
use super::strips::{Orbit, Strips};
use std::ops::RangeInclusive;

/// Tables grow fourfold with each line of a strip, and take about 35 MB at this thickness.
const MAX_THICKNESS: u32 = 11;

/// Every inner triangle is listed, so their number has to stay small.
const MAX_INNER_WIDTH: u32 = 20;

/// The tables for one count. Its parts add up to [`count`](super::count).
///
/// ```
/// use tally_core::tower::{parts::Job, Robots};
///
/// let job = Job::new(Robots::new(105, 105)?);
/// assert_eq!(job.parts().map(|part| part.count()).sum::<u64>(), 59_984);
/// # Ok::<(), tally_core::tower::Error>(())
/// ```
#[derive(Debug)]
pub struct Job {
    counter: Counter,
    may_stand: bool,
}

/// A share of a [`Job`] that can be counted on any thread, in any order.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    counter: &'a Counter,
    group: &'a [Orbit],
}

impl Job {
    /// Builds the tables with the fastest settings, in some tens of milliseconds at most.
    pub fn new(robots: Robots) -> Self {
        Job::build(robots, Strips::fastest(robots.width()), Kernel::fastest())
    }

    /// Builds the tables for a given kernel and strip thickness. All give the same count.
    ///
    /// Returns `None` for a thickness outside [`thicknesses`].
    pub fn with(robots: Robots, kernel: Kernel, thickness: u32) -> Option<Self> {
        let build = || Job::build(robots, Strips::new(robots.width(), thickness), kernel);
        thicknesses(robots).contains(&thickness).then(build)
    }

    fn build(robots: Robots, strips: Strips, kernel: Kernel) -> Self {
        let counter = Counter::new(robots, strips, kernel);
        Job { counter, may_stand: robots.may_stand() }
    }

    /// The parts: hundreds at width 44, and none if there are too many B's for any tower.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let counter = &self.counter;
        let groups = counter.strips.groups.iter().filter(|_| self.may_stand);
        groups.map(move |group| Part { counter, group })
    }
}

impl Part<'_> {
    /// The towers in this part.
    pub fn count(&self) -> u64 {
        self.counter.count(self.group)
    }

    /// The work in this part, in units that only compare with its job's other parts.
    pub fn work(&self) -> u64 {
        self.group.len() as u64
    }
}

/// The strip thicknesses that [`Job::with`] takes for these robots. There is always one.
pub fn thicknesses(robots: Robots) -> RangeInclusive<u32> {
    let thinnest = (robots.width().saturating_sub(MAX_INNER_WIDTH) + 2) / 3;
    thinnest..=MAX_THICKNESS.min(robots.width() / 3)
}

/// The strip thickness that [`Job::new`] picks. Later versions may pick another.
pub fn fastest_thickness(robots: Robots) -> u32 {
    Strips::fastest_thickness(robots.width())
}
