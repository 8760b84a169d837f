//! What a wrong count of towers shows.

use super::evidence::{Evidence, Observation};
use super::{Explain, Explanation};
use crate::problem::{Problem, Tower};
use tally_core::tower::Robots;

impl Explain for Tower {
    const TINY: u64 = 8;

    const SMALL: u64 = 21;

    const FASTER_METHOD: &str = "Up to width 21, a compiled language can try every bottom row as the bits of a number.\n\
        See docs/tower.md, which goes on to wider towers.";

    fn size_of(robots: &Option<Robots>) -> u64 {
        robots.map_or(0, |robots| robots.width().into())
    }

    fn explain(evidence: &Evidence<'_, Self>) -> Option<Explanation> {
        swapped(evidence).map(Explanation::from)
    }
}

/// Whether it answers for `N M`.
fn swapped(evidence: &Evidence<'_, Tower>) -> Option<String> {
    let is_swapped = |run: &Observation<Tower>| {
        let swapped = run.input.and_then(|robots| Robots::new(robots.b(), robots.a()).ok());
        Tower::count_if_quick(&swapped).is_some_and(|towers| run.number() == Some(towers.into()))
    };
    // Most splits have no tower, so answers of 0 alone would fit by chance.
    let has_a_witness = evidence.failures().any(|run| run.number() != Some(0) && is_swapped(run));
    let (a, b) = evidence.failure.input.map(|robots| (robots.a(), robots.b()))?;
    (has_a_witness && evidence.all_fit(is_swapped)).then(|| {
        format!("That is the answer for `{b} {a}`: A and B are swapped. The A's are counted first.")
    })
}
