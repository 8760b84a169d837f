//! The three ways to show a report.

mod detail;
mod table;

use super::report::{CaseReport, Failure, Report};
use crate::solution::{CompileError, Diagnosis, Entry};
use anyhow::Result;
use std::io::Write;
use table::Table;

/// A step on the way to a report.
pub enum Event<'a> {
    CompileFailed(&'a CompileError),
    /// Advice on that, which took further builds to find.
    AdviceFound(&'a str),
    /// Why it was not run.
    Oversize(&'a str),
    CaseRun(&'a CaseReport),
    /// The first failure, once all the cases have run.
    Failed(&'a Failure<'a>),
    Diagnosed(&'a Diagnosis),
}

pub enum View {
    Detail,
    Table(Table),
    Json,
}

impl View {
    pub fn start(
        entries: &[Entry],
        cases: usize,
        json: bool,
        out: &mut impl Write,
    ) -> Result<Self> {
        Ok(match entries {
            _ if json => View::Json,
            [_] => View::Detail,
            _ => View::Table(Table::start(entries, cases, out)?),
        })
    }

    pub fn is_detailed(&self) -> bool {
        matches!(self, View::Detail)
    }

    /// Only the detailed view shows anything before the report is whole.
    pub fn follow(&self, event: Event<'_>, out: &mut impl Write) -> Result<()> {
        if self.is_detailed() { detail::follow(event, out) } else { Ok(()) }
    }

    pub fn show(&mut self, report: &Report<'_>, out: &mut impl Write) -> Result<()> {
        match self {
            View::Detail => detail::write_summary(report, out)?,
            View::Table(table) => table.write_row(report, out)?,
            View::Json => writeln!(out, "{}", serde_json::to_string(report)?)?,
        }
        Ok(())
    }

    /// Writes what follows the last report.
    pub fn finish(self, out: &mut impl Write) -> Result<()> {
        if let View::Table(table) = self {
            table.write_reasons(out)?;
        }
        Ok(())
    }
}
