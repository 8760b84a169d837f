//! What a run amounts to, and how a failure is shown.

use crate::cases::Case;
use crate::excerpt;
use crate::limiter::{Breach, Limits, Run, customs};
use anstyle::AnsiColor;
use anyhow::Result;
use std::fmt::{self, Display};
use std::io::Write;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

/// The judges' abbreviation, in colour.
impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, colour) = match self {
            Verdict::Accepted => ("AC", AnsiColor::Green),
            Verdict::WrongAnswer => ("WA", AnsiColor::Red),
            Verdict::TimeLimit => ("TLE", AnsiColor::Yellow),
            Verdict::MemoryLimit => ("MLE", AnsiColor::Yellow),
            Verdict::OutputLimit => ("OLE", AnsiColor::Yellow),
            Verdict::RuntimeError => ("RE", AnsiColor::Magenta),
        };
        let style = colour.on_default().bold();
        write!(f, "{style}")?;
        f.pad(name)?;
        write!(f, "{style:#}")
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub reason: String,
    pub run: Run,
}

impl Outcome {
    pub fn new(run: Run, limits: Limits, answer: &[u8]) -> Self {
        let (verdict, reason) = match run.breach {
            Some(breach @ Breach::Memory) => (Verdict::MemoryLimit, limits.describe(breach)),
            Some(breach @ Breach::Output) => (Verdict::OutputLimit, limits.describe(breach)),
            Some(breach) => (Verdict::TimeLimit, limits.describe(breach)),
            None if !run.status.success() => (Verdict::RuntimeError, customs::describe(run.status)),
            None if trimmed(&run.stdout).eq(trimmed(answer)) => {
                (Verdict::Accepted, "accepted".into())
            }
            None => (Verdict::WrongAnswer, "wrong answer".into()),
        };
        Outcome { verdict, reason, run }
    }

    pub fn explain(&self, case: &Case, out: &mut impl Write) -> Result<()> {
        excerpt::write(out, "Input", case.input()?)?;
        excerpt::write(out, "Expected", &case.answer[..])?;
        excerpt::write(out, "Actual", &self.run.stdout[..])?;
        if !self.run.stderr.is_empty() {
            excerpt::write_end(out, "Standard error", &self.run.stderr)?;
        }
        Ok(())
    }
}

/// The lines of an output, less the blanks that end each line and the whole.
pub fn trimmed(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}
