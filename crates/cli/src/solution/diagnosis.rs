//! After a failure: runs that one case in other ways, to see what that shows.

use super::checked::{Checked, Finding, faults_in};
use super::source::Source;
use super::{Outcome, RunSettings, Solution, Verdict};
use crate::limiter::{CannotWrite, Interrupted};
use crate::suite::Case;
use anyhow::Result;
use regex_lite::Regex;
use std::time::Duration;

const MOST_FINDINGS: usize = 3;
const MOST_FILE_NAMES: usize = 3;

/// What a Java solution that ran out of time gets on top of its limit.
const EXTRA_TIME: Duration = Duration::from_secs(5);

/// What is known of a failure besides its output. It is empty for a command.
#[derive(Default)]
pub struct Diagnosis {
    /// Advice on `--file-io`.
    pub file_advice: Option<String>,
    /// These happened on the case.
    pub faults: Vec<Finding>,
    /// These may be about lines that never ran.
    pub warnings: Vec<Finding>,
}

impl Diagnosis {
    /// Only a thorough one builds the solution again. If it ignores its input, no fault is sought.
    pub fn of(
        solution: &Solution<'_>,
        case: &Case,
        failure: &Outcome,
        ignores_input: bool,
        is_thorough: bool,
    ) -> Result<Self> {
        let Some(source) = solution.source() else { return Ok(Diagnosis::default()) };
        let name = best_effort(file_name(solution, source, case, failure))?;
        let file_advice = name.map(|name| {
            format!("It uses files: `--file-io {name}` gives it {name}.in, and reads {name}.out.")
        });
        // What goes wrong for want of an input is no lead.
        if ignores_input || file_advice.is_some() {
            return Ok(Diagnosis { file_advice, ..Diagnosis::default() });
        }
        let (mut faults, mut warnings) =
            best_effort(findings(solution, source, case, failure, is_thorough))?;
        warnings.retain(|warning| !faults.iter().any(|fault| fault.repeats(warning)));
        faults.truncate(MOST_FINDINGS);
        warnings.truncate(MOST_FINDINGS - faults.len());
        Ok(Diagnosis { file_advice, faults, warnings })
    }
}

/// A diagnosis that goes wrong has found nothing. Only Ctrl-C and a full temporary folder, which
/// are not about the solution, change how `tally` ends.
fn best_effort<T: Default>(result: Result<T>) -> Result<T> {
    match result {
        Err(error) if !error.is::<Interrupted>() && !error.is::<CannotWrite>() => Ok(T::default()),
        result => result,
    }
}

/// A NAME with which `--file-io` gets it to read and to write. Its files and its text only suggest names.
fn file_name(
    solution: &Solution<'_>,
    source: &Source,
    case: &Case,
    failure: &Outcome,
) -> Result<Option<String>> {
    if failure.traces.has_read && solution.options.file_io.is_none() {
        return Ok(None);
    }
    let text = String::from_utf8_lossy(&source.text);
    let input_file = Regex::new(r#"["']([^"'/\\:\s]+)\.in["']"#)?;
    let quoted = input_file.captures_iter(&text).filter_map(|found| Some(found.get(1)?.as_str()));
    let made = failure.traces.other_files.iter().filter_map(|file| file.strip_suffix(".out"));
    let (judged, names) = (solution.settings(case), made.chain(quoted));
    for name in names.filter(|&name| Some(name) != judged.file_io).take(MOST_FILE_NAMES) {
        let trial = solution.run(case, RunSettings { file_io: Some(name), ..judged })?;
        let has_written = !trial.output().is_empty() && trial.execution.stdout.is_empty();
        if trial.traces.has_read && (trial.passed() || has_written) {
            return Ok(Some(name.to_string()));
        }
    }
    Ok(None)
}

/// The faults, and the warnings.
fn findings(
    solution: &Solution<'_>,
    source: &Source,
    case: &Case,
    failure: &Outcome,
    is_thorough: bool,
) -> Result<(Vec<Finding>, Vec<Finding>)> {
    if is_thorough && !source.language.is_java {
        let mut checked = Checked::build(solution, source)?;
        let inspection = checked.inspect(case, false)?;
        return Ok((inspection.map(|it| it.faults).unwrap_or_default(), checked.warnings()?));
    }
    // The JVM names the line by itself, but may need longer to fill its stack or its heap.
    let mut longer = solution.settings(case);
    longer.limits.time += EXTRA_TIME;
    let needs_longer = is_thorough && failure.verdict == Verdict::TimeLimit;
    let rerun = needs_longer.then(|| solution.run(case, longer)).transpose()?;
    let stderr = &rerun.as_ref().unwrap_or(failure).execution.stderr;
    Ok((faults_in(source, &String::from_utf8_lossy(stderr))?, Vec::new()))
}
