//! Reduces a failing input to a smallest one that fails.

use super::inputs::SeenInputs;
use crate::problem::Problem;
use crate::solution::{Outcome, Verdict};
use anyhow::Result;
use std::mem;

/// How often an input has to fail again before it is called a smallest one.
const RERUNS: usize = 3;

pub struct Failure<P> {
    pub input: P,
    pub outcome: Outcome,
}

pub enum Ending {
    Smallest,
    /// Smaller inputs were too slow only now and then.
    NearTheLimit,
    OutOfTime,
    DoesNotRepeat,
}

/// Moves `failure` to its smallest variation that fails, until there is none. After an error,
/// `failure` is still the best so far.
///
/// Any verdict will do: a search that is too slow for a large input may be wrong on a small one.
pub fn shrink<P: Problem>(
    failure: &mut Failure<P>,
    tried: &mut SeenInputs,
    is_late: impl Fn() -> bool,
    mut attempt: impl FnMut(&P) -> Result<Outcome>,
) -> Result<Ending> {
    // Shrinking a failure that comes by chance would only find more of the same.
    if attempt(&failure.input)?.passed() {
        return Ok(Ending::DoesNotRepeat);
    }
    let mut larger = Vec::new();
    'smaller: loop {
        let mut smaller = failure.input.variations();
        smaller.retain(|input| input.size() < failure.input.size());
        smaller.sort_by(|a, b| a.size().cmp(&b.size()));
        for input in smaller.into_iter().filter(|input| tried.insert(input)) {
            if is_late() {
                return Ok(Ending::OutOfTime);
            }
            let outcome = attempt(&input)?;
            if !outcome.passed() {
                larger.push(mem::replace(failure, Failure { input, outcome }).input);
                continue 'smaller;
            }
        }
        break;
    }
    if rerun(&failure.input, &mut attempt)?.is_some() {
        return Ok(Ending::Smallest);
    }
    // A TLE shrinks to where noise decides, so go half the way back to a firmer one.
    while failure.outcome.verdict == Verdict::TimeLimit {
        larger.truncate(larger.len().div_ceil(2));
        let Some(input) = larger.pop() else { break };
        if let Some(outcome) = rerun(&input, &mut attempt)? {
            *failure = Failure { input, outcome };
            return Ok(Ending::NearTheLimit);
        }
    }
    Ok(Ending::DoesNotRepeat)
}

/// The last of some more failures on `input`, or `None` as soon as it passes.
fn rerun<P>(input: &P, mut attempt: impl FnMut(&P) -> Result<Outcome>) -> Result<Option<Outcome>> {
    let mut last = None;
    for _ in 0..RERUNS {
        if last.insert(attempt(input)?).passed() {
            return Ok(None);
        }
    }
    Ok(last)
}
