//! After a failure: looks for the line at fault, mostly with the compiler's checks.

use super::checked::{Checked, Finding, faults_in};
use super::{FailedRun, Trials, Verdict};
use crate::limiter::{CannotWrite, Interrupted};
use anyhow::Result;
use std::time::Duration;

const MOST_FINDINGS: usize = 3;

/// What a Java solution that ran out of time gets on top of its limit.
const EXTRA_TIME: Duration = Duration::from_secs(5);

/// What is known of a failure besides its output.
pub struct Diagnosis {
    /// These happened on the case.
    pub faults: Vec<Finding>,
    /// These are about other lines, which may never have run.
    pub warnings: Vec<Finding>,
}

impl Diagnosis {
    /// Only a thorough one builds the solution again.
    pub fn of(failure: FailedRun<'_>, trials: &Trials, is_thorough: bool) -> Result<Self> {
        // Once it is known where it reads, what goes wrong for want of an input is no lead.
        let found = trials.other_input.instead.is_none().then(|| findings(failure, is_thorough));
        let (mut faults, mut warnings) = best_effort(found.transpose())?.unwrap_or_default();
        faults.truncate(MOST_FINDINGS);
        for fault in &mut faults {
            let on_its_line = warnings.iter().position(|it| it.shares_a_line_with(fault));
            fault.warning = on_its_line.map(|index| warnings.remove(index).sentence);
        }
        warnings.truncate(MOST_FINDINGS - faults.len());
        Ok(Diagnosis { faults, warnings })
    }
}

/// A diagnosis that goes wrong has found nothing. Only Ctrl-C and a full temporary folder, which
/// are not about the solution, change how `tally` ends.
pub fn best_effort<T: Default>(result: Result<T>) -> Result<T> {
    match result {
        Err(error) if !error.is::<Interrupted>() && !error.is::<CannotWrite>() => Ok(T::default()),
        result => result,
    }
}

/// The faults, and the warnings.
fn findings(failure: FailedRun<'_>, is_thorough: bool) -> Result<(Vec<Finding>, Vec<Finding>)> {
    let FailedRun { solution, case, outcome } = failure;
    let Some(source) = solution.source() else { return Ok(Default::default()) };
    if is_thorough && !source.language.is_java {
        let mut checked = Checked::new(solution, source);
        let faults = checked.faults_behind(case, outcome)?;
        let warnings = checked.warnings(&faults)?;
        return Ok((faults, warnings));
    }
    // The JVM names the line by itself, but may need longer to fill its stack or its heap.
    let mut longer = solution.settings(case);
    longer.limits.time += EXTRA_TIME;
    let needs_longer = is_thorough && outcome.verdict == Verdict::TimeLimit;
    let rerun = needs_longer.then(|| solution.run(case, longer)).transpose()?;
    let stderr = &rerun.as_ref().unwrap_or(outcome).execution.stderr;
    Ok((faults_in(source, &String::from_utf8_lossy(stderr))?, Vec::new()))
}
