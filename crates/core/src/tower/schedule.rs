//! The order in which a kernel meets the top corner's weights.
//!
//! A kernel tests `probe + top == target` for two targets at once. The second target's top corner
//! differs from the first's by one of a few gaps, so the probes are sorted into runs of one gap.
//! Shifting the second target by the gap, once a run, lets one addition serve both tests.
//! The top corner is the same for every inner triangle, so all this is worked out once.

/// A visit can score twice in a lane, and a lane's counter is a byte.
const MOST_VISITS: usize = 64;

/// One byte four times over: a CPU can load that into every lane without arithmetic.
pub type Splat = [u8; 4];

/// Some of a block's probes against one pair of targets.
#[derive(Debug)]
pub struct Pass {
    pub pair: usize,
    runs: Vec<(Splat, usize)>,
    visits: Vec<Visit>,
}

/// A probe, and the top corner's weight between it and the first target.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub struct Visit {
    pub top: Splat,
    pub probe: u8,
}

/// Schedules every probe against every target. `top(probe, target)` is the weight between the two.
pub fn schedule(probes: usize, targets: usize, top: impl Fn(usize, usize) -> u8) -> Vec<Pass> {
    let mut passes = Vec::new();
    for first in (0..targets).step_by(2) {
        let second = (first + 1).min(targets - 1);
        let visit = |probe| {
            let gap = top(probe, second).wrapping_sub(top(probe, first));
            (gap, Visit { top: [top(probe, first); 4], probe: probe as u8 })
        };
        let mut by_gap: Vec<(u8, Visit)> = (0..probes).map(visit).collect();
        by_gap.sort_by_key(|&(gap, _)| gap as i8);
        passes.extend(by_gap.chunks(MOST_VISITS).map(|visits| Pass::new(first / 2, visits)));
    }
    passes
}

impl Pass {
    fn new(pair: usize, by_gap: &[(u8, Visit)]) -> Self {
        let mut runs: Vec<(Splat, usize)> = Vec::new();
        let mut shift = 0;
        for &(gap, _) in by_gap {
            match runs.last_mut() {
                Some((_, length)) if gap == shift => *length += 1,
                _ => runs.push(([gap.wrapping_sub(shift); 4], 1)),
            }
            shift = gap;
        }
        let visits = by_gap.iter().map(|&(_, visit)| visit).collect();
        Pass { pair, runs, visits }
    }

    /// For each run, how much more to take off the second target, and the probes to visit.
    #[inline]
    pub fn runs(&self) -> impl Iterator<Item = (Splat, &[Visit])> {
        self.runs.iter().scan(&self.visits[..], |rest, &(step, length)| {
            let (run, later) = rest.split_at(length);
            *rest = later;
            Some((step, run))
        })
    }
}
