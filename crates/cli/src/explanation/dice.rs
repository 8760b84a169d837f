//! What a wrong count of stacks shows.

use super::evidence::{Answer, Evidence, Observation};
use super::{Explain, Explanation};
use crate::problem::{Dice, Pairs};
use std::array::from_fn;
use std::iter::successors;
use std::num::NonZeroU64;

const MODULUS: i128 = tally_core::dice::MODULUS as i128;

/// An unreduced count is followed no further than this.
const HUGE: i128 = 1 << 62;

/// The highest power of 4 that is looked for.
const MOST_TURNS: usize = 120;

/// A way to understand the statement.
#[derive(Clone, Copy)]
struct Rules {
    opposite: fn(u8) -> u8,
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

impl Explain for Dice {
    const TINY: u64 = 3;

    // 24^13 still fits in 63 bits.
    const SMALL: u64 = 13;

    const FASTER_METHOD: &str =
        "A matrix power needs only 30 squarings for 10^9 dice. See docs/dice.md.";

    fn size_of((height, _): &(NonZeroU64, Pairs)) -> u64 {
        height.get()
    }

    fn explain(evidence: &Evidence<'_, Self>) -> Option<Explanation> {
        let readings = [missing_modulus, misread, miscounted_turns, overflow];
        readings.iter().find_map(|reading| reading(evidence)).map(Explanation::from)
    }
}

fn missing_modulus(evidence: &Evidence<'_, Dice>) -> Option<String> {
    let is_congruent = |run: &Observation<Dice>| match &run.answer {
        // Big integers never overflow, so the number may be of any length.
        Answer::Wrong(digits) if !digits.is_empty() => {
            let next = |rest: i128, digit: char| {
                Some((10 * rest + i128::from(digit.to_digit(10)?)) % MODULUS)
            };
            digits.chars().try_fold(0, next) == Some(run.expected.into())
        }
        _ => run.passed(),
    };
    evidence.all_fit(is_congruent).then(|| {
        "It equals the right answer modulo 10^9 + 7, so the modulus is missing at the end.".into()
    })
}

fn misread(evidence: &Evidence<'_, Dice>) -> Option<String> {
    let fits = |&(rules, _): &(Rules, _)| {
        evidence.all_fit(|run| run.number() == Some(stacks(run, rules, |count| count % MODULUS)))
    };
    let names = Vec::from_iter(MISREADINGS.into_iter().filter(fits).map(|(_, name)| name));
    (!names.is_empty()).then(|| format!("That is the count with {}.", names.join(";\nor with ")))
}

fn miscounted_turns(evidence: &Evidence<'_, Dice>) -> Option<String> {
    let relation = |run: &Observation<Dice>| {
        let printed = run.number().filter(|number| (1..MODULUS).contains(number))?;
        let right = i128::from(run.expected);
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
    (evidence.all_fit(|run| run.passed() || relation(run).is_some()))
        .then(|| format!("{shown}: the turns are miscounted. Each of the n dice has 4."))
}

fn overflow(evidence: &Evidence<'_, Dice>) -> Option<String> {
    let first = evidence.failure;
    let misses = || evidence.failures().filter(|run| run.number().is_some());
    // An overflow gives different rubbish for different counts.
    let is_constant = misses().any(|miss| miss.expected != first.expected)
        && misses().all(|miss| miss.number() == first.number());
    // One that shows only on tall stacks could be any fault, unless it makes a count negative.
    let is_telling =
        |miss: &Observation<Dice>| miss.size() <= Dice::SMALL || miss.number() < Some(0);
    if first.number().is_none() || is_constant || !misses().any(is_telling) {
        return None;
    }
    let unreduced = |run: &Observation<Dice>| stacks(run, STATEMENT, |count| count.min(HUGE));
    let wrong_from = evidence.failures().map(unreduced).min()?;
    let (_, bound) =
        [(1 << 31, "2^31"), (MODULUS, "10^9 + 7")].into_iter().find(|&(bound, _)| {
            let is_below = |run: &Observation<Dice>| unreduced(run) < bound;
            bound <= wrong_from && evidence.all.iter().any(is_below)
        })?;
    // Some large counts come out right by luck, but not most.
    let is_lucky = |run: &&Observation<Dice>| run.passed() && unreduced(run) >= wrong_from;
    (evidence.all.iter().filter(is_lucky).count() < misses().count()).then(|| {
        format!(
            "It failed only where the count, before the modulus, passes {bound}.\n\
             Look for an overflow, or a mistyped modulus: it is 1000000007."
        )
    })
}

/// Counts a run's stacks by some rules. `reduce` has to keep every count at or below [`HUGE`].
fn stacks(run: &Observation<Dice>, rules: Rules, reduce: fn(i128) -> i128) -> i128 {
    let (height, pairs) = &run.input;
    let ways = |top: u8, bottom: u8| {
        let is_banned =
            pairs.lists((top, bottom)) || rules.bans_both_ways && pairs.lists((bottom, top));
        if is_banned { 0 } else { 4 }
    };
    let times = |row: [i128; 6], matrix: [[i128; 6]; 6]| -> [i128; 6] {
        from_fn(|b| reduce((0..6).map(|a| row[a] * matrix[a][b]).sum()))
    };
    let mut step = from_fn(|a| from_fn(|b| ways(a as u8 + 1, (rules.opposite)(b as u8 + 1))));
    let (mut counts, mut to_add) = ([4; 6], height.get() - 1);
    while to_add > 0 {
        if to_add % 2 == 1 {
            counts = times(counts, step);
        }
        step = step.map(|row| times(row, step));
        to_add /= 2;
    }
    reduce(counts.iter().sum())
}
