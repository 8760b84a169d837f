//! What only a solution that is judged alone gets: a line for each case, and a summary.

use super::check::Check;
use super::report::{CaseReport, Report};
use crate::command::printer;
use crate::limiter::Breach;
use crate::problem::FULL_SCORE;
use crate::solution::Outcome;
use crate::terminal::excerpt;
use anyhow::Result;
use std::io::{self, Write};
use std::slice;

pub fn write_row(row: &CaseReport, outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let CaseReport { name, verdict, cpu_ms, memory_mb, .. } = row;
    write!(out, "{verdict:3} {cpu_ms:6} ms {memory_mb:7.1} MB  {name}")?;
    match outcome.execution.breach {
        // Its CPU time is within the limit, so the verdict needs a word.
        Some(Breach::WallTime | Breach::Starved) => writeln!(out, " ({})", outcome.reason()),
        _ => writeln!(out),
    }
}

pub fn write_summary(
    report: &Report<'_>,
    next_score: Option<String>,
    out: &mut impl Write,
) -> Result<()> {
    if report.compile_error.is_some() {
        return Ok(());
    }
    match &report.check {
        Some(Check::Fault { case, fault }) => {
            writeln!(out, "\nThe checks found a fault on {}, although it passed.", case.name)?;
            excerpt::write(out, "Input", case.input()?)?;
            printer::findings(out, "Fault", slice::from_ref(fault))?;
        }
        Some(check) => writeln!(out, "\n{check}")?,
        None => {}
    }
    printer::findings(out, "The compiler warns", &report.warnings)?;
    for remark in report.remarks() {
        writeln!(out, "\n{remark}")?;
    }
    // A score of 0 needs no explaining where nothing passed.
    if let Some(next_score) = next_score
        && report.passed() > 0
    {
        writeln!(out, "\n{next_score}")?;
    }
    // Scripts read these two lines, so they stay last.
    writeln!(out, "\nScore: {} of {FULL_SCORE}.", report.score)?;
    Ok(writeln!(out, "Accepted on {} of {} cases.", report.passed(), report.cases.len())?)
}
