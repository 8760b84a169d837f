//! The three ways to show a report.

mod detail;
mod table;

use super::report::{Report, Stage};
use crate::solution::Entry;
use anyhow::Result;
use std::io::Write;
use table::Table;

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

    pub fn show(&mut self, stage: Stage, report: &Report<'_>, out: &mut impl Write) -> Result<()> {
        match (self, stage) {
            (View::Detail, _) => detail::show(stage, report, out)?,
            (View::Table(table), Stage::Done) => table.write_row(report, out)?,
            (View::Json, Stage::Done) => writeln!(out, "{}", serde_json::to_string(report)?)?,
            _ => {}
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
