//! Picks a method, and splits its work into independent parts.

use super::counter::Counter;
pub use super::kernel::Kernel;
use super::strips::Strips;
use super::{Robots, cells, sparse};
use std::ops::RangeInclusive;

/// Tables grow fourfold with each line of a strip, and take about 35 MB at this thickness.
const MAX_THICKNESS: u32 = 11;

/// Every inner triangle is listed, so their number has to stay small.
const MAX_INNER_WIDTH: u32 = 20;

/// One count, which is the sum of its parts.
///
/// ```
/// use tally_core::tower::{parts::Job, Robots};
///
/// let job = Job::new(Robots::new(105, 105)?);
/// assert_eq!(job.parts().map(|part| part.count()).sum::<u64>(), 59_984);
/// # Ok::<(), tally_core::tower::Error>(())
/// ```
#[derive(Debug)]
pub struct Job(pub(super) Method);

#[derive(Debug)]
pub(super) enum Method {
    Impossible,
    Search(Robots),
    Strips(Counter),
}

/// A share of a [`Job`] that can be counted on any thread, in any order.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    method: &'a Method,
    group: usize,
}

impl Job {
    /// Sets up the fastest method, in a tenth of a second at most.
    pub fn new(robots: Robots) -> Self {
        // With so few B's, a search ends before the strips' tables would be built.
        if robots.b() <= 2 * robots.width() {
            return Job(Method::Search(robots));
        }
        Job::by_strips(robots, Kernel::fastest(), Strips::fastest_thickness(robots.width()))
    }

    /// Sets up the strips with a given kernel and thickness. All give the same count.
    ///
    /// Returns `None` for a thickness outside [`thicknesses`].
    pub fn with(robots: Robots, kernel: Kernel, thickness: u32) -> Option<Self> {
        thicknesses(robots).contains(&thickness).then(|| Job::by_strips(robots, kernel, thickness))
    }

    fn by_strips(robots: Robots, kernel: Kernel, thickness: u32) -> Self {
        // No tower has more B's than two thirds of its cells, rounded up.
        if robots.b() > (2 * cells(robots.width()) + 2) / 3 {
            return Job(Method::Impossible);
        }
        let strips = Strips::new(robots.width(), thickness);
        Job(Method::Strips(Counter::new(robots.b(), strips, kernel)))
    }

    /// The parts: up to hundreds, and none if there are too many B's for any tower.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let groups = match &self.0 {
            Method::Impossible => 0,
            Method::Search(_) => 1,
            Method::Strips(counter) => counter.strips.groups.len(),
        };
        (0..groups).map(move |group| Part { method: &self.0, group })
    }
}

impl Part<'_> {
    /// The towers in this part.
    pub fn count(&self) -> u64 {
        match self.method {
            Method::Impossible => 0,
            Method::Search(robots) => sparse::towers(*robots).len() as u64,
            Method::Strips(counter) => counter.count(&counter.strips.groups[self.group]),
        }
    }

    /// The work in this part, in units that only compare with its job's other parts.
    pub fn work(&self) -> u64 {
        match self.method {
            Method::Strips(counter) => counter.strips.groups[self.group].len() as u64,
            _ => 1,
        }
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
