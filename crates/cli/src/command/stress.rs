//! `tally stress`.

mod inputs;
mod shrink;
mod save;

use super::Status;
use super::explanation::{self, Trials};
use crate::args;
use crate::limiter::Limiter;
use crate::problem::{Problem, Rng};
use crate::solution::{Entry, Solution, Verdict};
use crate::suite::{Case, FIXED_SEED};
use crate::terminal::{name, progress, quoting};
use anyhow::Result;
use inputs::{Inputs, SeenInputs};
use rand::SeedableRng;
use shrink::{Ending, Failure, shrink};
use std::env;
use std::ffi::OsString;
use std::io::Write;

/// A longer picture would bury the failure. Dice always fit, as do towers up to width 8.
const MOST_PICTURE_LINES: usize = 40;

/// The smallest cases of the built-in suite that an explanation has to fit too.
const CROSS_CHECKS: usize = 14;

pub fn run<P: Problem>(args: &args::Stress) -> Result<Status> {
    let entry = Entry::list(args.solution.as_slice(), &args.run)?.remove(0);
    save::check::<P>(args)?;
    let (limiter, out) = (Limiter::new()?, &mut anstream::stdout());
    let solution = match Solution::prepare(entry, &args.run, &limiter)? {
        Ok(solution) => solution,
        Err(error) => return error.write(&limiter, out).map(|()| Status::SolutionFailed),
    };
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let counter = progress::counter("Searching");
    let mut trials = Trials::default();
    let mut attempt = |input: &P| -> Result<_> {
        counter.inc(1);
        let case = Case::of("", input);
        Ok(trials.record(&case, solution.judge_with_margin(&case)?))
    };
    let start_timer = || {
        let (limiter, deadline) = (&limiter, limiter.clock() + args.max_time);
        move || limiter.clock() > deadline
    };

    let (mut inputs, mut tried) = (Inputs::<P>::new(seed, args.runs), SeenInputs::default());
    let is_late = start_timer();
    let mut failure = loop {
        let runs = tried.len();
        let input = if runs > 0 && is_late() { None } else { inputs.next(&mut tried) };
        let Some(input) = input else {
            counter.finish_and_clear();
            write_no_failure(&inputs, runs, seed, out)?;
            return Ok(Status::Fine);
        };
        let outcome = attempt(&input)?;
        if !outcome.passed() {
            break Failure { input, outcome };
        }
    };

    let run = tried.len();
    counter.set_message("Shrinking");
    let ending = shrink(&mut failure, &mut tried, start_timer(), attempt);
    counter.finish_and_clear();
    // Saved first, so that a closed pipe does not lose it, but a bad path does not hide the report.
    let saved =
        args.save.as_ref().map(|path| save::write(path, &failure.input).map(|()| path)).transpose();
    let mut report = || -> Result<()> {
        let case = Case::of("", &failure.input);
        write_headline(&failure, run, &ending, out)?;
        solution.show(&case, &failure.outcome, out)?;
        let picture = short_picture(&failure.input);
        out.write_all(picture.as_bytes())?;
        let mut diagnose = || {
            if let Some(text) = cross_checked(&solution, &failure, &mut trials, &mut tried)? {
                explanation::write(&text.replace(&picture, ""), out)?;
            }
            solution.diagnose(&case, &failure.outcome, out)
        };
        let diagnosed = if ending.is_ok() { diagnose() } else { Ok(()) };
        if let Ok(Some(path)) = &saved {
            writeln!(out, "Saved the input to {}", name(path))?;
        }
        writeln!(out, "Repeat with:\n    {}", repeat_command(args.seed.is_none().then_some(seed)))?;
        diagnosed
    };
    let reported = report();
    limiter.check()?;
    ending.and(reported).and(saved).map(|_| Status::SolutionFailed)
}

fn write_no_failure<P: Problem>(
    inputs: &Inputs<P>,
    runs: usize,
    seed: u64,
    out: &mut impl Write,
) -> Result<()> {
    let why = match runs {
        _ if Some(runs) == P::LEGAL_INPUTS => ", which met every legal input",
        _ if runs < inputs.runs() => ", when --max-time ran out",
        _ => "",
    };
    writeln!(out, "No failure in {runs} runs with seed {seed}{why}.")?;
    if runs <= inputs.climb() {
        writeln!(out, "The largest inputs were not reached: raise --max-time.")?;
    }
    Ok(())
}

fn write_headline<P: Problem>(
    failure: &Failure<P>,
    run: usize,
    ending: &Result<Ending>,
    out: &mut impl Write,
) -> Result<()> {
    let outcome = &failure.outcome;
    let how = match ending {
        Ok(Ending::Smallest) => "shrunk to a smallest input",
        Ok(Ending::SmallestFirm) => "shrunk to this input; smaller ones fail too, but not firmly",
        Ok(Ending::Marginal) => "shrunk to this input, which is only just over the limit",
        Ok(Ending::OutOfTime) => "shrunk to this input when --max-time ran out",
        Ok(Ending::DoesNotRepeat) => {
            "but the failure does not repeat: this input passed when it was run again"
        }
        Err(_) => "shrunk to this input when it was interrupted",
    };
    Ok(writeln!(out, "{} ({}) on run {run}, {how}.", outcome.verdict, outcome.reason)?)
}

/// Nothing, if it would be long.
fn short_picture(input: &impl Problem) -> String {
    let picture = input.picture();
    if picture.lines().count() <= MOST_PICTURE_LINES { picture } else { String::new() }
}

/// The explanation of a failure. A search may have met no other, and small counts agree by chance,
/// so a few more small inputs are run for as long as there is one.
fn cross_checked<P: Problem>(
    solution: &Solution<'_>,
    failure: &Failure<P>,
    trials: &mut Trials,
    tried: &mut SeenInputs,
) -> Result<Option<String>> {
    let (case, outcome) = (Case::of("", &failure.input), &failure.outcome);
    let mut suite = P::suite(&mut Rng::seed_from_u64(FIXED_SEED));
    suite.sort_by(|(_, a), (_, b)| a.size().cmp(&b.size()));
    let mut verdict = outcome.verdict;
    for (_, input) in suite.iter().take(CROSS_CHECKS).filter(|(_, input)| tried.insert(input)) {
        // A slow solution is not waited for again.
        if verdict == Verdict::TimeLimit || trials.explain::<P>(&case, outcome).is_none() {
            break;
        }
        verdict = trials.attempt(solution, &Case::of("", input))?.verdict;
    }
    Ok(trials.explain::<P>(&case, outcome))
}

/// This very call, quoted for a shell, with `--seed` added if it had none.
fn repeat_command(new_seed: Option<u64>) -> String {
    let mut args: Vec<OsString> = env::args_os().collect();
    if let Some(seed) = new_seed {
        let end = args.iter().position(|word| word == "--").unwrap_or(args.len());
        args.splice(end..end, ["--seed".into(), seed.to_string().into()]);
    }
    quoting::command_line(&args)
}
