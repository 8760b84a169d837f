//! `--check`: a solution that indexes out of bounds can pass here, and fail in the contest.

use crate::solution::{Checked, Finding, Solution};
use crate::suite::Case;
use crate::terminal::excerpt::short_untabbed;
use anyhow::Result;
use serde::{Serialize, Serializer};
use std::fmt::{self, Display};
use std::ops::Not;

#[derive(Serialize)]
#[serde(tag = "result", rename_all = "snake_case")]
pub enum Check<'a> {
    /// `stopped` of the `cases` ran into a limit, and were checked only that far.
    Clean {
        cases: usize,
        stopped: usize,
        #[serde(skip_serializing_if = "Not::not")]
        memory_unchecked: bool,
    },
    Fault {
        #[serde(serialize_with = "by_name")]
        case: &'a Case,
        fault: Finding,
    },
    Unavailable {
        reason: String,
    },
}

impl<'a> Check<'a> {
    /// Runs the checked build on the cases that `passed`. The compiler's warnings come with it.
    pub fn run(solution: &Solution<'_>, passed: &[&'a Case]) -> Result<(Self, Vec<Finding>)> {
        let Some(source) = solution.source() else {
            let reason = "a command cannot be built with them".into();
            return Ok((Check::Unavailable { reason }, Vec::new()));
        };
        let mut checked = Checked::new(solution, source);
        Ok((Check::up_to_a_fault(&mut checked, passed)?, checked.warnings(&[])?))
    }

    fn up_to_a_fault(checked: &mut Checked<'_>, passed: &[&'a Case]) -> Result<Self> {
        if passed.is_empty() {
            return Ok(Check::Unavailable { reason: "no case passed".into() });
        }
        let (mut stopped, mut memory_unchecked) = (0, false);
        for case in passed {
            let Some(inspection) = checked.inspect(case)? else {
                return Ok(Check::Unavailable { reason: checked.why_unavailable() });
            };
            if let Some(fault) = inspection.faults.into_iter().next().or(inspection.death) {
                return Ok(Check::Fault { case, fault });
            }
            stopped += usize::from(inspection.was_stopped);
            memory_unchecked |= !inspection.covers_memory;
        }
        Ok(Check::Clean { cases: passed.len(), stopped, memory_unchecked })
    }

    /// Why the solution fails, if they found a fault.
    pub fn reason(&self) -> Option<String> {
        matches!(self, Check::Fault { .. }).then(|| short_untabbed(self.to_string().as_bytes()))
    }
}

fn by_name<S: Serializer>(case: &Case, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(case.name.as_str())
}

impl Display for Check<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Check::Clean { cases, stopped, memory_unchecked } => {
                if *memory_unchecked {
                    write!(
                        f,
                        "Memory accesses were not checked: the address sanitizer does not work here. "
                    )?;
                }
                let checks = if *memory_unchecked { "other checks" } else { "checks" };
                let noun = if *cases == 1 { "case" } else { "cases" };
                write!(f, "The {checks} found no fault on the {cases} {noun} that passed")?;
                match stopped {
                    0 => write!(f, "."),
                    _ => write!(f, ", but {stopped} of their runs ended early."),
                }
            }
            Check::Fault { case, fault } => {
                write!(f, "The checks found a fault on {}: {fault}", case.name)
            }
            Check::Unavailable { reason } => write!(f, "There are no checks to run: {reason}."),
        }
    }
}
