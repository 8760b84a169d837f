//! One solution's results, as a line of JSON or as a row among others.

use super::check::Check;
use crate::limiter::Breach;
use crate::problem::FULL_SCORE;
use crate::solution::{CompileError, Entry, Outcome, Verdict};
use crate::suite::Case;
use crate::terminal::Name;
use serde::Serialize;
use std::io::{self, Write};
use std::ops::Not;
use unicode_width::UnicodeWidthStr;

#[derive(Serialize)]
pub struct Report {
    solution: Name,
    pub score: u32,
    pub cases: Vec<CaseReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compile_error: Option<CompileError>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<Check>,
}

#[derive(Serialize)]
pub struct CaseReport {
    pub name: Name,
    pub verdict: Verdict,
    pub cpu_ms: u128,
    pub memory_mb: f64,
    /// Whether the machine's load may have decided the verdict.
    #[serde(skip_serializing_if = "Not::not")]
    pub busy_machine: bool,
}

impl Report {
    pub fn new(solution: Name) -> Self {
        Report { solution, score: 0, cases: Vec::new(), compile_error: None, check: None }
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.passed()).count()
    }

    pub fn is_fine(&self) -> bool {
        self.score == FULL_SCORE && !matches!(self.check, Some(Check::Fault { .. }))
    }

    /// What to say if the machine's load may have decided some verdicts.
    pub fn doubt(&self) -> Option<String> {
        let cases = self.cases.iter().filter(|case| case.busy_machine).count();
        (cases > 0).then(|| {
            format!("The machine was busy, which may have decided {cases} of the verdicts.")
        })
    }
}

impl CaseReport {
    pub fn new(case: &Case, outcome: &Outcome) -> Self {
        let usage = outcome.run.usage;
        CaseReport {
            name: case.name.clone(),
            verdict: outcome.verdict,
            cpu_ms: usage.cpu.as_millis(),
            memory_mb: (10.0 * usage.memory as f64 / f64::from(1 << 20)).round() / 10.0,
            busy_machine: outcome.run.breach == Some(Breach::Starved),
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// A row for each solution, written as soon as it is known.
pub struct Table {
    name_width: usize,
    cases: usize,
}

impl Table {
    pub fn start(entries: &[Entry], cases: usize, out: &mut impl Write) -> io::Result<Self> {
        let widths = entries.iter().map(|entry| entry.name().to_string().width());
        let table = Table { name_width: widths.fold("Solution".len(), usize::max), cases };
        table.write_cells(["Solution", "Score", "Passed", "First failure"], out)?;
        Ok(table)
    }

    pub fn write_row(&self, report: &Report, out: &mut impl Write) -> io::Result<()> {
        let failed = report.cases.iter().find(|case| !case.passed());
        let failure = match (&report.compile_error, failed) {
            (Some(error), _) => error.headline(),
            (_, Some(case)) => format!("{} on {}", case.verdict, case.name),
            _ => "none".to_string(),
        };
        let remarks = report.doubt().into_iter().chain(report.check.as_ref().map(Check::to_string));
        let failure = remarks.fold(failure, |cell, remark| format!("{cell}  {remark}"));
        let (name, score) = (report.solution.to_string(), report.score.to_string());
        self.write_cells(
            [&name, &score, &format!("{} of {}", report.passed(), self.cases), &failure],
            out,
        )
    }

    fn write_cells(
        &self,
        [name, score, passed, failure]: [&str; 4],
        out: &mut impl Write,
    ) -> io::Result<()> {
        // A Chinese character is two columns wide.
        let padding = " ".repeat(self.name_width - name.width());
        writeln!(out, "{name}{padding}  {score:>5}  {passed:>10}  {failure}")
    }
}
