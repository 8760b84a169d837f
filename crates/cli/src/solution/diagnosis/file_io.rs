//! Tells whether a solution failed because it works on files.

use crate::solution::source::Source;
use crate::solution::{Attempt, Outcome, Solution};
use crate::suite::Case;
use anyhow::Result;
use regex_lite::Regex;
use std::fs;

/// What to pass to `--file-io`. That is just "NAME" if no name would serve as the source stands.
pub fn wanted_name(
    solution: &Solution<'_>,
    source: &Source,
    case: &Case,
    failure: &Outcome,
) -> Result<Option<String>> {
    let given = solution.args.file_io.as_deref();
    let instead_of_printing =
        failure.written.stray.as_deref().filter(|_| failure.run.stdout.is_empty());
    if let Some(name) = instead_of_printing.and_then(|file| file.strip_suffix(".out")) {
        return Ok(Some(name.to_string()));
    }

    // It may have crashed before it wrote anything. A name in its text may be in a comment, though,
    // so only a run with that name can tell.
    let text = text_of(source.bytes()?);
    let quoted = Regex::new(r#"["']([^"'/\\:\s]+)\.in["']"#)?;
    let mut names = quoted.captures_iter(&text).map(|found| found.extract().1).map(|[name]| name);
    if let Some(name) = names.find(|&name| Some(name) != given) {
        let limits = solution.args.limits(case.time_limit);
        let attempt =
            Attempt { call: &solution.call, limits, file_io: Some(name), environment: &[] };
        if let Some(Ok(_)) = solution.run(case, attempt)?.written.output {
            return Ok(Some(name.to_string()));
        }
    }

    // The compiled program has lost whatever `ONLINE_JUDGE` or a comment turned off.
    let calls_freopen = text.contains("freopen")
        && text_of(fs::read(&solution.call[0]).unwrap_or_default()).contains("freopen");
    let uses_files = given.is_none() && (calls_freopen || instead_of_printing.is_some());
    Ok(uses_files.then(|| "NAME".to_string()))
}

fn text_of(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}
