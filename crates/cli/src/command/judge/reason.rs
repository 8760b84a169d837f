//! Why a solution fails, in one line, for the views that have no room for more.

use crate::explanation::Explanation;
use crate::solution::{Diagnosis, FailedRun, Reading, Trials, Verdict};
use crate::terminal::excerpt::{quoted, short_untabbed};

/// What happened, and then the likeliest cause, if one is known.
pub fn of_failure(
    FailedRun { case, outcome, .. }: FailedRun<'_>,
    stderr: &[u8],
    trials: &Trials,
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
    let (instead, never_read) =
        (trials.other_input.instead.as_deref(), trials.reading == Reading::No);
    // A crash on an untidy or oversized input says less than the explanation, which names that.
    let cause =
        instead.or(fault.as_deref().or(last_words).filter(|_| !explanation.is_of_the_input));
    let lead = match cause {
        Some(cause) if !never_read => cause.to_string(),
        Some(cause) if instead.is_some() => format!("It never read its input. {cause}"),
        Some(crash) => format!("It never read its input, and ended with: {crash}"),
        None => explanation.gist.join(" "),
    };
    let line = short_untabbed(format!("{fact}. {lead}").trim_end().as_bytes());
    match &trials.other_input.besides {
        Some(besides) => format!("{}. {besides}", line.trim_end_matches('.')),
        None => line,
    }
}
