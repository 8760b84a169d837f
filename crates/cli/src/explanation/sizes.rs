//! The reading that fits any failure: the sizes that passed, and the sizes that failed.
//!
//! Each sentence gives the runs behind it, and names no size but those that were run.

use super::evidence::Answer::{Late, Other, OutOfMemory, StillWaiting, StillWorking};
use super::evidence::{Evidence, Observation};
use super::{Explain, Explanation};

const NO_TIME: [&str; 2] = [
    "It ran out of time even on a tiny input.",
    "Look for an endless loop, a wait for more input, or a table that takes too long to build.",
];

const NO_MEMORY: [&str; 2] = [
    "It ran out of memory even on a tiny input.",
    "Look for an endless loop that allocates, endless recursion, a bad size or index, or a table that is too large.",
];

/// The sizes of the passes, by where they lie among the failures.
struct Sizes<'a, P: Explain> {
    evidence: &'a Evidence<'a, P>,
    /// The smallest failure.
    least: &'a Observation<P>,
    /// The size of the largest failure.
    most: u64,
    below: Vec<u64>,
    among: Vec<u64>,
    above: Vec<u64>,
}

/// What the sizes show, and what to look for, as far as the runs have put that to a test.
pub fn explain<P: Explain>(evidence: &Evidence<'_, P>) -> Option<Explanation> {
    // Of several failures of one size, the one that the user is shown comes first.
    let failures = || [evidence.failure].into_iter().chain(evidence.failures());
    let least = failures().min_by_key(|run| run.size())?;
    let most = failures().map(Observation::size).max()?;
    let (below, rest): (Vec<_>, Vec<_>) =
        evidence.passes().map(Observation::size).partition(|&size| size < least.size());
    let (among, above) = rest.into_iter().partition(|&size| size <= most);
    let sizes = Sizes { evidence, least, most, below, among, above };

    let on_a_tiny_input = shortage_on_a_tiny_input(evidence);
    let is_one_size = least.size() == most && sizes.below.is_empty() && sizes.above.is_empty();
    let has_facts = evidence.is_whole && (!is_one_size || on_a_tiny_input.is_some());
    let facts = has_facts.then(|| sizes.facts());
    let method = sizes.outgrows_a_limit().then(|| vec![P::BETTER_METHOD.into()]);
    // A shortage on a tiny input says more than the sizes do, so it is the gist.
    let mut text = on_a_tiny_input.unwrap_or_default();
    for part in [facts, method, P::advice(evidence)].into_iter().flatten().flatten() {
        text.add(part);
    }
    text.unless_empty()
}

/// What to look for, if it runs out of time or memory where any method should do.
fn shortage_on_a_tiny_input<P: Explain>(evidence: &Evidence<'_, P>) -> Option<Explanation> {
    let failure = evidence.failure;
    let advice = match failure.answer {
        StillWorking | StillWaiting => NO_TIME,
        OutOfMemory => NO_MEMORY,
        _ => return None,
    };
    let ended_once = evidence.passes().any(|run| run.input == failure.input);
    (!ended_once && failure.size() <= P::TINY)
        .then(|| Explanation { gist: advice.map(String::from).into(), ..Explanation::default() })
}

/// Such as "2 of 3 runs".
pub fn runs(some: usize, all: usize) -> String {
    match all {
        1 => "its only run".to_string(),
        2 if some == all => "both runs".to_string(),
        _ if some == all => format!("all {all} runs"),
        _ => format!("{some} of {all} runs"),
    }
}

impl<P: Explain> Sizes<'_, P> {
    fn facts(&self) -> Vec<String> {
        let Sizes { evidence, least, most, below, among, above } = self;
        let (shortage, mut lines) = (least.shortage(), Vec::new());
        let failed = shortage.map_or("failed".to_string(), |what| format!("ran out of {what}"));
        if let Some(&passed) = below.iter().max() {
            let is_too_slow = self.outgrows_a_limit() && least.answer != OutOfMemory;
            let it = if is_too_slow { "It is too slow: it" } else { "It" };
            let [passed, least] = [passed, least.size()].map(P::describe_size);
            let all = runs(below.len(), below.len());
            lines.push(format!("{it} passed {all} up to {passed}, but {failed} at {least}."));
        }

        let is_alike = |run: &&Observation<P>| shortage.is_none_or(|it| run.shortage() == Some(it));
        let alike = evidence.failures().filter(is_alike).count();
        let (failures, sizes) = (evidence.failures().count(), span::<P>(least.size(), *most));
        let mut text = format!("It {failed} in {} {sizes}", runs(alike, failures + among.len()));
        if alike < failures {
            text += &format!(", and failed in another way in {}", failures - alike);
        }
        text += &match above.iter().min().zip(above.iter().max()) {
            Some((&from, &to)) => {
                format!(". It passed {} {}.", runs(above.len(), above.len()), span::<P>(from, to))
            }
            None if *most < P::LARGEST => ". Nothing larger was run.".to_string(),
            None => ".".to_string(),
        };
        lines.push(text);
        lines
    }

    /// Whether nothing but time or memory stops it, and only from some size on.
    fn outgrows_a_limit(&self) -> bool {
        let (evidence, least) = (self.evidence, self.least.size());
        let fits = |run: &Observation<P>| match run.answer {
            Late | StillWorking | OutOfMemory => true,
            // On still larger inputs, a search may run out of stack before it runs out of time.
            Other => run.size() > least,
            _ => false,
        };
        // One that is stuck on some inputs has a bug instead. Only larger inputs can tell.
        let larger_failures = evidence.failures().filter(|run| run.size() > least).count();
        let larger_passes = self.among.iter().filter(|&&size| size > least).count();
        let is_confirmed =
            larger_failures > larger_passes || self.most == least && least >= P::LARGEST;
        let is_a_threshold = !self.below.is_empty() && self.above.is_empty() && least > P::TINY;
        evidence.is_whole && is_a_threshold && is_confirmed && evidence.failures().all(fits)
    }
}

fn span<P: Explain>(from: u64, to: u64) -> String {
    let [from_text, to_text] = [from, to].map(P::describe_size);
    if from == to { format!("at {from_text}") } else { format!("from {from_text} to {to_text}") }
}
