//! `tally judge`: finds a [`Report`] for each solution, and hands it to a [`View`].

mod report;
mod check;
mod reason;
mod view;

use super::Status;
use crate::args;
use crate::explanation::{Explain, Observations};
use crate::limiter::Limiter;
use crate::problem::FULL_SCORE;
use crate::solution::{Diagnosis, Entry, Options, Solution};
use crate::suite::{self, ParsedCase};
use crate::terminal::progress;
use anyhow::Result;
use check::Check;
use indicatif::ProgressBar;
use report::{CaseReport, Failure, Report};
use view::{Event, View};

pub fn run<P: Explain>(args: &args::Judge) -> Result<Status> {
    let entries = Entry::list(&args.solution, &args.run.command, args.run.std.as_deref())?;
    let (limiter, out) = (Limiter::new()?, &mut anstream::stdout());
    let cases = match &args.cases {
        Some(folder) => suite::folder::load::<P>(folder, &limiter)?,
        None => suite::built_in::<P>(suite::FIXED_SEED, args.full)?,
    };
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
        let report = judge.report_on(entry, |event| view.follow(event, out))?;
        view.show(&report, out)?;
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
    /// Any step may take seconds, so `tell` hears of each as it ends.
    fn report_on(
        &self,
        entry: Entry,
        mut tell: impl FnMut(Event<'_>) -> Result<()>,
    ) -> Result<Report<'a>> {
        let name = entry.name();
        let solution = match Solution::prepare(entry, self.options, self.limiter)? {
            Ok(solution) => solution,
            Err(mut error) => {
                tell(Event::CompileFailed(&error))?;
                if let Some(advice) = error.look_for_advice(self.limiter)? {
                    tell(Event::AdviceFound(advice))?;
                }
                return Ok(Report::of_compile_error(name, error));
            }
        };

        if let Some(size) = solution.oversize() {
            let rows =
                Vec::from_iter(self.cases.iter().map(|it| CaseReport::oversize(&it.case, size)));
            rows.iter().try_for_each(|row| tell(Event::CaseRun(row)))?;
            let reason = size.over(self.options.memory_limit);
            tell(Event::Oversize(&reason))?;
            let check = self.checks.then(|| Check::run(&solution, &[])).transpose()?;
            return Ok(Report {
                solution: name,
                score: 0,
                cases: rows,
                compile_error: None,
                check,
                reason: Some(reason),
                note: None,
                next_score: None,
            });
        }
        let (rows, failure) = self.run_cases(&solution, &mut tell)?;
        let reason = match failure {
            Some(failure) => Some(self.diagnose(&solution, &failure, &mut tell)?),
            None => None,
        };
        let results = || self.cases.iter().zip(&rows).map(|(it, row)| (&it.case, row.passed()));
        let passed = Vec::from_iter(results().filter_map(|(case, passed)| passed.then_some(case)));
        let check = self.checks.then(|| Check::run(&solution, &passed)).transpose()?;
        let tiers = Vec::from_iter(results().map(|(case, passed)| (case.tier, passed)));
        let score = suite::score::<P>(&tiers);
        Ok(Report {
            solution: name,
            score,
            next_score: self.next_score(score),
            cases: rows,
            compile_error: None,
            reason: reason.or_else(|| check.as_ref().and_then(reason::of_check)),
            check,
            note: solution.note().filter(|_| score > 0),
        })
    }

    /// A row for each case, and the first failure.
    fn run_cases(
        &self,
        solution: &Solution<'_>,
        mut tell: impl FnMut(Event<'_>) -> Result<()>,
    ) -> Result<(Vec<CaseReport>, Option<Failure<'a>>)> {
        let cases = self.cases.len() as u64;
        let bar = if self.is_detailed { ProgressBar::hidden() } else { progress::bar(cases) };
        let (mut observations, mut rows, mut first_failed) =
            (Observations::new(), Vec::new(), None);
        for next @ ParsedCase { case, .. } in self.cases {
            let outcome = solution.judge(case)?;
            observations.record(next, &outcome);
            tell(Event::CaseRun(rows.push_mut(CaseReport::new(case, &outcome))))?;
            bar.inc(1);
            if !outcome.passed() {
                first_failed.get_or_insert((next, outcome));
            }
        }
        let failure = first_failed.map(|(failed, outcome)| Failure {
            case: &failed.case,
            stderr: solution.stderr(&outcome),
            explanation: observations.explain(failed, &outcome),
            outcome,
        });
        Ok((rows, failure))
    }

    /// Tells of a failure, and then of its diagnosis. Returns the two in one line.
    fn diagnose(
        &self,
        solution: &Solution<'_>,
        failure: &Failure<'_>,
        mut tell: impl FnMut(Event<'_>) -> Result<()>,
    ) -> Result<String> {
        tell(Event::Failed(failure))?;
        let diagnosis = if self.is_detailed {
            Diagnosis::of(solution, failure.case, &failure.outcome)?
        } else {
            Diagnosis::at_a_glance(solution, &failure.outcome)?
        };
        tell(Event::Diagnosed(&diagnosis))?;
        Ok(reason::of_failure(failure, &diagnosis))
    }

    /// What a higher score needs, if there is one.
    fn next_score(&self, score: u32) -> Option<String> {
        let has_a_case = |tier| self.cases.iter().any(|it| it.case.tier <= tier);
        let tier = P::PARTIAL_SCORES.iter().find(|&&(tier, _)| tier > score && has_a_case(tier));
        let up_to = tier.map(|&(_, size)| format!(" up to {}", P::describe_size(size)));
        (score < FULL_SCORE).then(|| {
            format!("A higher score needs every case{} to pass.", up_to.unwrap_or_default())
        })
    }
}
