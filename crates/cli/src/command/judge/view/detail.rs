//! One solution: a line for each case as it ends, then all about the first failure.

use super::Event;
use crate::command::judge::check::Check;
use crate::command::judge::report::{CaseReport, Failure, Report};
use crate::command::printer;
use crate::problem::FULL_SCORE;
use crate::terminal::excerpt;
use anyhow::Result;
use std::io::{self, Write};

pub fn follow(event: Event<'_>, out: &mut impl Write) -> Result<()> {
    match event {
        Event::CompileFailed(error) => printer::compile_error(out, error)?,
        Event::AdviceFound(advice) => printer::late_advice(out, advice)?,
        Event::Oversize(reason) => {
            writeln!(out)?;
            printer::oversize(out, reason)?
        }
        Event::CaseRun(row) => write_row(row, out)?,
        Event::Failed(failure) => write_failure(failure, out)?,
        Event::Diagnosed(diagnosis) => printer::diagnosis(out, diagnosis)?,
    }
    Ok(())
}

fn write_row(row: &CaseReport, out: &mut impl Write) -> io::Result<()> {
    let CaseReport { name, verdict, cpu_ms, memory_mb, wall_clock, .. } = row;
    write!(out, "{verdict:3} {cpu_ms:6} ms {memory_mb:7.1} MB  {name}")?;
    match wall_clock {
        Some(reason) => writeln!(out, " ({reason})"),
        None => writeln!(out),
    }
}

fn write_failure(failure: &Failure<'_>, out: &mut impl Write) -> Result<()> {
    let Failure { case, outcome, stderr, explanation } = failure;
    writeln!(out, "\nFirst failure: {} on {} ({})", outcome.verdict, case.name, outcome.reason)?;
    printer::comparison(out, case, outcome.output(), stderr)?;
    if let Some(explanation) = explanation {
        printer::explanation(out, explanation)?;
    }
    Ok(())
}

pub fn write_summary(report: &Report<'_>, out: &mut impl Write) -> Result<()> {
    if report.compile_error.is_some() {
        return Ok(());
    }
    match &report.check {
        Some(Check::Fault { case, fault }) => {
            writeln!(out, "\nThe checks found a fault on {}, although it passed.", case.name)?;
            excerpt::write(out, "Input", case.input()?)?;
            printer::finding(out, "Fault", fault)?;
        }
        Some(check) => writeln!(out, "\n{check}")?,
        None => {}
    }
    for remark in report.doubt().iter().chain(&report.note) {
        writeln!(out, "\n{remark}")?;
    }
    // A score of 0 needs no explaining where nothing passed.
    if let Some(next_score) = &report.next_score
        && report.passed() > 0
    {
        writeln!(out, "\n{next_score}")?;
    }
    // Scripts read these two lines, so they stay last.
    writeln!(out, "\nScore: {} of {FULL_SCORE}.", report.score)?;
    Ok(writeln!(out, "Accepted on {} of {} cases.", report.passed(), report.cases.len())?)
}
