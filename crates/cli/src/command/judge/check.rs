//! `--check`: a solution that indexes out of bounds can pass here, and fail in the contest.

use crate::solution::{Checked, Finding, Solution};
use crate::suite::Case;
use crate::terminal::{Name, excerpt};
use anyhow::Result;
use serde::Serialize;
use std::fmt::{self, Display};
use std::io::Write;

#[derive(Serialize)]
#[serde(tag = "result", rename_all = "snake_case")]
pub enum Check {
    /// `stopped` of the `cases` ran into a limit or a crash, and were checked only that far.
    Clean {
        cases: usize,
        stopped: usize,
    },
    Fault {
        case: Name,
        fault: Finding,
    },
    Unavailable {
        reason: String,
    },
}

/// Runs the checked build on the cases that `passed`, up to the first fault, and writes the result.
pub fn run(solution: &Solution<'_>, passed: &[&Case], out: &mut impl Write) -> Result<Check> {
    let check = inspect(solution, passed, out)?;
    if !matches!(check, Check::Fault { .. }) {
        writeln!(out, "\n{check}")?;
    }
    Ok(check)
}

fn inspect(solution: &Solution<'_>, passed: &[&Case], out: &mut impl Write) -> Result<Check> {
    if passed.is_empty() {
        return Ok(Check::Unavailable { reason: "no case passed".into() });
    }
    let Some(mut checked) = Checked::build(solution)? else {
        return Ok(Check::Unavailable { reason: "a command cannot be built with them".into() });
    };
    let mut stopped = 0;
    for case in passed {
        let Some(inspection) = checked.inspect(case)? else {
            return Ok(Check::Unavailable { reason: checked.why_unavailable() });
        };
        if let Some(fault) = inspection.faults.into_iter().next() {
            writeln!(out, "\nThe checks found a fault on {}, although it passed.", case.name)?;
            excerpt::write(out, "Input", case.input()?)?;
            fault.write("Fault", out)?;
            return Ok(Check::Fault { case: case.name.clone(), fault });
        }
        stopped += usize::from(!inspection.is_whole);
    }
    Ok(Check::Clean { cases: passed.len(), stopped })
}

impl Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Check::Clean { stopped: 0, .. } => write!(f, "The checks found no fault."),
            Check::Clean { cases, stopped } => write!(
                f,
                "The checks found no fault, but {stopped} of their {cases} runs ended early."
            ),
            Check::Fault { case, fault } => {
                write!(f, "The checks found a fault on {case}: {fault}")
            }
            Check::Unavailable { reason } => write!(f, "There are no checks to run: {reason}."),
        }
    }
}
