//! Reduces a failing input to a smallest one that fails, and fails every time.

use super::inputs::SeenInputs;
use crate::problem::{Problem, Rng};
use crate::solution::Outcome;
use crate::suite::FIXED_SEED;
use anyhow::Result;
use rand::SeedableRng;
use std::mem;

/// How often an input has to fail again before it is called a smallest one.
const RERUNS: usize = 3;

/// How many random inputs span all the sizes.
const SPREAD: u32 = 100;

pub struct Failure<P> {
    pub input: P,
    pub outcome: Outcome,
}

/// Why shrinking ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Smallest,
    /// Smaller inputs failed too, but marginally, or not every time.
    SmallestFirm,
    /// No failure but a marginal one was found.
    Marginal,
    OutOfTime,
    DoesNotRepeat,
}

/// Moves `failure` to the smallest candidate that fails, until there is none. After an error,
/// `failure` is still the best so far.
///
/// Any verdict will do: a search that is too slow for a large input may be wrong on a small one.
pub fn shrink<P: Problem>(
    failure: &mut Failure<P>,
    seen: &mut SeenInputs,
    is_late: impl Fn() -> bool,
    mut judge: impl FnMut(&P) -> Result<Outcome>,
) -> Result<Ending> {
    // What only just breaks a limit here is likely to break it by far on the largest input.
    if failure.outcome.is_marginal {
        let input = P::extremes(&mut Rng::seed_from_u64(FIXED_SEED)).swap_remove(0);
        let outcome = judge(&input)?;
        if !outcome.passed() && !outcome.is_marginal {
            *failure = Failure { input, outcome };
        }
    }
    let mut larger = Vec::new();
    let ending = descend(failure, &mut larger, seen, is_late, &mut judge)?;
    if ending != Ending::OutOfTime && fails_again(&failure.input, &mut judge)?.is_none() {
        return back_to_a_firm_one(failure, larger, judge);
    }
    Ok(if failure.outcome.is_marginal { Ending::Marginal } else { ending })
}

/// Moves to ever smaller failures, and adds each that it leaves to `larger`.
fn descend<P: Problem>(
    failure: &mut Failure<P>,
    larger: &mut Vec<P>,
    seen: &mut SeenInputs,
    is_late: impl Fn() -> bool,
    mut judge: impl FnMut(&P) -> Result<Outcome>,
) -> Result<Ending> {
    let mut ending = Ending::Smallest;
    // The suite is short, and holds the smallest input for many a fault, so it comes first. One
    // round is enough for it: that tries all that are smaller than the failure it moves to.
    let mut suite = Some(suite_and_spread());
    'smaller: loop {
        let may_end = suite.is_none();
        let all = suite.take().unwrap_or_else(|| failure.input.variations());
        for input in candidates(&failure.input, all).into_iter().filter(|it| seen.insert(it)) {
            if is_late() {
                return Ok(Ending::OutOfTime);
            }
            let outcome = judge(&input)?;
            if outcome.is_marginal && !failure.outcome.is_marginal {
                ending = Ending::SmallestFirm;
            } else if !outcome.passed() {
                larger.push(mem::replace(failure, Failure { input, outcome }).input);
                continue 'smaller;
            }
        }
        if may_end {
            return Ok(ending);
        }
    }
}

/// After a failure by chance: goes back through the larger ones, half of the way at a time.
fn back_to_a_firm_one<P>(
    failure: &mut Failure<P>,
    mut larger: Vec<P>,
    mut judge: impl FnMut(&P) -> Result<Outcome>,
) -> Result<Ending> {
    while let Some(input) = larger.drain(larger.len().saturating_sub(1) / 2..).next() {
        if let Some(outcome) = fails_again(&input, &mut judge)? {
            *failure = Failure { input, outcome };
            return Ok(Ending::SmallestFirm);
        }
    }
    Ok(Ending::DoesNotRepeat)
}

/// The built-in suite, and a spread of random inputs of all sizes.
fn suite_and_spread<P: Problem>() -> Vec<P> {
    let rng = &mut Rng::seed_from_u64(FIXED_SEED);
    let mut all = Vec::from_iter(P::suite(rng).into_iter().map(|(_, input)| input));
    all.extend((0..SPREAD).map(|step| P::random(rng, f64::from(step) / f64::from(SPREAD))));
    all
}

/// Those of `all` that are smaller than this input. The smallest come first, so that no time-out is
/// waited for while a cheap one is left.
fn candidates<P: Problem>(input: &P, mut all: Vec<P>) -> Vec<P> {
    all.retain(|candidate| candidate.complexity() < input.complexity());
    all.sort_by(|a, b| a.complexity().cmp(&b.complexity()));
    all
}

/// The last of some more failures on `input`, or `None` as soon as it passes.
fn fails_again<P>(
    input: &P,
    mut judge: impl FnMut(&P) -> Result<Outcome>,
) -> Result<Option<Outcome>> {
    let mut last = None;
    for _ in 0..RERUNS {
        if last.insert(judge(input)?).passed() {
            return Ok(None);
        }
    }
    Ok(last)
}

#[cfg(test)]
mod tests;
