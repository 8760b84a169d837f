//! One solution: a line for each case as it ends, then all about the first failure.

use crate::command::judge::check::Check;
use crate::command::judge::report::{CaseReport, FirstFailure, Report, Stage};
use crate::command::printer;
use crate::problem::FULL_SCORE;
use crate::terminal::excerpt;
use anyhow::Result;
use std::io::{self, Write};

/// Writes what this stage has added to the report.
pub fn show(stage: Stage, report: &Report<'_>, out: &mut impl Write) -> Result<()> {
    match (stage, &report.compile_error, &report.first_failure) {
        (Stage::CompileFailed, Some(error), _) => printer::compile_error(out, error)?,
        (Stage::Done, Some(error), _) => printer::hint(out, error)?,
        (Stage::CaseRun, ..) => report.cases.last().map_or(Ok(()), |row| write_row(row, out))?,
        (Stage::AllCasesRun, _, Some(failure)) => write_failure(failure, out)?,
        (Stage::Diagnosed, _, Some(failure)) => printer::diagnosis(out, &failure.diagnosis)?,
        (Stage::Done, ..) => write_summary(report, out)?,
        _ => {}
    }
    Ok(())
}

fn write_row(row: &CaseReport, out: &mut impl Write) -> io::Result<()> {
    let CaseReport { name, verdict, cpu_ms, memory_mb, wall_clock, .. } = row;
    write!(out, "{verdict:3} {cpu_ms:6} ms {memory_mb:7.1} MB  {name}")?;
    wall_clock.iter().try_for_each(|reason| write!(out, " ({reason})"))?;
    writeln!(out)
}

fn write_failure(failure: &FirstFailure<'_>, out: &mut impl Write) -> Result<()> {
    let FirstFailure { case, outcome, stderr, explanation, .. } = failure;
    writeln!(out, "\nFirst failure: {} on {} ({})", outcome.verdict, case.name, outcome.reason)?;
    printer::comparison(out, case, outcome.output(), stderr)?;
    Ok(explanation.iter().try_for_each(|explanation| printer::explanation(out, explanation))?)
}

fn write_summary(report: &Report<'_>, out: &mut impl Write) -> Result<()> {
    match &report.check {
        Some(Check::Fault { case, fault }) => {
            writeln!(out, "\nThe checks found a fault on {}, although it passed.", case.name)?;
            excerpt::write(out, "Input", case.input()?)?;
            printer::finding(out, "Fault", fault)?;
        }
        Some(check) => writeln!(out, "\n{check}")?,
        None => {}
    }
    if let Some(doubt) = report.doubt() {
        writeln!(out, "\n{doubt}")?;
    }
    writeln!(out, "\nScore: {} of {FULL_SCORE}.", report.score)?;
    Ok(writeln!(out, "Accepted on {} of {} cases.", report.passed(), report.cases.len())?)
}
