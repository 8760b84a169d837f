//! What a solution's answers show about its mistake, in any language.
//!
//! A *reading* is one thing that the answers may show. It says only what is true of the numbers.
//! Small counts agree by chance, so one that names a mistake has to fit the other small cases too.

mod evidence;
mod habits;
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
use crate::terminal::excerpt::quoted;
use evidence::{Answer, Evidence, Observation};
use habits::Habits;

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

#[derive(Default)]
pub struct Explanation {
    /// A few lines, of which the first can stand alone. Empty, if the answers show nothing.
    pub text: String,
    /// The start of the input's picture, if the text is about it.
    pub picture: Option<String>,
    /// Whether no run read its input, so that nothing about this one is a lead.
    pub never_read: bool,
}

impl From<String> for Explanation {
    fn from(text: String) -> Self {
        Explanation { text, ..Explanation::default() }
    }
}

/// What one solution made of each case so far.
pub struct Observations<P: Problem> {
    all: Vec<Observation<P>>,
    further_passes: Vec<u64>,
    habits: Habits,
}

impl<P: Explain> Observations<P> {
    pub fn new() -> Self {
        Observations { all: Vec::new(), further_passes: Vec::new(), habits: Habits::default() }
    }

    pub fn record(&mut self, case: &ParsedCase<P>, outcome: &Outcome) {
        self.habits.add(outcome);
        let Some(run) = Observation::of(case, outcome) else { return };
        match run.passed() && self.all.len() >= MOST_PASSES {
            true => self.further_passes.push(run.size()),
            false => self.all.push(run),
        }
    }

    /// The sharpest reading of all the runs, for one of them that failed.
    pub fn explain(&self, case: &ParsedCase<P>, outcome: &Outcome, trials: &Trials) -> Explanation {
        let Observations { all, further_passes, habits } = self;
        let text = habits.explain(&Answer::of(&case.case, outcome), trials);
        if !text.is_empty() || trials.lacks_input {
            return Explanation { text, picture: None, never_read: habits.never_read(trials) };
        }
        let is_whole = all.len() + further_passes.len() == habits.runs;
        let failure = Observation::of(case, outcome);
        let evidence =
            failure.as_ref().map(|failure| Evidence { failure, all, further_passes, is_whole });
        let evidence = evidence.as_ref();
        // What changes from run to run may be text beside the right number. If not, no count is a lead.
        if let Some(text) = evidence.and_then(extra_text::explain).or_else(|| two_answers(trials)) {
            return text.into();
        }
        let reading =
            |evidence| P::explain(evidence).or_else(|| Some(sizes::explain(evidence)?.into()));
        evidence.and_then(reading).unwrap_or_default()
    }
}

/// That one input got two answers, if it did.
pub fn two_answers(trials: &Trials) -> Option<String> {
    let answer = quoted(trials.other_answer.as_ref()?);
    Some(format!(
        "Run again on the same input, it printed {answer}. The usual cause is a value that is never set."
    ))
}
