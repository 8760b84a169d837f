//! One solution's results, as a line of JSON or as a row among others.

use crate::solution::{CompileError, Entry, Outcome, Verdict};
use crate::suite::Case;
use crate::terminal::excerpt::one_line;
use serde::Serialize;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

#[derive(Serialize)]
pub struct Report {
    solution: String,
    pub score: u32,
    pub cases: Vec<CaseReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compile_error: Option<CompileError>,
}

#[derive(Serialize)]
pub struct CaseReport {
    pub name: String,
    pub verdict: Verdict,
    pub cpu_ms: u128,
    pub memory_mb: f64,
}

impl Report {
    pub fn new(solution: String) -> Self {
        Report { solution, score: 0, cases: Vec::new(), compile_error: None }
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.verdict == Verdict::Accepted).count()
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
        }
    }
}

/// A row for each solution, written as soon as it is known.
pub struct Table {
    name_width: usize,
    cases: usize,
}

impl Table {
    pub fn start(entries: &[Entry], cases: usize, out: &mut impl Write) -> io::Result<Self> {
        let widths = entries.iter().map(|entry| one_line(entry.name().as_bytes()).width());
        let table = Table { name_width: widths.fold("Solution".len(), usize::max), cases };
        table.write_cells(["Solution", "Score", "Passed", "First failure"], out)?;
        Ok(table)
    }

    pub fn write_row(&self, report: &Report, out: &mut impl Write) -> io::Result<()> {
        let failed = report.cases.iter().find(|case| case.verdict != Verdict::Accepted);
        let failure = match (&report.compile_error, failed) {
            (Some(error), _) => error.headline(),
            (_, Some(case)) => format!("{} on {}", case.verdict, one_line(case.name.as_bytes())),
            _ => "none".to_string(),
        };
        let (name, score) = (one_line(report.solution.as_bytes()), report.score.to_string());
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
