//! A folder's cases, with warnings of what looks wrong in it. The folder decides the verdicts.

use super::{Case, Input, ParsedCase};
use crate::problem::{FULL_SCORE, Problem};
use crate::terminal::{name, report};
use anyhow::{Result, bail, ensure};
use std::path::Path;
use tally_cases::{Folder, Gravity, Pair, open_text};

pub fn load<P: Problem>(folder: &Path) -> Result<Vec<ParsedCase<P>>> {
    let Folder { cases, left_out } = tally_cases::load(folder)?;
    let gravest = if cases.is_empty() { Gravity::Half } else { Gravity::Essential };
    if let Some(file) = left_out.iter().find(|file| file.gravity >= gravest) {
        bail!("{}", file.why);
    }
    ensure!(!cases.is_empty(), "{} holds no case", name(folder));
    left_out.iter().for_each(|file| report("warning", &file.to_string()));
    cases.into_iter().map(checked).collect()
}

fn checked<P: Problem>(pair: Pair) -> Result<ParsedCase<P>> {
    let Pair { name: title, input, answer_file, answer } = pair;
    let parsed = P::read_exactly(open_text(&input)?).inspect_err(|cause| {
        report("warning", &format!("{} is not an input of this problem: {cause}", name(&input)));
    });
    let right = parsed.as_ref().ok().and_then(P::count_if_quick);
    let correction = right.filter(|right| answer != format!("{right}\n"));
    if let Some(right) = correction {
        let (file, said) = (name(answer_file), answer.trim_end());
        report("warning", &format!("{file} says {said:.30}, but the right answer is {right}"));
    }
    let tier = parsed.as_ref().map_or(FULL_SCORE, P::tier);
    let case =
        Case { name: title, answer, time_limit: P::TIME_LIMIT, tier, input: Input::File(input) };
    Ok(ParsedCase { case, parsed: parsed.ok().filter(|_| correction.is_none()) })
}
