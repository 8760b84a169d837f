//! `tally judge`: finds a [`Report`] for each solution, and hands it to a [`View`].

mod report;
mod check;
mod reason;
mod view;

use super::Status;
use crate::args;
use crate::explanation::{Explain, Observations};
use crate::limiter::Limiter;
use crate::solution::{Diagnosis, Entry, Options, Solution};
use crate::suite::{self, ParsedCase};
use crate::terminal::progress;
use anyhow::Result;
use check::Check;
use report::{CaseReport, FirstFailure, Report, Stage};
use view::View;

pub fn run<P: Explain>(args: &args::Judge) -> Result<Status> {
    let entries = Entry::list(&args.solution, &args.run.command, args.run.std.as_deref())?;
    let cases = match &args.cases {
        Some(folder) => suite::folder::load::<P>(folder)?,
        None => suite::built_in::<P>(suite::FIXED_SEED, args.full)?,
    };
    let (limiter, out) = (Limiter::new()?, &mut anstream::stdout());
    let mut view = View::start(&entries, cases.len(), args.json, out)?;
    let judge = Judge {
        cases: &cases,
        options: &args.run.options(),
        limiter: &limiter,
        checks: args.check,
        is_detailed: view.is_detailed(),
    };

    let mut status = Status::Fine;
    for entry in entries {
        let report = judge.report_on(entry, |stage, report| view.show(stage, report, out))?;
        if !report.is_fine() {
            status = Status::SolutionFailed;
        }
    }
    view.finish(out)?;
    limiter.check()?;
    Ok(status)
}

/// What all the solutions are judged by.
struct Judge<'a, P: Explain> {
    cases: &'a [ParsedCase<P>],
    options: &'a Options,
    limiter: &'a Limiter,
    /// Whether the cases that pass are run again with the compiler's checks.
    checks: bool,
    /// Whether each case is shown, and the first failure is worth a diagnosis.
    is_detailed: bool,
}

impl<'a, P: Explain> Judge<'a, P> {
    /// Any stage may take seconds, so `show` gets the report so far after each.
    fn report_on(
        &self,
        entry: Entry,
        mut show: impl FnMut(Stage, &Report<'_>) -> Result<()>,
    ) -> Result<Report<'a>> {
        let mut report = Report::new(entry.name());
        match Solution::prepare(entry, self.options, self.limiter)? {
            Err(error) => {
                report.compile_error = Some(error);
                show(Stage::CompileFailed, &report)?;
                report
                    .compile_error
                    .iter_mut()
                    .try_for_each(|error| error.find_a_hint(self.limiter))?;
            }
            Ok(solution) => {
                self.run_cases(&solution, &mut report, &mut show)?;
                show(Stage::AllCasesRun, &report)?;
                if let Some(first) = &mut report.first_failure {
                    first.diagnosis = if self.is_detailed {
                        Diagnosis::of(&solution, first.case, &first.outcome)?
                    } else {
                        Diagnosis::at_a_glance(&solution, &first.outcome)?
                    };
                    show(Stage::Diagnosed, &report)?;
                }
                let rows = self.cases.iter().zip(&report.cases);
                let passed =
                    Vec::from_iter(rows.filter_map(|(it, row)| row.passed().then_some(&it.case)));
                report.check = self.checks.then(|| Check::run(&solution, &passed)).transpose()?;
            }
        }
        report.reason = reason::of(&report);
        show(Stage::Done, &report)?;
        Ok(report)
    }

    /// Fills in the verdicts, the score and the first failure.
    fn run_cases(
        &self,
        solution: &Solution<'_>,
        report: &mut Report<'a>,
        mut show: impl FnMut(Stage, &Report<'_>) -> Result<()>,
    ) -> Result<()> {
        let bar = (!self.is_detailed).then(|| progress::bar(self.cases.len() as u64));
        let (mut observations, mut tiers, mut first_failure) =
            (Observations::new(), Vec::new(), None);
        for next @ ParsedCase { case, .. } in self.cases {
            let outcome = solution.judge(case)?;
            observations.record(next, &outcome);
            tiers.push((case.tier, outcome.passed()));
            report.cases.push(CaseReport::new(case, &outcome));
            show(Stage::CaseRun, report)?;
            bar.iter().for_each(|bar| bar.inc(1));
            if !outcome.passed() {
                first_failure.get_or_insert((next, outcome));
            }
        }
        report.score = suite::score::<P>(&tiers);
        if let Some((failed, outcome)) = first_failure {
            report.first_failure = Some(FirstFailure {
                case: &failed.case,
                stderr: solution.stderr(&outcome),
                explanation: observations.explain(failed, &outcome),
                diagnosis: Diagnosis::default(),
                outcome,
            });
        }
        Ok(())
    }
}
