//! Runs a solution until it fails, shrinks the failure, and gathers the evidence to explain it.

use super::inputs::{Inputs, SeenInputs};
use super::shrink::{Ending, Failure, shrink};
use crate::explanation::{Explain, Observations};
use crate::limiter::Limiter;
use crate::problem::Rng;
use crate::solution::{Outcome, Solution, Verdict};
use crate::suite::{FIXED_SEED, ParsedCase};
use crate::terminal::progress;
use anyhow::Result;
use rand::SeedableRng;
use std::time::Duration;

pub struct Search<'a, P: Explain> {
    solution: &'a Solution<'a>,
    limiter: &'a Limiter,
    /// How long each step goes on to new inputs.
    max_time: Duration,
    seen: SeenInputs,
    pub observations: Observations<P>,
}

/// A failure, made as small as it could be.
pub struct Shrunk<P> {
    pub failure: Failure<P>,
    /// The number of the first run that failed.
    pub run: usize,
    /// An error if shrinking was interrupted.
    pub ending: Result<Ending>,
}

impl<'a, P: Explain> Search<'a, P> {
    pub fn new(solution: &'a Solution<'a>, limiter: &'a Limiter, max_time: Duration) -> Self {
        let (seen, observations) = (SeenInputs::default(), Observations::new());
        Search { solution, limiter, max_time, seen, observations }
    }

    /// How many different inputs have been run.
    pub fn runs(&self) -> usize {
        self.seen.len()
    }

    /// `None` if the inputs or the time run out before the solution fails.
    pub fn run(&mut self, inputs: &mut Inputs<P>) -> Result<Option<Shrunk<P>>> {
        let (counter, is_late) = (progress::counter("Searching"), self.start_timer());
        while (self.runs() == 0 || !is_late())
            && let Some(input) = inputs.next(&mut self.seen)
        {
            counter.inc(1);
            let outcome = judge(self.solution, &mut self.observations, &input)?;
            if !outcome.passed() {
                counter.finish_and_clear();
                return Ok(Some(self.shrink(Failure { input, outcome })));
            }
        }
        Ok(None)
    }

    fn shrink(&mut self, mut failure: Failure<P>) -> Shrunk<P> {
        let (counter, is_late, run) =
            (progress::counter("Shrinking"), self.start_timer(), self.runs());
        let ending = shrink(&mut failure, &mut self.seen, is_late, |input| {
            counter.inc(1);
            judge(self.solution, &mut self.observations, input)
        });
        Shrunk { failure, run, ending }
    }

    /// Runs the built-in suite too, smallest first, to have the evidence that `judge` would have.
    pub fn run_the_suite(&mut self, failure: Verdict) -> Result<()> {
        let mut suite = P::suite(&mut Rng::seed_from_u64(FIXED_SEED));
        suite.sort_by(|(_, a), (_, b)| a.complexity().cmp(&b.complexity()));
        // Time-outs are slow to come by, but only larger inputs tell a slow solution from a stuck one.
        let mut time_outs_left = if failure == Verdict::TimeLimit { 2 } else { 1 };
        let is_late = self.start_timer();
        for (_, input) in suite.iter().filter(|(_, input)| self.seen.insert(input)) {
            if time_outs_left == 0 || is_late() {
                break;
            }
            let verdict = judge(self.solution, &mut self.observations, input)?.verdict;
            time_outs_left -= u32::from(verdict == Verdict::TimeLimit);
        }
        Ok(())
    }

    /// A function that tells whether `max_time` has passed since now.
    fn start_timer(&self) -> impl Fn() -> bool + use<'a, P> {
        let (limiter, deadline) = (self.limiter, self.limiter.clock() + self.max_time);
        move || limiter.clock() > deadline
    }
}

fn judge<P: Explain>(
    solution: &Solution<'_>,
    observations: &mut Observations<P>,
    input: &P,
) -> Result<Outcome> {
    let case = ParsedCase::of("", input);
    let outcome = solution.judge_with_margin(&case.case)?;
    observations.record(&case, &outcome);
    Ok(outcome)
}
