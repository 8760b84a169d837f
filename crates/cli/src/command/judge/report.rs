//! One solution's results. Serialised, they are the report of `--json`.

use super::check::Check;
use crate::limiter::Breach;
use crate::problem::FULL_SCORE;
use crate::solution::{CompileError, Finding, Outcome, StaticSize, Verdict};
use crate::suite::Case;
use crate::terminal::{Name, excerpt};
use serde::{Serialize, Serializer};
use std::num::NonZeroUsize;
use std::ops::Not;

#[derive(Default, Serialize)]
pub struct Report<'a> {
    #[serde(serialize_with = "as_text")]
    pub solution: Name,
    pub score: u32,
    pub cases: Vec<CaseReport>,
    /// How many more cases there are, if the suite was ended early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_run: Option<NonZeroUsize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compile_error: Option<CompileError>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<Check<'a>>,
    /// The compiler's, under `--check`. They are no fault.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Finding>,
    /// Why it fails, in one line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What to change before it goes to a judge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

#[derive(Serialize)]
pub struct CaseReport {
    #[serde(serialize_with = "as_text")]
    pub name: Name,
    pub verdict: Verdict,
    pub cpu_ms: u128,
    pub memory_mb: f64,
    /// Whether the machine's load may have decided the verdict.
    #[serde(skip_serializing_if = "Not::not")]
    pub busy_machine: bool,
}

impl Report<'_> {
    pub fn of_compile_error(solution: Name, error: CompileError) -> Self {
        let reason = Some(excerpt::short_untabbed(error.summary().as_bytes()));
        Report { solution, reason, compile_error: Some(error), ..Report::default() }
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.passed()).count()
    }

    pub fn is_fine(&self) -> bool {
        self.score == FULL_SCORE && !matches!(self.check, Some(Check::Fault { .. }))
    }

    /// What the verdicts and the score leave unsaid, a sentence each.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let not_run = self.not_run.map(|cases| {
            let stopped = at_a_limit(&self.cases);
            format!(
                "Cases not run: {cases}, since {stopped} hit a limit and the score was settled."
            )
        });
        let busy = self.cases.iter().filter(|case| case.busy_machine).count();
        let doubt = format!("The machine was busy, which may have decided {busy} of the verdicts.");
        [not_run, (busy > 0).then_some(doubt), self.note.clone()].into_iter().flatten()
    }
}

impl CaseReport {
    pub fn new(case: &Case, outcome: &Outcome) -> Self {
        let usage = outcome.execution.usage;
        CaseReport {
            name: case.name.clone(),
            verdict: outcome.verdict,
            cpu_ms: usage.cpu.as_millis(),
            memory_mb: megabytes(usage.memory),
            busy_machine: outcome.execution.breach == Some(Breach::Starved),
        }
    }

    /// For a program that is too large to be run.
    pub fn oversize(case: &Case, size: StaticSize) -> Self {
        let (name, verdict, memory_mb) =
            (case.name.clone(), Verdict::MemoryLimit, megabytes(size.0));
        CaseReport { name, verdict, cpu_ms: 0, memory_mb, busy_machine: false }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// How many of the cases got TLE, MLE or OLE.
pub fn at_a_limit(rows: &[CaseReport]) -> usize {
    let limits = [Verdict::TimeLimit, Verdict::MemoryLimit, Verdict::OutputLimit];
    rows.iter().filter(|row| limits.contains(&row.verdict)).count()
}

fn megabytes(bytes: u64) -> f64 {
    (10.0 * bytes as f64 / f64::from(1 << 20)).round() / 10.0
}

fn as_text<S: Serializer>(name: &Name, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(name.as_str())
}
