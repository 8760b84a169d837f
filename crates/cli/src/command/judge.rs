//! `tally judge`: finds a [`Report`] for each solution, and shows it in detail, as a row or as JSON.

mod report;
mod check;
mod reason;
mod detail;
mod table;

use super::{Status, prepare, printer};
use crate::args;
use crate::explanation::{Explain, Observations};
use crate::limiter::Limiter;
use crate::problem::FULL_SCORE;
use crate::solution::{Diagnosis, Entry, FailedRun, Finding, Options, Outcome, Solution, Trials};
use crate::suite::{self, ParsedCase, Tidied};
use crate::terminal::progress;
use anyhow::Result;
use check::Check;
use report::{CaseReport, Report, at_a_limit};
use std::io::{self, Write};
use std::iter;
use table::Table;

/// A case that hits a limit is slow to wait for. After so many, a settled score ends a built-in suite.
const ENOUGH_AT_A_LIMIT: usize = 10;

pub fn run<P: Explain>(args: &args::Judge) -> Result<Status> {
    let entries = Entry::list(&args.solution, &args.run.command, args.run.std.as_deref())?;
    let (limiter, out) = (&Limiter::new()?, &mut anstream::stdout());
    let cases = &match &args.cases {
        Some(folder) => suite::folder::load::<P>(folder, limiter)?,
        None => suite::built_in::<P>(suite::FIXED_SEED, args.full)?,
    };
    let is_detailed = args.solution.len() <= 1 && !args.json;
    let judge = Judge { args, cases, options: &args.run.options(), limiter, is_detailed };
    let table = (!is_detailed && !args.json).then(|| Table::start(&entries, cases.len(), out));
    let (mut table, mut status) = (table.transpose()?, Status::Fine);
    let judged = entries.into_iter().try_for_each(|entry| -> Result<()> {
        let report = match is_detailed {
            true => judge.report_on(entry, out)?,
            false => judge.report_on(entry, &mut io::sink())?,
        };
        match &mut table {
            Some(table) => table.write_row(&report, out)?,
            None if args.json => writeln!(out, "{}", serde_json::to_string(&report)?)?,
            None => detail::write_summary(&report, judge.next_score(report.score), out)?,
        }
        if !report.is_fine() {
            status = Status::SolutionFailed;
        }
        Ok(())
    });
    // After Ctrl-C or an error too, since a row may read as a clean 100 without its lines.
    let written = table.map_or(Ok(()), |table| table.write_reasons(out));
    judged?;
    written?;
    limiter.check()?;
    Ok(status)
}

/// What all the solutions are judged by.
struct Judge<'a, P: Explain> {
    args: &'a args::Judge,
    cases: &'a [ParsedCase<P>],
    options: &'a Options,
    limiter: &'a Limiter,
    /// Whether each step is seen, and the first failure is worth another build.
    is_detailed: bool,
}

/// Why a solution fails.
struct Cause {
    /// The gist, in one line.
    reason: String,
    faults: Vec<Finding>,
}

impl<'a, P: Explain> Judge<'a, P> {
    /// Any step may take seconds, so each is written to `out` as it ends.
    fn report_on(&self, entry: Entry, out: &mut impl Write) -> Result<Report<'a>> {
        let name = entry.name();
        let solution = match prepare(entry, self.options, self.limiter, out)? {
            Ok(solution) => solution,
            Err(error) => return Ok(Report::of_compile_error(name, error)),
        };
        let (cases, failure) = self.run_cases(&solution, out)?;
        let (reason, faults) = failure.map(|it| (Some(it.reason), it.faults)).unwrap_or_default();
        let results = self.cases.iter().zip(&cases);
        let passed =
            Vec::from_iter(results.filter(|(_, row)| row.passed()).map(|(it, _)| &it.case));
        let checked = self.args.check.then(|| Check::run(&solution, &passed));
        let (check, warnings) = checked.transpose()?.unzip();
        let mut warnings = warnings.unwrap_or_default();
        warnings.retain(|warning| !faults.iter().any(|fault| fault.shows(warning)));
        let [score, _] = self.possible_scores(&cases);
        let reason = reason.or_else(|| check.as_ref().and_then(Check::reason));
        Ok(Report {
            solution: name,
            score,
            not_run: (self.cases.len() - cases.len()).try_into().ok(),
            cases,
            compile_error: None,
            check,
            warnings,
            reason,
            note: solution.note().filter(|_| score > 0),
        })
    }

    /// A row for each case that is judged, and what was found of the first failure.
    fn run_cases(
        &self,
        solution: &Solution<'_>,
        out: &mut impl Write,
    ) -> Result<(Vec<CaseReport>, Option<Cause>)> {
        if let Some(size) = solution.oversize() {
            let reason = size.over(self.options.memory_limit);
            printer::oversize(out, &reason)?;
            let rows = self.cases.iter().map(|it| CaseReport::oversize(&it.case, size));
            return Ok((rows.collect(), Some(Cause { reason, faults: Vec::new() })));
        }
        let bar = (!self.is_detailed).then(|| progress::bar(self.cases.len() as u64));
        let (mut observations, mut rows, mut failure) = (Observations::new(), Vec::new(), None);
        for next in self.cases {
            let outcome = solution.judge(&next.case)?;
            observations.record(next, &outcome);
            detail::write_row(rows.push_mut(CaseReport::new(&next.case, &outcome)), &outcome, out)?;
            bar.iter().for_each(|bar| bar.inc(1));
            if !outcome.passed() {
                failure.get_or_insert((next, outcome));
            }
            if self.may_stop_after(&rows) {
                break;
            }
        }
        let Some((failed, outcome)) = failure else { return Ok((rows, None)) };
        Ok((rows, Some(self.diagnose(solution, failed, &outcome, &observations, out)?)))
    }

    fn may_stop_after(&self, rows: &[CaseReport]) -> bool {
        self.args.cases.is_none()
            && at_a_limit(rows) >= ENOUGH_AT_A_LIMIT
            && matches!(self.possible_scores(rows), [least, most] if least == most)
    }

    /// The score if the cases that have no row yet all fail, and if they all pass.
    fn possible_scores(&self, rows: &[CaseReport]) -> [u32; 2] {
        [false, true].map(|the_rest_pass| {
            let passes = rows.iter().map(CaseReport::passed).chain(iter::repeat(the_rest_pass));
            suite::score::<P>(&Vec::from_iter(self.cases.iter().map(|it| &it.case).zip(passes)))
        })
    }

    /// Writes all about a failure.
    fn diagnose(
        &self,
        solution: &Solution<'_>,
        failed: &ParsedCase<P>,
        outcome: &Outcome,
        observations: &Observations<P>,
        out: &mut impl Write,
    ) -> Result<Cause> {
        let (case, verdict, stderr) = (&failed.case, outcome.verdict, solution.stderr(outcome));
        let failure = FailedRun { solution, case, outcome };
        writeln!(out, "\nFirst failure: {verdict} on {} ({})", case.name, outcome.reason())?;
        printer::comparison(out, case, outcome.output(), &stderr)?;
        let trials = &Trials::of(failure, Tidied::of(failed)?, observations.habits.reading)?;
        let explanation = observations.explain(failed, outcome, trials);
        printer::explanation(out, &explanation)?;
        let mut diagnosis = Diagnosis::of(failure, trials, self.is_detailed)?;
        if self.args.check {
            // `--check` goes on to show all that are not on a fault's line.
            diagnosis.warnings.clear();
        }
        printer::diagnosis(out, verdict, trials, &diagnosis)?;
        let reason = reason::of_failure(failure, &stderr, trials, &explanation, &diagnosis);
        Ok(Cause { reason, faults: diagnosis.faults })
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
