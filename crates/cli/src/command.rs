//! One module for each of `tally`'s commands.

pub mod judge;
pub mod stress;
pub mod solve;
pub mod cases;
pub mod census;
mod printer;

use crate::limiter::Limiter;
use crate::solution::{CompileError, Entry, Options, Solution};
use crate::terminal::excerpt;
use anyhow::Result;
use std::io::Write;

/// How a command ended, if it could be carried out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Fine = 0,
    SolutionFailed = 1,
}

/// Builds a solution. A compile error is written at once, and advice on it when that is found.
fn prepare<'a>(
    entry: Entry,
    options: &'a Options,
    limiter: &'a Limiter,
    out: &mut impl Write,
) -> Result<Result<Solution<'a>, CompileError>> {
    let mut prepared = Solution::prepare(entry, options, limiter)?;
    if let Err(error) = &mut prepared {
        writeln!(out, "{error}")?;
        excerpt::write_lines(out, &excerpt::untabbed(&error.output))?;
        if let Some(advice) = error.look_for_advice(options, limiter)? {
            writeln!(out, "Hint: {advice}")?;
        }
    }
    Ok(prepared)
}
