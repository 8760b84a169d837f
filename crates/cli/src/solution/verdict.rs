//! What a run amounts to.

use super::files::Traces;
use super::refusal;
use crate::limiter::{Breach, Execution, Limits, is_segmentation_fault, largest_stack};
use crate::suite::Case;
use crate::terminal::{excerpt::untabbed, name};
use anstyle::AnsiColor;
use serde::{Serialize, Serializer};
use std::fmt::{self, Display};
use std::path::Path;

const TAB: &str = "in this output only a tab is wrong, which Luogu does not forgive";
const PRINTED_INSTEAD: &str = ", and printed on standard output instead";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    /// The judges' abbreviation.
    fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
        }
    }
}

/// The name, in colour.
impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = match self {
            Verdict::Accepted => AnsiColor::Green,
            Verdict::WrongAnswer => AnsiColor::Red,
            Verdict::RuntimeError => AnsiColor::Magenta,
            _ => AnsiColor::Yellow,
        };
        let style = colour.on_default().bold();
        write!(f, "{style}")?;
        f.pad(self.name())?;
        write!(f, "{style:#}")
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Default)]
pub struct Outcome {
    pub verdict: Verdict,
    /// Why it failed, unless it is plainly a wrong answer.
    pub detail: Option<String>,
    /// Whether it went past its time or memory by so little that another run may not.
    pub is_marginal: bool,
    pub execution: Execution,
    pub traces: Traces,
}

impl Outcome {
    pub(super) fn new(execution: Execution, traces: Traces, limits: Limits, case: &Case) -> Self {
        let mut outcome = Outcome { execution, traces, ..Outcome::default() };
        let run = &outcome.execution;
        if run.succeeded() && case.accepts(outcome.output()) {
            return outcome;
        }
        let limit = run.breach.map(|breach| limits.describe(breach));
        (outcome.verdict, outcome.detail) = match (run.breach, &outcome.traces.output) {
            (Some(Breach::Memory), _) => (Verdict::MemoryLimit, limit),
            _ if refusal::is_reported_in(&run.stderr) => {
                (Verdict::MemoryLimit, Some("an allocation was refused".into()))
            }
            (Some(Breach::Output), _) => (Verdict::OutputLimit, limit),
            (Some(Breach::Files), _) => {
                let file = run.culprit.as_deref().and_then(Path::file_name).unwrap_or_default();
                (
                    Verdict::OutputLimit,
                    limit.map(|it| format!("{it}; the largest is {}", name(file))),
                )
            }
            (Some(_), _) => (Verdict::TimeLimit, limit),
            _ if !run.status.success() => (Verdict::RuntimeError, Some(crash(run, limits))),
            (_, Some((file, written))) if outcome.output().is_empty() => {
                let fact = if written.is_some() { "nothing in" } else { "no" };
                let instead = if run.stdout.is_empty() { "" } else { PRINTED_INSTEAD };
                (Verdict::WrongAnswer, Some(format!("it wrote {fact} {file}{instead}")))
            }
            _ if case.accepts(&untabbed(outcome.output())) => {
                (Verdict::WrongAnswer, Some(TAB.into()))
            }
            _ => (Verdict::WrongAnswer, None),
        };
        outcome
    }

    /// Why it failed.
    pub fn reason(&self) -> &str {
        self.detail.as_deref().unwrap_or("wrong answer")
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// What is judged: standard output, or the file of `--file-io`.
    pub fn output(&self) -> &[u8] {
        let file = self.traces.output.as_ref().map(|(_, text)| text.as_deref().unwrap_or_default());
        file.unwrap_or(&self.execution.stdout)
    }
}

/// How a program ended. An overflow may be the system's fault, if that gave it less stack than a judge.
fn crash(run: &Execution, limits: Limits) -> String {
    let ending = run.ending();
    // Rust catches the signal, says why, and aborts.
    let may_be_an_overflow = is_segmentation_fault(run.status)
        || String::from_utf8_lossy(&run.stderr).contains("has overflowed its stack");
    match largest_stack().filter(|&stack| stack < limits.stack() && may_be_an_overflow) {
        Some(stack) => format!("{ending}; `ulimit -Hs` allows only {} MB of stack", stack >> 20),
        None => ending,
    }
}
