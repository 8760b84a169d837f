//! After a failure: runs that one case with the compiler's checks, and says what they saw.

mod file_io;

use super::checked::{CHECKED_TIME, Checked, Finding, faults_in};
use super::source::Source;
use super::{Outcome, RunSettings, Solution, Verdict};
use crate::limiter::{CannotWrite, Interrupted, Limits};
use crate::suite::Case;
use crate::terminal::excerpt::short_line;
use anyhow::Result;
use std::io::Write;

const MOST_FINDINGS: usize = 3;

/// A fault happened in this run. A warning may be about a line that never ran.
const FAULT: &str = "Likely cause";
const WARNING: &str = "The compiler warns, perhaps of something else";

#[derive(Default)]
struct Findings {
    faults: Vec<Finding>,
    warnings: Vec<Finding>,
}

pub fn write(
    solution: &Solution<'_>,
    case: &Case,
    failure: &Outcome,
    out: &mut impl Write,
) -> Result<()> {
    let Some(source) = solution.source() else { return Ok(()) };
    if let Some(advice) = best_effort(file_io::advice(solution, source, case, failure))? {
        writeln!(out, "{}", short_line(advice.text.as_bytes()))?;
        if advice.is_enough {
            return Ok(());
        }
    }
    let Findings { faults, mut warnings } = best_effort(findings(solution, source, case, failure))?;
    warnings.retain(|warning| !faults.iter().any(|fault| fault.repeats(warning)));
    let mut room = MOST_FINDINGS;
    for (heading, findings) in [(FAULT, faults), (WARNING, warnings)] {
        for (rank, finding) in findings.iter().take(room).enumerate() {
            finding.write(if rank == 0 { heading } else { "Also" }, out)?;
        }
        room = room.saturating_sub(findings.len());
    }
    Ok(())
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
) -> Result<Findings> {
    if source.language.is_java {
        let faults = exceptions(solution, source, case, failure)?;
        return Ok(Findings { faults, warnings: Vec::new() });
    }
    let Some(mut checked) = Checked::build(solution)? else { return Ok(Findings::default()) };
    let faults = checked.inspect(case)?.map(|inspection| inspection.faults).unwrap_or_default();
    Ok(Findings { faults, warnings: checked.warnings()? })
}

/// The JVM names the line by itself, but may need longer to fill its stack or its heap.
fn exceptions(
    solution: &Solution<'_>,
    source: &Source,
    case: &Case,
    failure: &Outcome,
) -> Result<Vec<Finding>> {
    let judged = solution.settings(case);
    let longer = RunSettings { limits: Limits { time: CHECKED_TIME, ..judged.limits }, ..judged };
    let rerun =
        (failure.verdict == Verdict::TimeLimit).then(|| solution.run(case, longer)).transpose()?;
    faults_in(source, &String::from_utf8_lossy(&rerun.as_ref().unwrap_or(failure).run.stderr))
}
