//! `tally stress`.

use crate::cases::Case;
use crate::problem::{Problem, Rng};
use crate::shrink::{Failure, shrink};
use crate::solution::Solution;
use crate::verdict::Verdict;
use crate::{Status, args, excerpt, progress};
use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};
use std::io::Write;
use std::time::Instant;
use std::{env, fs};

/// Inputs grow to the largest over this many runs. After that, their scale is random.
const RAMP: u32 = 300;

/// A longer picture would bury the failure. Dice always fit, as do towers up to width 8.
const MOST_PICTURE_LINES: usize = 40;

pub fn run<P: Problem>(args: &args::Stress) -> Result<Status> {
    let out = &mut anstream::stdout();
    let Some(solution) = Solution::prepare(&args.solution, out)? else {
        return Ok(Status::SolutionFailed);
    };
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let counter = progress::counter("Searching");
    let attempt = |input: &P| {
        counter.inc(1);
        solution.attempt(&Case::of("", input), &args.limits)
    };

    let deadline = Instant::now() + args.max_time;
    let (mut runs, mut found) = (0, None);
    for input in inputs::<P>(seed, args.runs) {
        let outcome = attempt(&input)?;
        runs += 1;
        found = (outcome.verdict != Verdict::Accepted).then_some(Failure { input, outcome });
        if found.is_some() || Instant::now() > deadline {
            break;
        }
    }
    let Some(mut failure) = found else {
        counter.finish_and_clear();
        let early = if runs < args.runs { ", when --max-time ran out" } else { "" };
        writeln!(out, "No failure in {runs} runs with seed {seed}{early}.")?;
        return Ok(Status::Fine);
    };

    counter.set_message("Shrinking");
    let is_smallest = shrink(&mut failure, Instant::now() + args.max_time, attempt)?;
    counter.finish_and_clear();
    let how = if is_smallest { "a smallest input" } else { "this input when --max-time ran out" };
    let Failure { input, outcome } = failure;
    // Saved first, so that a closed pipe does not lose it, but a bad path does not hide the report.
    let saved = args.save.as_ref().map_or(Ok(()), |path| {
        fs::write(path, input.to_string())
            .with_context(|| format!("cannot write {}", path.display()))
    });
    writeln!(out, "{} ({}) on run {runs}, shrunk to {how}.", outcome.verdict, outcome.reason)?;
    outcome.explain(&Case::of("", &input), out)?;
    draw_if_small(&input, out)?;
    writeln!(out, "Repeat with:\n    {}", repeat_command(args.seed.is_none().then_some(seed))?)?;
    saved.map(|()| Status::SolutionFailed)
}

fn inputs<P: Problem>(seed: u64, runs: u32) -> impl Iterator<Item = P> {
    let mut rng = Rng::seed_from_u64(seed);
    let ramp = RAMP.min(runs - 1).max(1);
    (0..runs).map(move |run| {
        let scale = if run <= ramp { f64::from(run) / f64::from(ramp) } else { rng.random() };
        P::random(&mut rng, scale)
    })
}

fn draw_if_small<P: Problem>(input: &P, out: &mut impl Write) -> Result<()> {
    let mut picture = Vec::new();
    P::draw(&input.parsed(), &mut picture)?;
    if picture.iter().filter(|&&byte| byte == b'\n').count() <= MOST_PICTURE_LINES {
        out.write_all(&picture)?;
    }
    Ok(())
}

/// This very call, quoted for a shell, with `--seed` added if it had none.
fn repeat_command(new_seed: Option<u64>) -> Result<String> {
    let mut words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into()).collect();
    if let Some(seed) = new_seed {
        let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
        words.splice(end..end, ["--seed".to_string(), seed.to_string()]);
    }
    let command = shlex::try_join(words.iter().map(String::as_str))?;
    Ok(excerpt::one_line(command.as_bytes()))
}
