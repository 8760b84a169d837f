//! Why a solution fails, in one line, for the views that have no room for more.

use super::check::Check;
use super::report::Failure;
use crate::solution::{Diagnosis, Verdict};
use crate::terminal::excerpt::{short_line, untabbed};

/// The characters of an output that are quoted.
const QUOTED: usize = 30;

/// `None` unless the checks found a fault.
pub fn of_check(check: &Check<'_>) -> Option<String> {
    matches!(check, Check::Fault { .. }).then(|| shortened(&check.to_string()))
}

/// What happened, and then the likeliest cause, if one is known.
pub fn of_failure(failure: &Failure<'_>, diagnosis: &Diagnosis) -> String {
    let Failure { case, outcome, stderr, explanation } = failure;
    let fact = match outcome.has_a_special_reason() {
        true => outcome.reason.clone(),
        false => {
            format!("expected {}, got {}", quoted(case.answer.as_bytes()), quoted(outcome.output()))
        }
    };
    let fault = diagnosis.faults.first().map(ToString::to_string);
    let stderr = String::from_utf8_lossy(stderr);
    let last_line =
        stderr.trim_end().lines().last().filter(|_| outcome.verdict == Verdict::RuntimeError);
    let reading = explanation.as_ref().and_then(|explanation| explanation.text.lines().next());
    match diagnosis.file_advice.as_deref().or(fault.as_deref()).or(last_line).or(reading) {
        Some(cause) => shortened(&format!("{fact}. {cause}")),
        None => shortened(&format!("{fact}.")),
    }
}

pub fn shortened(line: &str) -> String {
    short_line(&untabbed(line.as_bytes()))
}

fn quoted(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let text = text.trim_end_matches(tally_cases::FORGIVEN).replace('\t', "\\t");
    match text.chars().count() {
        0 => "nothing".to_string(),
        1..=QUOTED => format!("`{text}`"),
        _ => format!("`{text:.QUOTED$}` and more"),
    }
}
