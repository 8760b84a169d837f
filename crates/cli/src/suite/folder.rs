//! A folder's cases, with warnings of what looks wrong in it. The folder decides the verdicts.

use super::{Case, InputText, ParsedCase};
use crate::limiter::{Limiter, Stored};
use crate::problem::{FULL_SCORE, Problem};
use crate::terminal::{name, report};
use anyhow::{Result, bail, ensure};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;
use tally_ascii::{folded, is_blank};
use tally_cases::{Folder, Gravity, SavedCase, Warnings, open_text};

/// A longer input is not kept in memory as well. Every legal one is shorter.
const LONGEST_KEPT: u64 = 64 << 10;

/// So much of a line is held in memory. No input that the reader takes has a longer one.
const LONGEST_LINE: u64 = 64 << 20;

/// Copies the inputs, so that every solution gets the same ones whatever becomes of the folder.
pub fn load<P: Problem>(folder: &Path, limiter: &Limiter) -> Result<Vec<ParsedCase<P>>> {
    let Folder { cases, left_out } = tally_cases::load(folder)?;
    let gravest = if cases.is_empty() { Gravity::Half } else { Gravity::Essential };
    if let Some(file) = left_out.iter().find(|file| file.gravity >= gravest) {
        bail!("{}", file.why);
    }
    ensure!(!cases.is_empty(), "{} holds no case", name(folder));
    let mut warnings = Warnings::default();
    left_out.iter().for_each(|file| file.warn(&mut warnings));
    let cases = cases.into_iter().map(|case| checked(case, limiter, &mut warnings)).collect();
    warnings.lines().for_each(|line| report("warning", &line));
    cases
}

fn checked<P: Problem>(
    saved: SavedCase,
    limiter: &Limiter,
    warnings: &mut Warnings,
) -> Result<ParsedCase<P>> {
    let SavedCase { name: title, input, answer_file, answer } = saved;
    let text = open_text(&input)?;
    let stored = limiter.temporary.store(|file| copy_folded(text, file))?;
    let parsed = P::read_exactly(stored.open()?).inspect_err(|cause| {
        warnings.add(&input, format!("{} is not an input of this problem: {cause}", name(&input)));
    });
    let past_limit = if parsed.is_ok() { past_limit::<P>(&stored)? } else { None };
    if let Some(limit) = past_limit {
        warnings.add(&input, format!("{} is past the statement's {limit}", name(&input)));
    }
    let right = parsed.as_ref().ok().and_then(P::count_if_quick);
    let correction = right.filter(|right| answer != format!("{right}\n"));
    if let Some(right) = correction {
        let (file, said) = (name(&answer_file), answer.trim_end());
        warnings
            .add(&answer_file, format!("{file} says {said:.30}, but the right answer is {right}"));
    }
    let is_kept = correction.is_none() && stored.length <= LONGEST_KEPT;
    let tier = parsed.as_ref().map_or(FULL_SCORE, P::tier);
    let input = InputText::Stored(stored);
    let case = Case { name: title, answer, time_limit: P::TIME_LIMIT, tier, input };
    Ok(ParsedCase { case, parsed: parsed.ok().filter(|_| is_kept), past_limit })
}

/// The first limit that an input of this problem is past. It goes by the text, since a parsed stack
/// of dice no longer has its repeated pairs.
fn past_limit<P: Problem>(input: &Stored) -> io::Result<Option<&'static str>> {
    let start = io::read_to_string(input.open()?.take(LONGEST_KEPT))?;
    let numbers = start.split(is_blank).filter_map(|word| word.parse::<i128>().ok());
    let past = numbers.zip(P::FIRST_LINE).find(|(number, limit)| *number > limit.most.into());
    Ok(past.map(|(_, limit)| limit.words))
}

/// Our reader takes a no-break space or a full-width digit, but `scanf` and Java's `Scanner` do not.
fn copy_folded(input: impl Read, out: impl Write) -> io::Result<()> {
    let (mut input, mut out, mut line) = (BufReader::new(input), BufWriter::new(out), Vec::new());
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        for chunk in line.utf8_chunks() {
            out.write_all(folded(chunk.valid()).as_bytes())?;
            out.write_all(chunk.invalid())?;
        }
        line.clear();
    }
    out.flush()
}

#[cfg(test)]
mod tests {
    fn copied(input: impl AsRef<[u8]>) -> Vec<u8> {
        let mut out = Vec::new();
        super::copy_folded(input.as_ref(), &mut out).unwrap();
        out
    }

    #[test]
    fn no_character_is_cut_in_two() {
        for start in ["", " ", "  "] {
            let lines = |clue: &str| format!("{start}{}\n", clue.repeat(5000)).repeat(3);
            assert_eq!(copied(lines("１\u{3000}")), lines("1 ").as_bytes());
        }
    }

    #[test]
    fn all_but_blanks_signs_and_digits_stay_as_they_are() {
        let (ascii, gbk) = (Vec::from_iter(0..128).repeat(200), b"2 1 1 \xc9\xa8\xc0\xd7");
        for input in [&ascii[..], "2 1 1 扫雷".as_bytes(), "10⁹ ½ ②，．".as_bytes(), gbk, b""]
        {
            assert_eq!(copied(input), input);
        }
        assert_eq!(copied(b"1\xc2\xa01 \xc0\xd7"), b"1 1 \xc0\xd7");
    }
}
