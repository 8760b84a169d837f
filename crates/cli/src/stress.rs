//! `tally stress`.

use crate::cases::Case;
use crate::limiter::customs;
use crate::problem::{Problem, Rng};
use crate::shrink::{Failure, shrink};
use crate::solution::Solution;
use crate::verdict::Verdict;
use crate::{Status, args, progress};
use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng};
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::time::Instant;
use std::{env, fs};

/// Inputs grow to the largest over this many runs. After that, their scale is random.
const RAMP: u32 = 100;

/// A longer picture would bury the failure. Dice always fit, as do towers up to width 8.
const MOST_PICTURE_LINES: usize = 40;

pub fn run<P: Problem>(args: &args::Stress) -> Result<Status> {
    check_save_path(args)?;
    let out = &mut anstream::stdout();
    let Some(solution) = Solution::prepare(&args.solution, &args.limits, out)? else {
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
        if runs <= ramp(args.runs) {
            writeln!(
                out,
                "The largest inputs were not reached: raise --max-time, or try --runs {}.",
                runs.max(2)
            )?;
        }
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
    writeln!(out, "Repeat with:\n    {}", repeat_command(args.seed.is_none().then_some(seed)))?;
    saved.map(|()| Status::SolutionFailed)
}

fn check_save_path(args: &args::Stress) -> Result<()> {
    let Some(path) = &args.save else { return Ok(()) };
    let folder = Path::new(".").join(path).with_file_name(".");
    ensure!(
        folder.is_dir() && !path.is_dir(),
        "cannot write {}: expected a file in a folder that exists",
        path.display()
    );
    if let Ok(existing) = path.canonicalize() {
        let args::SolutionArgs { source, command } = &args.solution;
        let mut named = source.as_deref().into_iter().chain(command.iter().map(Path::new));
        let is_solution = named.any(|word| word.canonicalize().is_ok_and(|word| word == existing));
        ensure!(!is_solution, "--save would overwrite the solution, {}", path.display());
    }
    Ok(())
}

/// The number of the first run, from 0, whose input is of the largest scale.
fn ramp(runs: u32) -> u32 {
    RAMP.min(runs - 1).max(1)
}

fn inputs<P: Problem>(seed: u64, runs: u32) -> impl Iterator<Item = P> {
    let mut rng = Rng::seed_from_u64(seed);
    let ramp = ramp(runs);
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
fn repeat_command(new_seed: Option<u64>) -> String {
    let mut words: Vec<OsString> = env::args_os().collect();
    if let Some(seed) = new_seed {
        let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
        words.splice(end..end, ["--seed".into(), seed.to_string().into()]);
    }
    customs::command_line(&words)
}
