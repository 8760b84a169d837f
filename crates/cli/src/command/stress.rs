//! `tally stress`.

mod inputs;
mod shrink;
mod save;

use super::Status;
use crate::args;
use crate::limiter::{Limiter, customs};
use crate::problem::Problem;
use crate::solution::{Entry, Solution};
use crate::suite::Case;
use crate::terminal::{excerpt, progress};
use anyhow::Result;
use inputs::{Inputs, Tried};
use shrink::{Ending, Failure, shrink};
use std::env;
use std::ffi::OsString;
use std::io::Write;

/// A longer picture would bury the failure. Dice always fit, as do towers up to width 8.
const MOST_PICTURE_LINES: usize = 40;

pub fn run<P: Problem>(args: &args::Stress) -> Result<Status> {
    let entry = Entry::list(args.solution.as_slice(), &args.run)?.remove(0);
    save::check::<P>(args)?;
    let (limiter, out) = (Limiter::new()?, &mut anstream::stdout());
    let solution = match Solution::prepare(entry, &args.run, &limiter)? {
        Ok(solution) => solution,
        Err(error) => return Ok(error.write(out).map(|()| Status::SolutionFailed)?),
    };
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let counter = progress::counter("Searching");
    let attempt = |input: &P| {
        counter.inc(1);
        solution.attempt(&Case::of("", input))
    };
    let start_timer = || {
        let (limiter, deadline) = (&limiter, limiter.clock() + args.max_time);
        move || limiter.clock() > deadline
    };

    let (mut inputs, mut tried) = (Inputs::<P>::new(seed, args.runs), Tried::default());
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
        write_failure(&failure, run, &ending, out)?;
        let diagnosed = match ending {
            Ok(_) => solution.diagnose(&Case::of("", &failure.input), &failure.outcome, out),
            Err(_) => Ok(()),
        };
        if let Ok(Some(path)) = &saved {
            writeln!(
                out,
                "Saved the input to {}",
                excerpt::one_line(path.as_os_str().as_encoded_bytes())
            )?;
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
    if runs <= inputs.warm_up() {
        writeln!(out, "The largest inputs were not reached: raise --max-time.")?;
    }
    Ok(())
}

fn write_failure<P: Problem>(
    failure: &Failure<P>,
    run: usize,
    ending: &Result<Ending>,
    out: &mut impl Write,
) -> Result<()> {
    let Failure { input, outcome } = failure;
    let how = match ending {
        Ok(Ending::Smallest) => "shrunk to a smallest input",
        Ok(Ending::NearTheLimit) => "shrunk to this input; smaller ones fail only now and then",
        Ok(Ending::OutOfTime) => "shrunk to this input when --max-time ran out",
        Ok(Ending::DoesNotRepeat) => {
            "but the failure does not repeat: this input passed when it was run again"
        }
        Err(_) => "shrunk to this input when it was interrupted",
    };
    writeln!(out, "{} ({}) on run {run}, {how}.", outcome.verdict, outcome.reason)?;
    outcome.explain(&Case::of("", input), out)?;
    let mut picture = Vec::new();
    P::draw(&input.parsed(), &mut picture)?;
    if picture.iter().filter(|&&byte| byte == b'\n').count() <= MOST_PICTURE_LINES {
        out.write_all(&picture)?;
    }
    Ok(())
}

/// This very call, quoted for a shell, with `--seed` added if it had none.
fn repeat_command(new_seed: Option<u64>) -> String {
    let mut words: Vec<OsString> = env::args_os().collect();
    if let Some(seed) = new_seed {
        let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
        words.splice(end..end, ["--seed".into(), seed.to_string().into()]);
    }
    customs::command_line(&words)
}
