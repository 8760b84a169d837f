//! The readings that suit any problem.

use super::Explain;
use super::evidence::{Answer, Evidence, Observation};
use std::collections::BTreeMap;

pub fn explain<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    let readings = [no_output, endless_output, extra_text, slow_on_a_tiny_input, too_slow];
    readings.iter().find_map(|reading| reading(evidence))
}

fn no_output<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    let has_ended = matches!(evidence.failure.answer, Answer::Wrong(_));
    (has_ended && evidence.all.iter().all(|run| run.is_silent)).then(|| {
        "It printed nothing on any case. Look for a missing flush, or output to a file.".into()
    })
}

fn endless_output<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    (evidence.failure.answer == Answer::StillPrinting).then(|| {
        "It prints without end, or far too much. Look at how it finds the end of the input.".into()
    })
}

/// The right number has to keep its place, counted from the start or from the end. A second mistake
/// may spoil some cases, but a number that is always printed must not pass for the right one. So
/// the place has to hold for most of the different right answers, in most of each one's cases.
fn extra_text<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    let failure = evidence.failure;
    let wrong = evidence.small_answers().chain([failure]).filter(|run| !run.passed());
    let wrong = Vec::from_iter(wrong.map(|run| (run.expected, places(run))));
    let holds = |place: &isize| {
        let mut votes = BTreeMap::<u64, i32>::new();
        for (expected, places) in &wrong {
            *votes.entry(*expected).or_default() += if places.contains(place) { 1 } else { -1 };
        }
        2 * votes.values().filter(|&&vote| vote > 0).count() > votes.len()
    };
    // An answer stands near an end of the output, however much is printed around it.
    places(failure).into_iter().filter(|place| place.abs() <= 10).find(holds)?;
    let mut text =
        format!("The right number is there. Print only the number, as `{}`.", failure.expected);
    if wrong.iter().any(|(_, places)| places.is_empty()) {
        text += "\nOn some other cases, the right number is not there at all.";
    }
    Some(text)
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

fn slow_on_a_tiny_input<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    let failure = evidence.failure;
    let was_stopped = matches!(failure.answer, Answer::StillWorking | Answer::StillWaiting);
    let ended_once = evidence.passes().any(|run| run.input == failure.input);
    (was_stopped && !ended_once && failure.size() <= P::TINY).then(|| {
        "It ran out of time even on a tiny input.\n\
         Look for an endless loop, a wait for more input, or work in every run, such as building a table.".into()
    })
}

/// Says how far it got. Of the inputs that it did not finish, nothing is known.
fn too_slow<P: Explain>(evidence: &Evidence<'_, P>) -> Option<String> {
    let is_slow = |run: &&Observation<P>| matches!(run.answer, Answer::Late | Answer::StillWorking);
    let slow_from = evidence.failures().filter(is_slow).map(Observation::size).min()?;
    let passed = || evidence.passes().map(Observation::size);
    let passed_up_to = passed().filter(|&size| size < slow_from).max()?;
    // On still larger inputs, a search may run out of stack before it runs out of time.
    let is_excused = |run: &Observation<P>| run.answer == Answer::Other && run.size() > slow_from;
    // One that gets stuck on some inputs, and passes larger ones, is not slow.
    let is_stuck =
        slow_from <= P::TINY || passed().max() > evidence.failures().map(Observation::size).max();
    if is_stuck || !evidence.failures().all(|run| is_slow(&run) || is_excused(run)) {
        return None;
    }
    let runs = evidence.all.iter().filter(|run| run.size() >= slow_from).count();
    let slow = evidence.failures().filter(is_slow).count();
    let others = match evidence.failures().count() - slow {
        0 => String::new(),
        others => format!(", and failed in another way in {others}"),
    };
    let [passed_up_to, slow_from] = [passed_up_to, slow_from].map(P::describe_size);
    Some(format!(
        "It is too slow: it passed every case up to {passed_up_to}, and first ran out of time at {slow_from}.\n\
         From there on, it ran out of time in {slow} of {runs} runs{others}.\n{}",
        P::FASTER_METHOD
    ))
}
