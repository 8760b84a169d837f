//! What a solution answered on each input.

use super::Explain;
use crate::limiter::Breach;
use crate::problem::Problem;
use crate::solution::{Outcome, Verdict};
use crate::suite::{Case, ParsedCase};
use std::time::Duration;

/// A wrong output of more bytes than this is not kept, or searched for the right number.
const LONGEST_OUTPUT: usize = 64 << 10;

/// Under a limit this low, starting up may be all that a program did.
const START_UP: Duration = Duration::from_millis(50);

/// One run of a solution.
pub struct Observation<P: Problem> {
    pub input: P::Parsed,
    pub expected: u64,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Right,
    /// What it printed instead.
    Wrong(String),
    /// It was right, but ended past its CPU time.
    Late,
    /// It was stopped for its CPU time.
    StillWorking,
    /// It slept until the wall clock stopped it.
    StillWaiting,
    /// It went past its memory.
    OutOfMemory,
    /// A failure that says nothing of its counting, such as a crash.
    Other,
}

pub struct Evidence<'a, P: Problem> {
    /// The run to explain.
    pub failure: &'a Observation<P>,
    /// All the runs, passed and failed, with `failure` among them.
    pub all: &'a [Observation<P>],
    /// Whether no run is left out of `all`. Without that, nothing is said of all the runs.
    /// Left out are a case that earned a warning or is too long to keep, and a long search's passes.
    pub is_whole: bool,
}

impl Answer {
    fn of(case: &Case, outcome: &Outcome) -> Self {
        let (run, output) = (&outcome.execution, outcome.output());
        let (has_ended, has_started) = (run.status.success(), run.usage.cpu > START_UP);
        match (outcome.verdict, run.breach) {
            (Verdict::Accepted, _) => Answer::Right,
            (Verdict::MemoryLimit, _) => Answer::OutOfMemory,
            (Verdict::WrongAnswer, _) if output.len() <= LONGEST_OUTPUT => {
                Answer::Wrong(String::from_utf8_lossy(output).trim_end().to_string())
            }
            (Verdict::TimeLimit, _) if has_ended && case.accepts(output) => Answer::Late,
            (Verdict::TimeLimit, _) if has_ended => Answer::Other,
            (Verdict::TimeLimit, Some(Breach::Time)) if has_started => Answer::StillWorking,
            (Verdict::TimeLimit, Some(Breach::WallTime)) => Answer::StillWaiting,
            _ => Answer::Other,
        }
    }
}

impl<P: Explain> Observation<P> {
    /// `None` for a case that is no evidence, since its own files may be at fault.
    pub fn of(ParsedCase { case, parsed, .. }: &ParsedCase<P>, outcome: &Outcome) -> Option<Self> {
        let expected = case.answer.trim().parse().ok()?;
        Some(Observation { input: parsed.clone()?, expected, answer: Answer::of(case, outcome) })
    }

    pub fn passed(&self) -> bool {
        self.answer == Answer::Right
    }

    pub fn size(&self) -> u64 {
        P::size_of(&self.input)
    }

    /// What it ran out of, if anything.
    pub fn shortage(&self) -> Option<&'static str> {
        match self.answer {
            Answer::Late | Answer::StillWorking | Answer::StillWaiting => Some("time"),
            Answer::OutOfMemory => Some("memory"),
            _ => None,
        }
    }

    /// What it printed in place of the right answer.
    pub fn wrong_output(&self) -> Option<&str> {
        if let Answer::Wrong(text) = &self.answer { Some(text) } else { None }
    }

    /// The whole number that it printed, right or wrong.
    pub fn number(&self) -> Option<i128> {
        let right = self.expected.into();
        if self.passed() {
            return Some(right);
        }
        self.wrong_output()?.parse().ok().filter(|&number| number != right)
    }
}

impl<P: Explain> Evidence<'_, P> {
    pub fn passes(&self) -> impl Iterator<Item = &Observation<P>> {
        self.all.iter().filter(|run| run.passed())
    }

    pub fn failures(&self) -> impl Iterator<Item = &Observation<P>> {
        self.all.iter().filter(|run| !run.passed())
    }

    /// The small cases that were answered, rightly or not.
    pub fn small_answers(&self) -> impl Iterator<Item = &Observation<P>> {
        let is_answered = |run: &&Observation<P>| run.passed() || run.wrong_output().is_some();
        self.all.iter().filter(is_answered).filter(|run| run.size() <= P::SMALL)
    }

    /// Whether the failure fits, and so do all the small answers.
    pub fn all_fit(&self, fits: impl Fn(&Observation<P>) -> bool) -> bool {
        fits(self.failure) && self.small_answers().all(fits)
    }
}
