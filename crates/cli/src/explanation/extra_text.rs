//! Finds the right number in an output that has more than that.

use super::evidence::{Evidence, Observation};
use super::{Explain, Explanation};
use std::collections::BTreeMap;

/// The right number has to keep its place, counted from the start or from the end. A second mistake
/// may spoil some cases, but a number that is always printed must not pass for the right one. So
/// the place has to hold for most of the different right answers, in most of each one's cases.
pub fn explain<P: Explain>(evidence: &Evidence<'_, P>) -> Option<Explanation> {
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
    let place = places(failure).into_iter().filter(|place| place.abs() <= 10).find(holds)?;
    let gist =
        format!("The right number is there. Print only the number, as `{}`.", failure.expected);
    let mut explanation = Explanation::of([gist]);
    let numbers = numbers_in(failure.wrong_output()?);
    if numbers[place.rem_euclid(numbers.len() as isize) as usize].contains(['.', 'e', 'E']) {
        explanation.gist.push("Count in integers too, since a float loses digits.".into());
    }
    if wrong.iter().any(|(_, places)| places.is_empty()) {
        explanation.add("On some other cases, the right number is not there at all.");
    }
    Some(explanation)
}

/// Where the right number stands among those of a wrong output. The first is 0, and the last -1.
fn places<P: Explain>(run: &Observation<P>) -> Vec<isize> {
    let numbers = numbers_in(run.wrong_output().unwrap_or_default());
    let right = (0..).zip(&numbers).filter(|(_, number)| number.parse() == Ok(run.expected as f64));
    right.flat_map(|(place, _)| [place, place - numbers.len() as isize]).collect()
}

/// Such as `1` and `544.0` in `Case 1: 544.0`.
fn numbers_in(text: &str) -> Vec<&str> {
    let pieces = text.split(|c: char| !c.is_ascii_digit() && !".eE+-".contains(c));
    let trimmed = pieces.map(|piece| {
        let piece = piece.trim_start_matches(['.', 'e', 'E']);
        piece.trim_end_matches(|c: char| !c.is_ascii_digit())
    });
    trimmed.filter(|piece| piece.parse::<f64>().is_ok()).collect()
}
