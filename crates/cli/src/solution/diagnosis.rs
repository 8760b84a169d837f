//! After a failure: runs that one case with the compiler's checks, to see what they find.

mod file_io;

use super::checked::{Checked, Finding, faults_in};
use super::source::Source;
use super::{Outcome, RunSettings, Solution, Verdict};
use crate::limiter::{CannotWrite, Interrupted, Limits};
use crate::suite::Case;
use anyhow::Result;
use std::time::Duration;

const MOST_FINDINGS: usize = 3;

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
    /// What the failed run itself shows, with no further build or run.
    pub fn at_a_glance(solution: &Solution<'_>, failure: &Outcome) -> Result<Self> {
        let Some(source) = solution.source() else { return Ok(Diagnosis::default()) };
        let file_advice = best_effort(file_io::suspicion(solution, source, failure))?;
        let faults = best_effort(faults_in(source, &String::from_utf8_lossy(&failure.run.stderr)))?;
        Ok(Diagnosis { file_advice, faults, warnings: Vec::new() })
    }

    /// Builds and runs the solution again, which takes time.
    pub fn of(solution: &Solution<'_>, case: &Case, failure: &Outcome) -> Result<Self> {
        let Some(source) = solution.source() else { return Ok(Diagnosis::default()) };
        let advice = best_effort(file_io::advice(solution, source, case, failure))?;
        let Diagnosis { mut faults, mut warnings, .. } = match &advice {
            Some(advice) if advice.is_enough => Diagnosis::default(),
            _ => best_effort(findings(solution, source, case, failure))?,
        };
        warnings.retain(|warning| !faults.iter().any(|fault| fault.repeats(warning)));
        faults.truncate(MOST_FINDINGS);
        warnings.truncate(MOST_FINDINGS - faults.len());
        Ok(Diagnosis { file_advice: advice.map(|advice| advice.text), faults, warnings })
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

fn findings(
    solution: &Solution<'_>,
    source: &Source,
    case: &Case,
    failure: &Outcome,
) -> Result<Diagnosis> {
    if source.language.is_java {
        let faults = exceptions(solution, source, case, failure)?;
        return Ok(Diagnosis { faults, ..Diagnosis::default() });
    }
    let Some(mut checked) = Checked::build(solution)? else { return Ok(Diagnosis::default()) };
    let faults =
        checked.inspect(case, false)?.map(|inspection| inspection.faults).unwrap_or_default();
    Ok(Diagnosis { file_advice: None, faults, warnings: checked.warnings()? })
}

/// The JVM names the line by itself, but may need longer to fill its stack or its heap.
fn exceptions(
    solution: &Solution<'_>,
    source: &Source,
    case: &Case,
    failure: &Outcome,
) -> Result<Vec<Finding>> {
    let judged = solution.settings(case);
    let longer = RunSettings {
        limits: Limits { time: judged.limits.time + EXTRA_TIME, ..judged.limits },
        ..judged
    };
    let rerun =
        (failure.verdict == Verdict::TimeLimit).then(|| solution.run(case, longer)).transpose()?;
    faults_in(source, &String::from_utf8_lossy(&rerun.as_ref().unwrap_or(failure).run.stderr))
}
