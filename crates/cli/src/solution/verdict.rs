//! What a build or a run amounts to, and how a failure is shown.

use super::files::Written;
use crate::limiter::{Breach, Limits, Run, customs};
use crate::suite::Case;
use crate::terminal::excerpt;
use anstyle::AnsiColor;
use anyhow::Result;
use serde::{Serialize, Serializer};
use std::fmt::{self, Display};
use std::io::{self, Write};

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

pub struct CompileError {
    /// The compiler's own words.
    pub(super) words: Vec<u8>,
    /// One line of ours.
    pub(super) advice: Option<String>,
}

impl CompileError {
    pub fn headline(&self) -> String {
        let advice = self.advice.as_ref().map(|advice| format!(": {advice}")).unwrap_or_default();
        format!("Compile error{}", excerpt::one_line(advice.as_bytes()))
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.headline())?;
        // Under the advice, a screenful of errors would push it out of view.
        let most_lines = if self.advice.is_some() { 5 } else { excerpt::MOST_LINES };
        excerpt::write_lines(out, &excerpt::untabbed(&self.words), most_lines)
    }
}

/// The advice, and then the compiler's words.
impl Serialize for CompileError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let advice = self.advice.as_ref().map(|advice| format!("{advice}\n")).unwrap_or_default();
        serializer.serialize_str(&(advice + &String::from_utf8_lossy(&self.words)))
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub reason: String,
    pub run: Run,
    pub(super) written: Written,
}

impl Outcome {
    /// `out_of_heap` is how the solution's runtime, if it has one, says that its memory is full.
    pub(super) fn new(
        run: Run,
        written: Written,
        limits: Limits,
        case: &Case,
        out_of_heap: Option<&str>,
    ) -> Self {
        let mut outcome =
            Outcome { verdict: Verdict::Accepted, reason: "accepted".into(), run, written };
        let Outcome { run, written, .. } = &outcome;
        if run.succeeded() && case.accepts(outcome.output()) {
            return outcome;
        }
        let is_heap_full =
            out_of_heap.is_some_and(|words| String::from_utf8_lossy(&run.stderr).contains(words));
        let breach = is_heap_full.then_some(Breach::Memory).or(run.breach);
        (outcome.verdict, outcome.reason) = match (breach, &written.output) {
            (Some(breach @ Breach::Memory), _) => (Verdict::MemoryLimit, limits.describe(breach)),
            (Some(breach @ Breach::Output), _) => (Verdict::OutputLimit, limits.describe(breach)),
            (Some(breach), _) => (Verdict::TimeLimit, limits.describe(breach)),
            _ if !run.status.success() => (Verdict::RuntimeError, customs::describe(run.status)),
            (_, Some(Err(missing))) => (Verdict::WrongAnswer, format!("it wrote no {missing}")),
            _ => (Verdict::WrongAnswer, "wrong answer".into()),
        };
        outcome
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// What is judged: standard output, or the file of `--file-io`.
    fn output(&self) -> &[u8] {
        self.written
            .output
            .as_ref()
            .map_or(&self.run.stdout, |file| file.as_deref().unwrap_or_default())
    }

    pub fn explain(&self, case: &Case, out: &mut impl Write) -> Result<()> {
        excerpt::write(out, "Input", case.input()?)?;
        excerpt::write(out, "Expected", &case.answer[..])?;
        excerpt::write(out, "Actual", self.output())?;
        if !self.run.stderr.is_empty() {
            excerpt::write_end(out, "Standard error", &self.run.stderr)?;
        }
        Ok(())
    }
}
