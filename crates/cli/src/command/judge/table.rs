//! A class of solutions, with a row for each.

use super::report::Report;
use crate::solution::{CompileError, Entry};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Each row is written as soon as it is known.
pub struct Table {
    name_width: usize,
    cases: usize,
    /// All the sentences, which go under the table so that its rows stay narrow.
    reasons: Vec<String>,
}

impl Table {
    pub fn start(entries: &[Entry], cases: usize, out: &mut impl Write) -> io::Result<Self> {
        let widths = entries.iter().map(|entry| entry.name().to_string().width());
        let name_width = widths.fold("Solution".len(), usize::max);
        let table = Table { name_width, cases, reasons: Vec::new() };
        table.write_cells(["Solution", "Score", "Passed", "First failure"], out)?;
        Ok(table)
    }

    pub fn write_row(&mut self, report: &Report<'_>, out: &mut impl Write) -> io::Result<()> {
        let failed = report.cases.iter().find(|case| !case.passed());
        let failure = match failed {
            Some(case) => format!("{} on {}", case.verdict, case.name),
            None if report.compile_error.is_some() => CompileError::HEADING.to_string(),
            None => "none".to_string(),
        };
        let (name, score) = (report.solution.to_string(), report.score.to_string());
        // A fault that the checks found is the reason, if no case failed.
        let check = report.check.as_ref().filter(|it| failed.is_some() || it.reason().is_none());
        let check = check.filter(|_| report.passed() > 0).map(ToString::to_string);
        let warnings = report.warnings.iter().map(|it| format!("The compiler warns: {it}"));
        let lines =
            report.reason.iter().cloned().chain(check).chain(report.remarks()).chain(warnings);
        self.reasons.extend(lines.map(|line| format!("{name}: {line}")));
        let judged = self.cases - report.not_run.map_or(0, usize::from);
        let passed = format!("{} of {judged}", report.passed());
        self.write_cells([&name, &score, &passed, &failure], out)
    }

    pub fn write_reasons(&self, out: &mut impl Write) -> io::Result<()> {
        if self.reasons.is_empty() {
            return Ok(());
        }
        writeln!(out, "\n{}", self.reasons.join("\n"))
    }

    fn write_cells(&self, cells: [&str; 4], out: &mut impl Write) -> io::Result<()> {
        let [name, score, passed, failure] = cells;
        // A Chinese character is two columns wide.
        let padding = " ".repeat(self.name_width - name.width());
        writeln!(out, "{name}{padding}  {score:>5}  {passed:>10}  {failure}")
    }
}
