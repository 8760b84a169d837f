//! Why a solution fails, in one line, for the views that have no room for more.

use crate::explanation::Explanation;
use crate::solution::{Diagnosis, Outcome, Verdict};
use crate::suite::Case;
use crate::terminal::excerpt::short_untabbed;

/// The characters of an output that are quoted.
const QUOTED: usize = 30;

/// What happened, and then the likeliest cause, if one is known.
pub fn of_failure(
    case: &Case,
    outcome: &Outcome,
    stderr: &[u8],
    explanation: &Explanation,
    diagnosis: &Diagnosis,
) -> String {
    let [expected, actual] = [case.answer.as_bytes(), outcome.output()].map(quoted);
    let fact = outcome.detail.clone().unwrap_or(format!("expected {expected}, got {actual}"));
    let fault = diagnosis.faults.first().map(ToString::to_string);
    let stderr = String::from_utf8_lossy(stderr);
    // The calls that led to a crash are indented.
    let message = stderr.lines().rfind(|line| line.starts_with(|c: char| !c.is_whitespace()));
    let last_words = message.filter(|_| outcome.verdict == Verdict::RuntimeError);
    let cause = fault.as_deref().or(last_words).or(explanation.text.lines().next());
    let line = format!("{fact}. {}", cause.unwrap_or_default());
    short_untabbed(line.trim_end().as_bytes())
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
