//! `tally stress`: searches for a failure, shrinks it, and reports it.

mod search;
mod inputs;
mod shrink;
mod report;
mod save;

use super::{Status, prepare, printer};
use crate::args;
use crate::explanation::{Explain, Explanation, two_answers};
use crate::limiter::Limiter;
use crate::solution::{Diagnosis, Entry, FailedRun, Reading, Solution, Trials};
use crate::suite::ParsedCase;
use anyhow::Result;
use inputs::Inputs;
use search::{Search, Shrunk};
use shrink::{Ending, Failure};
use std::io::Write;

pub fn run<P: Explain>(args: &args::Stress) -> Result<Status> {
    let (paths, standard) = (args.solution.as_slice(), args.run.std.as_deref());
    let entry = Entry::list(paths, &args.run.command, standard)?.remove(0);
    save::check(args)?;
    let (limiter, options, out) = (Limiter::new()?, args.run.options(), &mut anstream::stdout());
    let Ok(solution) = prepare(entry, &options, &limiter, out)? else {
        return Ok(Status::SolutionFailed);
    };
    if let Some(size) = solution.oversize() {
        printer::oversize(out, &size.over(options.memory_limit))?;
        return Ok(Status::SolutionFailed);
    }

    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let mut inputs = Inputs::<P>::new(seed, args.runs);
    let mut search = Search::new(&solution, &limiter, args.max_time);
    let Some(shrunk) = search.run(&mut inputs)? else {
        report::write_no_failure(&inputs, search.runs(), seed, out)?;
        solution.note().map_or(Ok(()), |note| writeln!(out, "{note}"))?;
        return Ok(Status::Fine);
    };

    // No error below may lose the failure, so each step is taken before any error is returned.
    let shown = show(&shrunk, &mut search, &solution, out);
    // Only after the last run, since the solution may read a file of that name.
    let path = args.save.as_deref();
    let saved = path.map_or(Ok(()), |path| save::write(path, args.force, &shrunk.failure.input));
    let new_seed = args.seed.is_none().then_some(seed);
    let closed = report::write_footer(path.filter(|_| saved.is_ok()), new_seed, out);
    limiter.check()?;
    shrunk.ending.and(shown).and(closed).and(saved).map(|()| Status::SolutionFailed)
}

/// Shows the failure at once, and then what further runs find out about it.
fn show<P: Explain>(
    shrunk: &Shrunk<P>,
    search: &mut Search<'_, P>,
    solution: &Solution<'_>,
    out: &mut impl Write,
) -> Result<()> {
    let Failure { input, outcome } = &shrunk.failure;
    let parsed = &ParsedCase::of("", input);
    let failure = FailedRun { solution, case: &parsed.case, outcome };
    report::write_headline(shrunk, out)?;
    printer::comparison(out, &parsed.case, outcome.output(), &solution.stderr(outcome))?;
    let picture = &P::short_picture(&input.parsed()).unwrap_or_default();
    // After an interruption nothing more may be run.
    let Ok(ending) = shrunk.ending else { return Ok(write!(out, "{picture}")?) };
    let trials = &Trials::of(failure, None, search.observations.habits.reading)?;
    // Other inputs, and a picture, show nothing of a solution that does not get them.
    let explanation = if trials.reading == Reading::No {
        search.observations.explain(parsed, outcome, trials)
    } else if ending == Ending::DoesNotRepeat {
        write!(out, "{picture}")?;
        // It has passed too. Such answers show no more than that, although the checks may find why.
        two_answers(outcome.output(), parsed.case.answer.as_bytes()).unwrap_or_default()
    } else {
        write!(out, "{picture}")?;
        search.run_the_suite(outcome.verdict)?;
        Explanation { picture: None, ..search.observations.explain(parsed, outcome, trials) }
    };
    printer::explanation(out, &explanation)?;
    let diagnosis = Diagnosis::of(failure, trials, true)?;
    Ok(printer::diagnosis(out, outcome.verdict, trials, &diagnosis)?)
}
