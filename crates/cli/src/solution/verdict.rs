//! What a run amounts to.

use super::files::Written;
use crate::limiter::{Breach, Limits, Run, is_segmentation_fault, largest_stack, platform};
use crate::suite::Case;
use crate::terminal::excerpt::untabbed;
use anstyle::AnsiColor;
use serde::{Serialize, Serializer};
use std::fmt::{self, Display};

const WRONG_ANSWER: &str = "wrong answer";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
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

pub struct Outcome {
    pub verdict: Verdict,
    pub reason: String,
    /// Whether it went past its time or memory by so little that another run may not.
    pub is_marginal: bool,
    pub run: Run,
    pub(super) written: Written,
}

impl Outcome {
    pub(super) fn new(
        run: Run,
        written: Written,
        limits: Limits,
        case: &Case,
        is_java: bool,
    ) -> Self {
        let mut outcome = Outcome {
            verdict: Verdict::Accepted,
            reason: "accepted".into(),
            is_marginal: false,
            run,
            written,
        };
        let run = &outcome.run;
        if run.succeeded() && case.accepts(outcome.output()) {
            return outcome;
        }
        let is_heap_full =
            is_java && String::from_utf8_lossy(&run.stderr).contains("java.lang.OutOfMemoryError");
        let breach = is_heap_full.then_some(Breach::Memory).or(run.breach);
        (outcome.verdict, outcome.reason) = match (breach, outcome.missing_file()) {
            (Some(breach @ Breach::Memory), _) => (Verdict::MemoryLimit, limits.describe(breach)),
            (Some(breach @ Breach::Output), _) => (Verdict::OutputLimit, limits.describe(breach)),
            (Some(breach), _) => (Verdict::TimeLimit, limits.describe(breach)),
            _ if !run.status.success() => (Verdict::RuntimeError, crash(run, limits)),
            (_, Some(missing)) => (Verdict::WrongAnswer, format!("it wrote no {missing}")),
            _ if case.accepts(&untabbed(outcome.output())) => {
                (Verdict::WrongAnswer, "only a tab is wrong, which Luogu does not forgive".into())
            }
            _ => (Verdict::WrongAnswer, WRONG_ANSWER.into()),
        };
        outcome
    }

    /// Whether its reason says more than the two answers do.
    pub fn has_a_special_reason(&self) -> bool {
        self.reason != WRONG_ANSWER
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The output file of `--file-io`, if it was not written.
    pub fn missing_file(&self) -> Option<&String> {
        self.written.output.as_ref()?.as_ref().err()
    }

    /// What is judged: standard output, or the file of `--file-io`.
    pub fn output(&self) -> &[u8] {
        self.written
            .output
            .as_ref()
            .map_or(&self.run.stdout, |file| file.as_deref().unwrap_or_default())
    }
}

/// How a program ended. An overflow may be the system's fault, if that gave it less stack than a judge.
fn crash(run: &Run, limits: Limits) -> String {
    let ending = platform::describe(run.status);
    // Rust catches the signal, says why, and aborts.
    let may_be_an_overflow = is_segmentation_fault(run.status)
        || String::from_utf8_lossy(&run.stderr).contains("has overflowed its stack");
    match largest_stack().filter(|&stack| stack < limits.stack() && may_be_an_overflow) {
        Some(stack) => format!("{ending}; `ulimit -Hs` allows only {} MB of stack", stack >> 20),
        None => ending,
    }
}
