//! Reduces a failing input to a smallest one that fails in the same way.

use crate::problem::Problem;
use crate::verdict::Outcome;
use anyhow::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

pub struct Failure<P> {
    pub input: P,
    pub outcome: Outcome,
}

/// Moves `failure` to its smallest variation with the same verdict, until there is none.
/// Returns whether it got that far before the deadline.
pub fn shrink<P: Problem>(
    failure: &mut Failure<P>,
    deadline: Instant,
    attempt: impl Fn(&P) -> Result<Outcome>,
) -> Result<bool> {
    // Hashes alone: a child's peak memory starts at this process's, so it has to stay small.
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    'smaller: loop {
        let mut smaller = failure.input.variations();
        smaller.retain(|input| input.size() < failure.input.size());
        smaller.sort_by(|a, b| a.size().cmp(&b.size()));
        for input in smaller.into_iter().filter(|input| tried.insert(hasher.hash_one(input.size())))
        {
            if Instant::now() > deadline {
                return Ok(false);
            }
            let outcome = attempt(&input)?;
            if outcome.verdict == failure.outcome.verdict {
                *failure = Failure { input, outcome };
                continue 'smaller;
            }
        }
        return Ok(true);
    }
}
