//! Reduces a failing input to a smallest one that fails.

use super::inputs::Tried;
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
    tried: &mut Tried,
    is_late: impl Fn() -> bool,
    attempt: impl Fn(&P) -> Result<Outcome>,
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
                larger.push(mem::replace(failure, Failure { input, outcome }));
                continue 'smaller;
            }
        }
        break;
    }
    let mut ending = Ending::Smallest;
    while !repeats(&failure.input, &attempt)? {
        // A TLE shrinks to where noise decides, so go half the way back to a firmer one.
        larger.truncate(larger.len().div_ceil(2));
        match larger.pop().filter(|_| failure.outcome.verdict == Verdict::TimeLimit) {
            Some(firmer) => (*failure, ending) = (firmer, Ending::NearTheLimit),
            None => return Ok(Ending::DoesNotRepeat),
        }
    }
    Ok(ending)
}

fn repeats<P>(input: &P, attempt: impl Fn(&P) -> Result<Outcome>) -> Result<bool> {
    for _ in 0..RERUNS {
        if attempt(input)?.passed() {
            return Ok(false);
        }
    }
    Ok(true)
}
