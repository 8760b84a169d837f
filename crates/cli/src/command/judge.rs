//! `tally judge`.

mod report;

use super::Status;
use crate::args;
use crate::limiter::{Breach, Limiter};
use crate::problem::{FULL_SCORE, Problem};
use crate::solution::{Entry, Outcome, Solution};
use crate::suite::{self, Case};
use crate::terminal::{excerpt, progress};
use anyhow::Result;
use report::{CaseReport, Report, Table};
use std::io::{self, Write};

pub fn run<P: Problem>(args: &args::Judge) -> Result<Status> {
    let entries = Entry::list(&args.solution, &args.run)?;
    let cases = match &args.cases {
        Some(folder) => suite::folder::load::<P>(folder)?,
        None => suite::built_in::<P>(suite::FIXED_SEED, args.full)?,
    };
    let (limiter, out) = (Limiter::new()?, &mut anstream::stdout());
    let table = (entries.len() > 1 && !args.json)
        .then(|| Table::start(&entries, cases.len(), out))
        .transpose()?;

    let mut status = Status::Fine;
    for entry in entries {
        let mut report = Report::new(entry.name());
        let prepared = Solution::prepare(entry, &args.run, &limiter)?;
        let is_detailed = table.is_none() && !args.json;
        match prepared {
            Ok(solution) if is_detailed => in_detail::<P>(&solution, &cases, &mut report, out)?,
            Ok(solution) => {
                let bar = progress::bar(cases.len() as u64);
                attempt_all::<P>(&solution, &cases, &mut report, |_, _| {
                    bar.inc(1);
                    Ok(())
                })?;
            }
            Err(error) if is_detailed => error.write(out)?,
            Err(error) => report.compile_error = Some(error),
        }
        if let Some(table) = &table {
            table.write_row(&report, out)?;
        } else if args.json {
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
        }
        if report.score < FULL_SCORE {
            status = Status::SolutionFailed;
        }
    }
    Ok(status)
}

/// Fills in the report, and returns the first failure.
fn attempt_all<'a, P: Problem>(
    solution: &Solution<'_>,
    cases: &'a [Case],
    report: &mut Report,
    mut show: impl FnMut(&CaseReport, &Outcome) -> io::Result<()>,
) -> Result<Option<(&'a Case, Outcome)>> {
    let (mut results, mut first_failure) = (Vec::new(), None);
    for case in cases {
        let outcome = solution.attempt(case)?;
        let row = CaseReport::new(case, &outcome);
        show(&row, &outcome)?;
        report.cases.push(row);
        results.push((case.tier, outcome.passed()));
        if !outcome.passed() {
            first_failure.get_or_insert((case, outcome));
        }
    }
    report.score = suite::score::<P>(&results);
    Ok(first_failure)
}

/// A line for each case as it ends, then all about the first failure.
fn in_detail<P: Problem>(
    solution: &Solution<'_>,
    cases: &[Case],
    report: &mut Report,
    out: &mut impl Write,
) -> Result<()> {
    let show = |CaseReport { name, verdict, cpu_ms, memory_mb }: &CaseReport, outcome: &Outcome| {
        write!(
            out,
            "{verdict:3} {cpu_ms:6} ms {memory_mb:7.1} MB  {}",
            excerpt::one_line(name.as_bytes())
        )?;
        // Here the CPU time alone would look as if it were within the limit.
        if outcome.run.breach == Some(Breach::WallTime) {
            write!(out, " ({})", outcome.reason)?;
        }
        writeln!(out)
    };
    if let Some((case, outcome)) = attempt_all::<P>(solution, cases, report, show)? {
        let name = excerpt::one_line(case.name.as_bytes());
        writeln!(out, "\nFirst failure: {} on {name} ({})", outcome.verdict, outcome.reason)?;
        outcome.explain(case, out)?;
        solution.diagnose(case, &outcome, out)?;
    }
    writeln!(out, "\nScore: {} of {FULL_SCORE}.", report.score)?;
    Ok(writeln!(out, "Accepted on {} of {} cases.", report.passed(), cases.len())?)
}
