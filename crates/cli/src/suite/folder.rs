//! A folder's cases, with warnings of what looks wrong in it. The folder decides the verdicts.

use super::{Case, InputText, ParsedCase, pasted};
use crate::limiter::Limiter;
use crate::problem::{FULL_SCORE, Problem};
use crate::terminal::{name, report};
use anyhow::{Result, bail, ensure};
use std::path::Path;
use tally_cases::{Folder, Gravity, SavedCase, open_text};

/// A longer input is not kept in memory as well. Every legal one is shorter.
const LONGEST_KEPT: u64 = 64 << 10;

/// Copies the inputs, so that every solution gets the same ones whatever becomes of the folder.
pub fn load<P: Problem>(folder: &Path, limiter: &Limiter) -> Result<Vec<ParsedCase<P>>> {
    let Folder { cases, left_out } = tally_cases::load(folder)?;
    let gravest = if cases.is_empty() { Gravity::Half } else { Gravity::Essential };
    if let Some(file) = left_out.iter().find(|file| file.gravity >= gravest) {
        bail!("{}", file.why);
    }
    ensure!(!cases.is_empty(), "{} holds no case", name(folder));
    left_out.iter().for_each(|file| report("warning", &file.to_string()));
    cases.into_iter().map(|case| checked(case, limiter)).collect()
}

fn checked<P: Problem>(saved: SavedCase, limiter: &Limiter) -> Result<ParsedCase<P>> {
    let SavedCase { name: title, input, answer_file, answer } = saved;
    // An answer that is no number is in a layout of the teacher's own.
    let number = Some(pasted::normalised(&answer)).filter(|it| it.trim().parse::<u64>().is_ok());
    let answer = number.unwrap_or(answer);
    let text = open_text(&input)?;
    let stored = limiter.temporary.store(|file| pasted::copy(text, file))?;
    // The original is read, so that `10⁹` earns a warning. The copy has `109`.
    let parsed = P::read_exactly(open_text(&input)?).inspect_err(|cause| {
        report("warning", &format!("{} is not an input of this problem: {cause}", name(&input)));
    });
    let right = parsed.as_ref().ok().and_then(P::count_if_quick);
    let correction = right.filter(|right| answer != format!("{right}\n"));
    if let Some(right) = correction {
        let (file, said) = (name(answer_file), answer.trim_end());
        report("warning", &format!("{file} says {said:.30}, but the right answer is {right}"));
    }
    let is_kept = correction.is_none() && stored.length <= LONGEST_KEPT;
    let tier = parsed.as_ref().map_or(FULL_SCORE, P::tier);
    let input = InputText::Stored(stored);
    let case = Case { name: title, answer, time_limit: P::TIME_LIMIT, tier, input };
    Ok(ParsedCase { case, parsed: parsed.ok().filter(|_| is_kept) })
}
