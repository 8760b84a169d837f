//! What a solution's answers show about its mistake, in any language.
//!
//! A *reading* is one thing that the answers may show. It says only what is true of the numbers.
//! Small counts agree by chance, so one that names a mistake has to fit the other small cases too.

mod text;
mod evidence;
mod habits;
mod odd_input;
mod extra_text;
mod sizes;
mod dice;
mod mines;
mod tower;
#[cfg(test)]
mod tests;

use crate::problem::Problem;
use crate::solution::{Outcome, Trials};
use crate::suite::ParsedCase;
use evidence::{Evidence, Observation};
use habits::Habits;
pub use text::Explanation;

/// A longer search keeps only its failures, so that its memory is bounded.
const MOST_KEPT: usize = 20_000;

/// A problem whose failures can be explained.
pub trait Explain: Problem {
    /// Up to this size, any method ends at once.
    const TINY: u64;

    /// Above this size, a second fault such as an overflow may hide the first.
    const SMALL: u64;

    /// What to tell a solution that outgrows its time or its memory.
    const BETTER_METHOD: &str;

    /// The number that the time to solve an input grows with.
    fn size_of(input: &Self::Parsed) -> u64;

    /// Such as "7 dice".
    fn describe_size(size: u64) -> String;

    /// The first of the problem's own readings that fits.
    fn explain(evidence: &Evidence<'_, Self>) -> Option<Explanation>;

    /// What to add to the sizes that failed, when no reading fits.
    fn advice(_evidence: &Evidence<'_, Self>) -> Option<Vec<String>> {
        None
    }
}

/// What one solution made of each case so far.
pub struct Observations<P: Problem> {
    all: Vec<Observation<P>>,
    pub habits: Habits,
    /// Whether it failed on any input that is not past the statement's limits.
    fails_within_limits: bool,
}

impl<P: Explain> Observations<P> {
    pub fn new() -> Self {
        Observations { all: Vec::new(), habits: Habits::default(), fails_within_limits: false }
    }

    pub fn record(&mut self, case: &ParsedCase<P>, outcome: &Outcome) {
        self.habits.add(outcome);
        self.fails_within_limits |= !outcome.passed() && case.past_limit.is_none();
        if self.all.len() < MOST_KEPT || !outcome.passed() {
            self.all.extend(Observation::of(case, outcome));
        }
    }

    /// The sharpest reading of all the runs, for one of them that failed.
    pub fn explain(&self, case: &ParsedCase<P>, outcome: &Outcome, trials: &Trials) -> Explanation {
        if let Some(line) = &trials.untidy_line {
            return odd_input::untidy(line);
        }
        let Observations { all, habits, fails_within_limits } = self;
        let past_limit = case.past_limit.filter(|_| !fails_within_limits);
        let of_the_counts = || {
            let failure = &Observation::of(case, outcome)?;
            let evidence = &Evidence { failure, all, is_whole: all.len() == habits.runs };
            [extra_text::explain, P::explain, sizes::explain].iter().find_map(|it| it(evidence))
        };
        // Without its input, or if they change from run to run, its counts are no lead.
        let first = habits.explain(outcome, trials).or(past_limit.map(odd_input::too_large));
        let first = first.or_else(|| two_answers(outcome.output(), &trials.second_output));
        first.or_else(of_the_counts).unwrap_or_default()
    }
}

/// That one input got two numbers. Among other text, what changes may be the time that it took.
pub fn two_answers(first: &[u8], second: &[u8]) -> Option<Explanation> {
    let number = |output| str::from_utf8(output).ok()?.trim().parse::<i128>().ok();
    let second = number(second)?;
    (number(first)? != second).then(|| Explanation::of([format!(
        "Run again on the same input, it printed `{second}`. The usual cause is a value that is never set."
    )]))
}
