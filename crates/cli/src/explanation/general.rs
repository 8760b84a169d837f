//! The readings that suit any problem.

use super::Explain;
use super::evidence::{Answer, Evidence, Observation};

pub fn explain<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    [extra_text, no_end_on_a_tiny_input, too_slow].iter().find_map(|reading| reading(evidence))
}

/// The right number has to keep its place, counted from the start or from the end.
fn extra_text<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    // An answer stands near an end of the output, however much is printed around it.
    let keeps = |place: &isize| {
        place.abs() <= 10 && evidence.all_fit(|run| run.passed() || places(run).contains(place))
    };
    let expected = evidence.failure.expected;
    (places(evidence.failure).iter().any(keeps))
        .then(|| format!("The right number is there. Print only the number, as `{expected}`."))
}

/// Where the right number stands among those of a wrong output. The first is 0, and the last -1.
fn places<P: Explain>(run: &Observation<P>) -> Vec<isize> {
    let Answer::Wrong(text) = &run.answer else { return Vec::new() };
    let numbers = numbers_in(text);
    let right = (0..).zip(&numbers).filter(|&(_, &number)| number == run.expected as f64);
    right.flat_map(|(place, _)| [place, place - numbers.len() as isize]).collect()
}

/// Such as 1 and 544 in `Case 1: 544.0`.
fn numbers_in(text: &str) -> Vec<f64> {
    let pieces = text.split(|c: char| !c.is_ascii_digit() && !".eE+-".contains(c));
    let trimmed = pieces.map(|piece| {
        let piece = piece.trim_start_matches(['.', 'e', 'E']);
        piece.trim_end_matches(|c: char| !c.is_ascii_digit())
    });
    trimmed.flat_map(str::parse).collect()
}

fn no_end_on_a_tiny_input<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    let failure = evidence.failure;
    let was_stopped = matches!(failure.answer, Answer::StillWorking | Answer::StillWaiting);
    let ended_once = evidence.passes().any(|run| run.input == failure.input);
    (was_stopped && !ended_once && failure.size() <= P::TINY).then(|| {
        "It runs out of time on a tiny input: it never ends, or it waits for more input.".into()
    })
}

fn too_slow<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    let is_slow = |run: &&Observation<P>| matches!(run.answer, Answer::Late | Answer::StillWorking);
    let slow_from = evidence.failures().filter(is_slow).map(Observation::size).min()?;
    // On still larger inputs, a search may run out of stack before it runs out of time.
    let is_excused = |run: &Observation<P>| run.answer == Answer::Other && run.size() > slow_from;
    let passed = || evidence.passes().map(Observation::size);
    // One that gets stuck on some inputs, and passes larger ones, is not slow.
    let are_larger = passed().min()?.max(P::TINY) < slow_from
        && passed().max() <= evidence.failures().map(Observation::size).max();
    (are_larger && evidence.failures().all(|run| is_slow(&run) || is_excused(run))).then(|| {
        format!(
            "It is right but too slow: it passed every case that it had time for.\n{}",
            P::FASTER_METHOD
        )
    })
}
