//! What a solution's answers show about its mistake, in any language.
//!
//! A *reading* is one thing that the answers may show. It says only what is true of the numbers.
//! Small counts agree by chance, so one that names a mistake has to fit the other small cases too.

mod evidence;
mod general;
mod sizes;
mod dice;
mod mines;
mod tower;
#[cfg(test)]
mod tests;

use crate::problem::Problem;
use crate::solution::Outcome;
use crate::suite::ParsedCase;
use evidence::{Evidence, Observation};

/// Of a long search, the passes beyond this many tell nothing but their sizes.
const MOST_PASSES: usize = 2000;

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
    fn advice(_evidence: &Evidence<'_, Self>) -> Option<String> {
        None
    }
}

pub struct Explanation {
    /// A few lines, of which the first can stand alone.
    pub text: String,
    /// The start of the input's picture, if the text is about it.
    pub picture: Option<String>,
}

impl From<String> for Explanation {
    fn from(text: String) -> Self {
        Explanation { text, picture: None }
    }
}

/// What one solution made of each case so far.
pub struct Observations<P: Problem> {
    all: Vec<Observation<P>>,
    further_passes: Vec<u64>,
    has_every_failure: bool,
}

impl<P: Explain> Observations<P> {
    pub fn new() -> Self {
        Observations { all: Vec::new(), further_passes: Vec::new(), has_every_failure: true }
    }

    pub fn record(&mut self, case: &ParsedCase<P>, outcome: &Outcome) {
        match Observation::of(case, outcome) {
            None => self.has_every_failure &= outcome.passed(),
            Some(run) if run.passed() && self.all.len() >= MOST_PASSES => {
                self.further_passes.push(run.size())
            }
            Some(run) => self.all.push(run),
        }
    }

    /// What all the runs show about one of them that failed, if they show anything.
    pub fn explain(&self, case: &ParsedCase<P>, outcome: &Outcome) -> Option<Explanation> {
        let Observations { ref all, ref further_passes, has_every_failure } = *self;
        let failure = &Observation::of(case, outcome)?;
        explain(&Evidence { failure, all, further_passes, has_every_failure })
    }
}

/// The sharpest reading that fits.
fn explain<P: Explain>(evidence: &Evidence<'_, P>) -> Option<Explanation> {
    (general::explain(evidence).map(Explanation::from))
        .or_else(|| P::explain(evidence))
        .or_else(|| sizes::explain(evidence).map(Explanation::from))
}
