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

    let lines = [sizes.facts(), sizes.advice(), P::advice(evidence)];
    let text = Vec::from_iter(lines.into_iter().flatten()).join("\n");
    (!text.is_empty()).then_some(text)
}

impl<P: Explain> Sizes<'_, P> {
    /// `None` if only one size was run.
    fn facts(&self) -> Option<String> {
        let (evidence, failed) = (self.evidence, self.first.answer.verb());
        let failures = evidence.failures().count();
        let alike = evidence.failures().filter(|run| run.answer.verb() == failed).count();
        // Any failure is alike, if the first has no more telling name.
        let (alike, others) = match failures - alike {
            others @ 1.. if failed != "failed" => {
                (alike, format!(", and failed in another way in {others}"))
            }
            _ => (failures, String::new()),
        };
        let among_them = |size: &u64| {
            *size >= self.first.size() && (*size <= self.last || self.passed_up_to.is_some())
        };
        let runs = failures + evidence.passed_sizes().filter(among_them).count();
        let noun = if runs == 1 { "run" } else { "runs" };
        let count = format!("{failed} in {alike} of {runs} {noun}{others}");

        let [first, last] = [self.first.size(), self.last].map(P::describe_size);
        let span =
            if first == last { format!("at {first}") } else { format!("from {first} to {last}") };
        match self.passed_up_to.map(P::describe_size) {
            Some(passed) => Some(format!(
                "{} passed every case up to {passed}, and first {failed} at {first}.\n\
                 From there on, it {count}.",
                if self.is_too_slow() { "It is too slow: it" } else { "It" }
            )),
            None if self.passed_larger => Some(format!(
                "It failed only {span}, and passed every larger case.\nThere, it {count}."
            )),
            None => (first != last).then(|| format!("Over all sizes, {span}, it {count}.")),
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

    fn is_too_slow(&self) -> bool {
        self.outgrows_a_limit() && self.first.answer != Answer::OutOfMemory
    }
}
