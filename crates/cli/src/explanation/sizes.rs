//! The reading that fits any failure: the sizes that passed, and the sizes that failed.

use super::Explain;
use super::evidence::{Answer, Evidence, Observation};

/// Where the failures lie among the sizes that were run.
struct Sizes<'a, P: Explain> {
    evidence: &'a Evidence<'a, P>,
    /// The smallest failure.
    first: &'a Observation<P>,
    /// The size of the largest failure.
    last: u64,
    /// The largest size that passed below `first`.
    passed_up_to: Option<u64>,
    /// Whether a size above `last` passed.
    passed_larger: bool,
}

/// What the sizes show, and then what to look for, as far as the runs leave that possible.
pub fn explain<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    // Of several failures of one size, the one that the user is shown comes first.
    let failures = || [evidence.failure].into_iter().chain(evidence.failures());
    let first = failures().min_by_key(|run| run.size())?;
    let last = failures().map(Observation::size).max()?;
    let passed_up_to = evidence.passed_sizes().filter(|&size| size < first.size()).max();
    let passed_larger = evidence.passed_sizes().any(|size| size > last);
    let sizes = Sizes { evidence, first, last, passed_up_to, passed_larger };

    let lines =
        [sizes.facts().filter(|_| evidence.has_every_failure), sizes.advice(), P::advice(evidence)];
    let text = Vec::from_iter(lines.into_iter().flatten()).join("\n");
    (!text.is_empty()).then_some(text)
}

impl<P: Explain> Sizes<'_, P> {
    /// `None` if only one size was run.
    fn facts(&self) -> Option<String> {
        let [first, last] = [self.first.size(), self.last].map(P::describe_size);
        let (failed, count) = (self.first.answer.verb(), self.count());
        let is_too_slow = self.outgrows_a_limit() && self.first.answer != Answer::OutOfMemory;
        let it = if is_too_slow { "It is too slow: it" } else { "It" };
        match (self.passed_up_to.map(P::describe_size), self.passed_larger) {
            (Some(passed), _) => Some(format!(
                "{it} passed every case up to {passed}, and first {failed} at {first}.\n\
                 From there on, it {count}."
            )),
            (None, true) if first == last => {
                Some(format!("It {failed} only at {first}, and passed every larger case."))
            }
            (None, true) => {
                Some(format!("It failed only up to {last}, and passed every larger case."))
            }
            (None, false) => {
                (first != last).then(|| format!("From {first} to {last}, it {count}."))
            }
        }
    }

    /// Such as "ran out of time in 2 of 3 runs", of those from the smallest failure on.
    fn count(&self) -> String {
        let (evidence, failed) = (self.evidence, self.first.answer.verb());
        let is_alike = |run: &&Observation<P>| failed == "failed" || run.answer.verb() == failed;
        let (alike, others): (Vec<_>, Vec<_>) = evidence.failures().partition(is_alike);
        let passes = evidence.passed_sizes().filter(|&size| size >= self.first.size()).count();
        let runs = alike.len() + others.len() + passes;
        match (alike.len(), others.len()) {
            (alike, _) if alike == runs => format!("{failed} in every run"),
            (alike, 0) => format!("{failed} in {alike} of {runs} runs"),
            (alike, others) => {
                format!("{failed} in {alike} of {runs} runs, and failed in another way in {others}")
            }
        }
    }

    fn advice(&self) -> Option<String> {
        if self.outgrows_a_limit() {
            return Some(P::BETTER_METHOD.to_string());
        }
        let (evidence, failure) = (self.evidence, self.evidence.failure);
        let was_stopped = matches!(failure.answer, Answer::StillWorking | Answer::StillWaiting);
        let ended_once = evidence.passes().any(|run| run.input == failure.input);
        let causes = match evidence.passes().next() {
            Some(_) => "an endless loop, or a wait for more input",
            None => {
                "an endless loop, a wait for more input, or work in every run, such as building a table"
            }
        };
        (was_stopped && !ended_once && failure.size() <= P::TINY)
            .then(|| format!("It ran out of time even on a tiny input.\nLook for {causes}."))
    }

    /// Whether nothing but time or memory stops it, and only from some size on.
    fn outgrows_a_limit(&self) -> bool {
        let fits = |run: &Observation<P>| match run.answer {
            Answer::Late | Answer::StillWorking | Answer::OutOfMemory => true,
            // On still larger inputs, a search may run out of stack before it runs out of time.
            Answer::Other => run.size() > self.first.size(),
            _ => false,
        };
        // One that gets stuck on some inputs, and passes larger ones, has a bug instead.
        let is_stuck = self.first.size() <= P::TINY || self.passed_larger;
        self.passed_up_to.is_some() && !is_stuck && self.evidence.failures().all(fits)
    }
}
