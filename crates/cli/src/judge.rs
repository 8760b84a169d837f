//! `tally judge`.

use crate::problem::Problem;
use crate::solution::Solution;
use crate::verdict::Verdict;
use crate::{Status, args, cases, excerpt};
use anyhow::Result;
use std::io::Write;

pub fn run<P: Problem>(args: &args::Judge) -> Result<Status> {
    let cases = match &args.cases {
        Some(folder) => cases::from_folder(folder, P::TIME_LIMIT)?,
        None => cases::built_in::<P>(args.full)?,
    };
    let out = &mut anstream::stdout();
    let Some(solution) = Solution::prepare(&args.solution, &args.limits, out)? else {
        return Ok(Status::SolutionFailed);
    };

    let (mut passed, mut first_failure) = (0, None);
    for case in &cases {
        let outcome = solution.attempt(case, &args.limits)?;
        let name = excerpt::one_line(case.name.as_bytes());
        let milliseconds = outcome.run.usage.cpu.as_millis();
        let megabytes = outcome.run.usage.memory as f64 / f64::from(1 << 20);
        writeln!(out, "{:3} {milliseconds:6} ms {megabytes:7.1} MB  {name}", outcome.verdict)?;
        if outcome.verdict == Verdict::Accepted {
            passed += 1;
        } else {
            first_failure.get_or_insert((name, case, outcome));
        }
    }

    if let Some((name, case, outcome)) = &first_failure {
        writeln!(out, "\nFirst failure: {} on {name} ({})", outcome.verdict, outcome.reason)?;
        outcome.explain(case, out)?;
    }
    writeln!(out, "\nAccepted on {passed} of {} cases.", cases.len())?;
    Ok(first_failure.map_or(Status::Fine, |_| Status::SolutionFailed))
}
