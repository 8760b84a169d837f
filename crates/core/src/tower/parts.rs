//! A count in independent parts, for threads or a progress bar.

pub use super::kernel::Kernel;
use super::method::Method;
pub use super::method::fastest_thickness;
use super::robots::Robots;
use std::fmt;
use std::ops::RangeInclusive;

/// Tables grow fourfold with each line of a strip, and take about 20 MB at this thickness.
pub(super) const MAX_THICKNESS: u32 = 11;

/// Every inner triangle is listed, so their number has to stay small.
pub(super) const MAX_INNER_WIDTH: u32 = 20;

/// One count, which is the sum of its parts.
///
/// ```
/// use tally_core::tower::{parts::Job, Robots};
///
/// let job = Job::new(Robots::new(105, 105)?);
/// assert_eq!(job.parts().map(|part| part.count()).sum::<u64>(), 59_984);
/// # Ok::<(), tally_core::tower::Error>(())
/// ```
pub struct Job(Method);

/// A share of a [`Job`] that can be counted on any thread, in any order.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    job: &'a Job,
    index: usize,
}

impl Job {
    /// Sets up the fastest method, in a tenth of a second at most.
    pub fn new(robots: Robots) -> Self {
        Job(Method::fastest(robots, fastest_thickness(robots)))
    }

    /// Sets up the strips with a given kernel and thickness. All give the same count.
    ///
    /// Returns `None` for a thickness outside [`thicknesses`].
    pub fn with(robots: Robots, kernel: Kernel, thickness: u32) -> Option<Self> {
        thicknesses(robots)
            .contains(&thickness)
            .then(|| Job(Method::strips(robots, kernel, thickness)))
    }

    /// The parts: up to thousands, and none where it is plain at once that there is no tower.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        (0..self.0.parts()).map(move |index| Part { job: self, index })
    }
}

impl Part<'_> {
    /// The towers in this part.
    pub fn count(&self) -> u64 {
        self.job.0.count(self.index)
    }
}

/// Without its megabytes of tables.
impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("parts", &self.parts().count()).finish_non_exhaustive()
    }
}

/// The strip thicknesses that [`Job::with`] takes for these robots. There is always one.
pub fn thicknesses(robots: Robots) -> RangeInclusive<u32> {
    let thinnest = (robots.width().saturating_sub(MAX_INNER_WIDTH) + 2) / 3;
    thinnest..=MAX_THICKNESS.min(robots.width() / 3)
}
