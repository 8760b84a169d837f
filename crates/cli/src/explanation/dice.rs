//! What a wrong count of stacks shows.

use super::evidence::{Evidence, Observation};
use super::{Explain, Explanation};
use crate::problem::{Dice, Pairs};
use crate::terminal::excerpt::quoted;
use std::array::from_fn;
use std::iter::successors;
use std::num::NonZeroU64;

const MODULUS: i128 = tally_core::dice::MODULUS as i128;

/// The factors that are looked for: every number up to the first, and powers of 4 up to the second.
const LARGEST_FACTOR: i128 = 100;
const MOST_TURNS: usize = 120;

/// A way to understand the statement.
#[derive(Clone, Copy)]
struct Understanding {
    opposite: fn(u8) -> u8,
    bans_both_ways: bool,
}

const STATEMENT: Understanding =
    Understanding { opposite: |face| (face + 2) % 6 + 1, bans_both_ways: true };

const MISREADINGS: [(Understanding, &str); 3] = [
    (
        Understanding { opposite: |face| face, ..STATEMENT },
        "opposite faces ignored: a die stands on the opposite of its top",
    ),
    (
        Understanding { opposite: |face| 7 - face, ..STATEMENT },
        "the opposite of x taken as 7 - x: here the opposites are 1-4, 2-5 and 3-6",
    ),
    (
        Understanding { bans_both_ways: false, ..STATEMENT },
        "pairs banned one way only: a pair may not touch, whichever face is above",
    ),
];

impl Explain for Dice {
    const TINY: u64 = 3;

    // 24^13 still fits in 63 bits.
    const SMALL: u64 = 13;

    const BETTER_METHOD: &str = "A matrix power keeps no table, and needs only 30 squarings for 10^9 dice.\n\
        Take any power of 4 by squaring too, with the modulus at each step. See docs/dice.md.";

    fn size_of((height, _): &(NonZeroU64, Pairs)) -> u64 {
        height.get()
    }

    fn describe_size(height: u64) -> String {
        format!("{height} {}", if height == 1 { "die" } else { "dice" })
    }

    fn explain(evidence: &Evidence<'_, Self>) -> Option<Explanation> {
        let readings = [unreduced, misread, off_by_a_factor];
        readings.iter().find_map(|reading| reading(evidence))
    }

    fn advice(evidence: &Evidence<'_, Self>) -> Option<Vec<String>> {
        // A -1 is how a solution gives up. A count may be too long for any integer, or be `5.8e+09`.
        let is_no_remainder = |count: f64| count < -1.0 || count >= MODULUS as f64;
        let mut counts = evidence.failures().filter_map(Observation::wrong_output);
        let count = quoted(counts.find(|it| it.parse().is_ok_and(is_no_remainder))?.as_bytes());
        let fact = format!("One run printed {count}, which is not from 0 to 1000000006.");
        let causes = "Look for a missing modulus, an overflow, or a negative sign that `%` kept. The modulus is 1000000007.";
        Some(vec![fact, causes.into()])
    }
}

fn unreduced(evidence: &Evidence<'_, Dice>) -> Option<Explanation> {
    let is_congruent = |run: &Observation<Dice>| {
        run.passed() || run.wrong_output().and_then(remainder) == Some(run.expected.into())
    };
    let cause = match evidence.failure.wrong_output()?.starts_with('-') {
        true => "but `%` keeps a negative sign: add the modulus to a negative result",
        false => "so the modulus is missing at the end",
    };
    let gist = format!("It equals the right answer modulo 10^9 + 7, {cause}.");
    evidence.all_fit(is_congruent).then(|| Explanation::of([gist]))
}

/// Of a whole number of any length, since big integers never overflow.
fn remainder(number: &str) -> Option<i128> {
    let (sign, digits) = number.strip_prefix('-').map_or((1, number), |digits| (-1, digits));
    let next = |rest: i128, digit: char| {
        Some((10 * rest + sign * i128::from(digit.to_digit(10)?)).rem_euclid(MODULUS))
    };
    digits.chars().try_fold(0, next).filter(|_| !digits.is_empty())
}

fn misread(evidence: &Evidence<'_, Dice>) -> Option<Explanation> {
    let fits = |&(rules, _): &(Understanding, _)| {
        evidence.all_fit(|run| run.number() == Some(stacks(run, rules)))
    };
    let mut names = MISREADINGS.into_iter().filter(fits).map(|(_, name)| name);
    let first = format!("That is the count with {}.", names.next()?);
    let others = names.map(|name| format!("It is also the count with {name}."));
    Some(Explanation::of([first].into_iter().chain(others)))
}

/// A printed count and the right one, of which one is a multiple of the other.
struct Multiple {
    factor: i128,
    is_too_many: bool,
    /// Such as "144 is 6 × 24".
    equation: String,
}

impl Multiple {
    /// By the first that fits of some factors, each with its name.
    fn of(run: &Observation<Dice>, factors: &[(i128, String)]) -> Option<Self> {
        let printed = run.number().filter(|number| (1..MODULUS).contains(number))?;
        let right = i128::from(run.expected);
        [(printed, right), (right, printed)].into_iter().find_map(|(product, count)| {
            let (factor, name) =
                factors.iter().find(|(factor, _)| factor * count % MODULUS == product)?;
            let modulo = if factor * count == product { "" } else { " modulo 10^9 + 7" };
            let equation = format!("{product} is {name} × {count}{modulo}");
            Some(Multiple { factor: *factor, is_too_many: product == printed, equation })
        })
    }
}

fn off_by_a_factor(evidence: &Evidence<'_, Dice>) -> Option<Explanation> {
    let powers = successors(Some(4), |power| Some(4 * power % MODULUS));
    let name = |exponent| if exponent == 1 { "4".to_string() } else { format!("4^{exponent}") };
    let turns = Vec::from_iter(powers.zip((1..MOST_TURNS).map(name)));
    if let Some(Multiple { equation, .. }) = Multiple::of(evidence.failure, &turns)
        && evidence.all_fit(|run| run.passed() || Multiple::of(run, &turns).is_some())
    {
        let gist = format!("{equation}: the turns are miscounted. Each of the n dice has 4.");
        return Some(Explanation::of([gist]));
    }

    // Only where no pair is banned does each die multiply the count by the same number.
    let factors = Vec::from_iter((2..=LARGEST_FACTOR).map(|factor| (factor, factor.to_string())));
    let free = Vec::from_iter(evidence.small_answers().filter(|run| run.input.1.is_empty()));
    let first = free.iter().min_by_key(|run| run.size())?;
    let Multiple { factor, is_too_many, equation } = Multiple::of(first, &factors)?;
    let is_alike = |run: &&Observation<Dice>| {
        Multiple::of(run, &factors)
            .is_some_and(|other| other.factor == factor && other.is_too_many == is_too_many)
    };
    if !free.iter().all(is_alike) || free.iter().all(|run| run.size() == first.size()) {
        return None;
    }
    let cause = match (factor, is_too_many) {
        (6 | 24, true) => ": one matrix step too many would do that",
        (6 | 24, false) => ": a sum over one face, or one matrix step too few, would do that",
        _ => "",
    };
    let others = "Its other answers for short stacks without pairs are off by the same factor.";
    Some(Explanation::of([&format!("On `{} 0`, {equation}{cause}.", first.size()), others]))
}

/// Counts a run's stacks by some rules.
fn stacks(run: &Observation<Dice>, rules: Understanding) -> i128 {
    let (height, pairs) = &run.input;
    let ways = |top: u8, bottom: u8| {
        let is_banned = pairs.contains(&(top, bottom))
            || rules.bans_both_ways && pairs.contains(&(bottom, top));
        if is_banned { 0 } else { 4 }
    };
    let times = |row: [i128; 6], matrix: [[i128; 6]; 6]| -> [i128; 6] {
        from_fn(|b| (0..6).map(|a| row[a] * matrix[a][b]).sum::<i128>() % MODULUS)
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
    counts.iter().sum::<i128>() % MODULUS
}
