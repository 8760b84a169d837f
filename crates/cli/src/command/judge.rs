//! `tally judge`.

mod check;
mod report;

use super::Status;
use super::explanation::{self, Trials};
use crate::args;
use crate::limiter::{Breach, Limiter};
use crate::problem::{FULL_SCORE, Problem};
use crate::solution::{Entry, Outcome, Solution};
use crate::suite::{self, Case};
use crate::terminal::progress;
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
    let is_detailed = table.is_none() && !args.json;

    let mut status = Status::Fine;
    for entry in entries {
        let mut report = Report::new(entry.name());
        match Solution::prepare(entry, &args.run, &limiter)? {
            Ok(solution) => {
                let hearing = Hearing { solution, cases: &cases, check: args.check };
                if is_detailed {
                    hearing.in_detail::<P>(&mut report, out)?;
                } else {
                    hearing.in_brief::<P>(&mut report)?;
                }
            }
            Err(error) if is_detailed => error.write(&limiter, out)?,
            Err(mut error) => {
                error.look_further(&limiter)?;
                report.compile_error = Some(error);
            }
        }
        if let Some(table) = &table {
            table.write_row(&report, out)?;
        } else if args.json {
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
        }
        if !report.is_fine() {
            status = Status::SolutionFailed;
        }
    }
    limiter.check()?;
    Ok(status)
}

/// One solution before all the cases.
struct Hearing<'a> {
    solution: Solution<'a>,
    cases: &'a [Case],
    check: bool,
}

impl Hearing<'_> {
    /// Fills in the report, and shows only its progress.
    fn in_brief<P: Problem>(&self, report: &mut Report) -> Result<()> {
        let bar = progress::bar(self.cases.len() as u64);
        for case in self.cases {
            report.cases.push(CaseReport::new(case, &self.solution.judge(case)?));
            bar.inc(1);
        }
        self.conclude::<P>(report, &mut io::sink())
    }

    /// A line for each case as it ends, then all about the first failure.
    fn in_detail<P: Problem>(&self, report: &mut Report, out: &mut impl Write) -> Result<()> {
        let (mut trials, mut first_failure) = (Trials::default(), None);
        for case in self.cases {
            let outcome = trials.attempt(&self.solution, case)?;
            write_row(report.cases.push_mut(CaseReport::new(case, &outcome)), &outcome, out)?;
            if !outcome.passed() {
                first_failure.get_or_insert((case, outcome));
            }
        }
        if let Some((case, outcome)) = first_failure {
            let Outcome { verdict, reason, .. } = &outcome;
            writeln!(out, "\nFirst failure: {verdict} on {} ({reason})", case.name)?;
            self.solution.show(case, &outcome, out)?;
            if let Some(text) = trials.explain::<P>(case, &outcome) {
                explanation::write(&text, out)?;
            }
            self.solution.diagnose(case, &outcome, out)?;
        }
        self.conclude::<P>(report, out)?;
        if let Some(doubt) = report.doubt() {
            writeln!(out, "\n{doubt}")?;
        }
        writeln!(out, "\nScore: {} of {FULL_SCORE}.", report.score)?;
        Ok(writeln!(out, "Accepted on {} of {} cases.", report.passed(), self.cases.len())?)
    }

    /// Scores the verdicts, and runs the checks if they were asked for.
    fn conclude<P: Problem>(&self, report: &mut Report, out: &mut impl Write) -> Result<()> {
        let results = || self.cases.iter().zip(report.cases.iter().map(CaseReport::passed));
        let tiers: Vec<_> = results().map(|(case, passed)| (case.tier, passed)).collect();
        let passed: Vec<_> =
            results().filter_map(|(case, passed)| passed.then_some(case)).collect();
        report.score = suite::score::<P>(&tiers);
        report.check = self.check.then(|| check::run(&self.solution, &passed, out)).transpose()?;
        Ok(())
    }
}

fn write_row(row: &CaseReport, outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let CaseReport { name, verdict, cpu_ms, memory_mb, .. } = row;
    write!(out, "{verdict:3} {cpu_ms:6} ms {memory_mb:7.1} MB  {name}")?;
    // Here the CPU time alone would look as if it were within the limit.
    if matches!(outcome.run.breach, Some(Breach::WallTime | Breach::Starved)) {
        write!(out, " ({})", outcome.reason)?;
    }
    writeln!(out)
}
