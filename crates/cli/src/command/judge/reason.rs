//! Why a solution fails, in one line, for the views that have no room for more.

use super::check::Check;
use super::report::{FirstFailure, Report};
use crate::solution::Verdict;
use crate::terminal::excerpt::{short_line, untabbed};

/// The characters of an output that are quoted.
const QUOTED: usize = 30;

/// `None` for a solution that is fine.
pub fn of(report: &Report<'_>) -> Option<String> {
    let line = match (&report.compile_error, &report.first_failure, &report.check) {
        (Some(error), ..) => error.cause(),
        (_, Some(failure), _) => of_failure(failure),
        (.., Some(check @ Check::Fault { .. })) => check.to_string(),
        _ => return None,
    };
    Some(short_line(&untabbed(line.as_bytes())))
}

/// What happened, and then the likeliest cause, if one is known.
fn of_failure(failure: &FirstFailure<'_>) -> String {
    let FirstFailure { case, outcome, stderr, explanation, diagnosis } = failure;
    let fact = match outcome.verdict {
        Verdict::WrongAnswer if outcome.missing_file().is_none() => {
            format!("expected {}, got {}", quoted(&case.answer), quoted(outcome.output()))
        }
        _ => outcome.reason.clone(),
    };
    let fault = diagnosis.faults.first().map(ToString::to_string);
    let stderr = String::from_utf8_lossy(stderr);
    let last_line =
        stderr.trim_end().lines().last().filter(|_| outcome.verdict == Verdict::RuntimeError);
    let reading = explanation.as_ref().and_then(|explanation| explanation.text.lines().next());
    match diagnosis.file_advice.as_deref().or(fault.as_deref()).or(last_line).or(reading) {
        Some(cause) => format!("{fact}. {cause}"),
        None => format!("{fact}."),
    }
}

fn quoted(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output.trim_ascii_end());
    match text.chars().count() {
        0 => "nothing".to_string(),
        1..=QUOTED => format!("`{text}`"),
        _ => format!("`{text:.QUOTED$}` and more"),
    }
}
