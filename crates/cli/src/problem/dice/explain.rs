//! What a wrong count of stacks shows.

use crate::problem::evidence::Scale;
use crate::problem::{Evidence, Reply, Trial};
use std::array::from_fn;
use std::iter::successors;

const MODULUS: i128 = tally_core::dice::MODULUS as i128;

const SCALE: Scale = Scale {
    size: |input| input[0],
    tiny: 3,
    // 24^13 still fits in 63 bits.
    small: 13,
    method: "A matrix power needs only 30 squarings for 10^9 dice. See docs/dice.md.",
};

/// An unreduced count is followed no further than this.
const HUGE: i128 = 1 << 62;

/// The highest power of 4 that is looked for.
const MOST_TURNS: usize = 120;

/// A way to understand the statement.
#[derive(Clone, Copy)]
struct Rules {
    opposite: fn(u64) -> u64,
    bans_both_ways: bool,
}

const STATEMENT: Rules = Rules { opposite: |face| (face + 2) % 6 + 1, bans_both_ways: true };

const MISREADINGS: [(Rules, &str); 3] = [
    (
        Rules { opposite: |face| face, ..STATEMENT },
        "opposite faces ignored: a die stands on the opposite of its top",
    ),
    (
        Rules { opposite: |face| 7 - face, ..STATEMENT },
        "the opposite of x taken as 7 - x: here the opposites are 1-4, 2-5 and 3-6",
    ),
    (
        Rules { bans_both_ways: false, ..STATEMENT },
        "pairs banned one way only: a pair may not touch, whichever face is above",
    ),
];

pub fn explain(evidence: &Evidence<'_>) -> Option<String> {
    let readings = [missing_modulus, misread, miscounted_turns, overflow];
    evidence.in_general(&SCALE).or_else(|| readings.iter().find_map(|reading| reading(evidence)))
}

fn missing_modulus(evidence: &Evidence<'_>) -> Option<String> {
    let is_congruent = |trial: &Trial| match &trial.reply {
        // Big integers never overflow, so the number may be of any length.
        Reply::Wrong(digits) if !digits.is_empty() => {
            let next = |rest: i128, digit: char| {
                Some((10 * rest + i128::from(digit.to_digit(10)?)) % MODULUS)
            };
            digits.chars().try_fold(0, next) == Some(trial.right.into())
        }
        _ => trial.passed(),
    };
    evidence.all_fit(&SCALE, is_congruent).then(|| {
        "It equals the right answer modulo 10^9 + 7, so the modulus is missing at the end.".into()
    })
}

fn misread(evidence: &Evidence<'_>) -> Option<String> {
    let fits = |&(rules, _): &(Rules, _)| {
        let counted = |trial: &Trial| stacks(trial, rules, |count| count % MODULUS);
        evidence
            .all_fit(&SCALE, |trial| trial.number().is_some() && trial.number() == counted(trial))
    };
    let names = Vec::from_iter(MISREADINGS.into_iter().filter(fits).map(|(_, name)| name));
    (!names.is_empty()).then(|| format!("That is the count with {}.", names.join(";\nor with ")))
}

fn miscounted_turns(evidence: &Evidence<'_>) -> Option<String> {
    let relation = |trial: &Trial| {
        let printed = trial.number().filter(|number| (1..MODULUS).contains(number))?;
        let right = i128::from(trial.right);
        [(printed, right), (right, printed)].into_iter().find_map(|(product, factor)| {
            let multiples = successors(Some(factor), |multiple| Some(4 * multiple % MODULUS));
            let power = multiples.take(MOST_TURNS).position(|multiple| multiple == product)?;
            let is_exact =
                product % factor == 0 && (product / factor).ilog2() as usize == 2 * power;
            let fours = if power == 1 { "4".to_string() } else { format!("4^{power}") };
            Some(format!(
                "{product} is {fours} × {factor}{}",
                if is_exact { "" } else { " modulo 10^9 + 7" }
            ))
        })
    };
    let shown = relation(evidence.failure)?;
    (evidence.all_fit(&SCALE, |trial| trial.passed() || relation(trial).is_some()))
        .then(|| format!("{shown}: the turns are miscounted. Each of the n dice has 4."))
}

fn overflow(evidence: &Evidence<'_>) -> Option<String> {
    let first = evidence.failure;
    let misses = || evidence.failures().filter(|trial| trial.number().is_some());
    // An overflow gives different rubbish for different counts.
    let is_constant = misses().any(|miss| miss.right != first.right)
        && misses().all(|miss| miss.number() == first.number());
    // One that shows only on tall stacks could be any fault, unless it makes a count negative.
    let is_telling = |miss: &Trial| miss.input[0] <= SCALE.small || miss.number() < Some(0);
    if first.number().is_none() || is_constant || !misses().any(is_telling) {
        return None;
    }
    let unreduced = |trial: &Trial| stacks(trial, STATEMENT, |count| count.min(HUGE));
    let wrong_from = evidence.failures().filter_map(unreduced).min()?;
    let (_, bound) =
        [(1 << 31, "2^31"), (MODULUS, "10^9 + 7")].into_iter().find(|&(bound, _)| {
            let is_below = |trial: &Trial| unreduced(trial).is_some_and(|count| count < bound);
            bound <= wrong_from && evidence.trials.iter().any(is_below)
        })?;
    // Some large counts come out right by luck, but not most.
    let is_lucky = |trial: &&Trial| trial.passed() && unreduced(trial) >= Some(wrong_from);
    (evidence.trials.iter().filter(is_lucky).count() < misses().count()).then(|| {
        format!(
            "It failed only where the count, before the modulus, passes {bound}.\n\
             Look for an overflow, or a mistyped modulus: it is 1000000007."
        )
    })
}

/// Counts a trial's stacks by some rules. `reduce` has to keep every count at or below [`HUGE`].
fn stacks(trial: &Trial, rules: Rules, reduce: fn(i128) -> i128) -> Option<i128> {
    let [height, pairs, faces @ ..] = &trial.input[..] else { return None };
    let is_listed = |pair: [u64; 2]| faces.chunks(2).any(|listed| listed == pair);
    let ways = |top: u64, bottom: u64| {
        let is_banned =
            is_listed([top, bottom]) || rules.bans_both_ways && is_listed([bottom, top]);
        if is_banned { 0 } else { 4 }
    };
    let times = |row: [i128; 6], matrix: [[i128; 6]; 6]| -> [i128; 6] {
        from_fn(|b| reduce((0..6).map(|a| row[a] * matrix[a][b]).sum()))
    };
    let mut step = from_fn(|a| from_fn(|b| ways(a as u64 + 1, (rules.opposite)(b as u64 + 1))));
    let (mut counts, mut to_add) = ([4; 6], height.checked_sub(1)?);
    while to_add > 0 {
        if to_add % 2 == 1 {
            counts = times(counts, step);
        }
        step = step.map(|row| times(row, step));
        to_add /= 2;
    }
    (faces.len() as u64 == 2 * pairs).then(|| reduce(counts.iter().sum()))
}
