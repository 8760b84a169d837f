//! The usual solutions to dice, with each `%` there or missing, and each variable of any type.
//!
//! Whether a sum overflows is a matter of luck, so no suite can catch every such version. But a
//! version must not earn a score if it is wrong on 2% of a sample of the inputs for that score.

use super::integer::{Integer, Type};
use super::{Case, dice, planned};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::array::from_fn;
use std::cell::LazyCell;
use tally_reference::dice::textbook_power;

/// The most dice that each score asks for.
const TIERS: [i64; 3] = [5, 100, 1_000_000_000];

type Row = [Integer; 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Recurrence,
    /// Multiplies one row by the squares.
    RowPower,
    /// Multiplies a whole matrix by them, and adds up its 36 entries.
    MatrixPower,
}

/// The first half of a solution, which counts the stacks by their top faces.
#[derive(Clone, Copy, Debug)]
struct Counting {
    method: Method,
    /// Whether each step counts its die's 4 turns. If not, the total is multiplied by 4^n.
    has_turns: bool,
    entries: Type,
    /// That of a 1 which leads each term, as in `1LL * a * b`.
    terms: Type,
    /// Whether there is a `%` on each term, on each partial sum, and on the whole sum.
    reductions: [bool; 3],
}

/// The second half, which makes one number of those counts.
#[derive(Clone, Copy, Debug)]
struct Ending {
    total: Type,
    turns: Type,
    /// Whether there is a `%` on each partial sum, on the total, on each product and each square
    /// that make 4^n, and on the answer.
    reductions: [bool; 5],
}

fn every_choice<const N: usize>() -> impl Iterator<Item = [bool; N]> {
    (0..1 << N).map(|bits| from_fn(|place| (bits >> place) & 1 == 1))
}

fn every_two_types() -> impl Iterator<Item = [Type; 2]> {
    Type::ALL.into_iter().flat_map(|first| Type::ALL.map(|second| [first, second]))
}

impl Counting {
    fn all(method: Method) -> impl Iterator<Item = Self> {
        // A 1 of a lower type than the entries' changes nothing.
        let types = every_two_types().filter(|[entries, terms]| terms >= entries);
        types.flat_map(move |[entries, terms]| {
            every_choice().map(move |[has_turns, reductions @ ..]: [bool; 4]| Counting {
                method,
                has_turns,
                entries,
                terms,
                reductions,
            })
        })
    }

    fn times(self, row: Row, matrix: &[Row; 6]) -> Row {
        let [on_terms, on_partial_sums, on_the_sum] = self.reductions;
        from_fn(|top| {
            let add = |sum: Integer, below: usize| {
                let term = (row[below].to(self.terms) * matrix[below][top]).reduced_if(on_terms);
                (sum + term).reduced_if(on_partial_sums).to(self.entries)
            };
            (0..6).fold(self.entries.of(0), add).reduced_if(on_the_sum)
        })
    }

    fn counts(self, input: &[i64]) -> Vec<Integer> {
        let (none, one) = (self.entries.of(0), self.entries.of(1));
        let mut step = [[self.entries.of(if self.has_turns { 4 } else { 1 }); 6]; 6];
        for pair in input[2..].chunks(2) {
            let [a, b] = [pair[0], pair[1]].map(|face| face as usize - 1);
            (step[a][(b + 3) % 6], step[b][(a + 3) % 6]) = (none, none);
        }
        let unit = |i| from_fn(|j| if i == j { one } else { none });
        let mut rows = match self.method {
            Method::MatrixPower => Vec::from_iter((0..6).map(unit)),
            _ => vec![[one; 6]],
        };
        let mut to_add = input[0] - 1;
        while to_add > 0 {
            if to_add % 2 == 1 || self.method == Method::Recurrence {
                rows.iter_mut().for_each(|row| *row = self.times(*row, &step));
                to_add -= 1;
            } else {
                step = step.map(|row| self.times(row, &step));
                to_add /= 2;
            }
        }
        rows.concat()
    }
}

impl Ending {
    fn all(has_turns: bool) -> impl Iterator<Item = Self> {
        let all = every_two_types().flat_map(|[total, turns]| {
            every_choice().map(move |reductions| Ending { total, turns, reductions })
        });
        // Where only the first die's turns are left, there is no power to reduce.
        all.filter(move |ending| !has_turns || ending.reductions[2..4] == [true; 2])
    }

    /// `unturned` is the number of dice whose turns are not in the counts.
    fn answer(self, counts: &[Integer], mut unturned: i64) -> i64 {
        let [on_partial_sums, on_the_total, on_products, on_squares, on_the_answer] =
            self.reductions;
        let add = |sum: Integer, &count| (sum + count).reduced_if(on_partial_sums).to(self.total);
        let total = counts.iter().fold(self.total.of(0), add).reduced_if(on_the_total);
        let (mut turns, mut square) = (self.turns.of(1), self.turns.of(4));
        while unturned > 0 {
            if unturned % 2 == 1 {
                turns = (turns * square).reduced_if(on_products);
            }
            square = (square * square).reduced_if(on_squares);
            unturned /= 2;
        }
        (total * turns).reduced_if(on_the_answer).value
    }
}

/// Random stacks that a score asks for. Half have few pairs, since many leave only small counts.
fn sample(tallest: i64, size: usize) -> Vec<Case> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2015);
    let case = |most_pairs| {
        let (height, listed) = (rng.random_range(1..=tallest), rng.random_range(0..=most_pairs));
        let pairs = dice::random_pairs(rng, listed);
        (dice::numbers(height, &pairs), textbook_power(height as u64, &pairs) as i64)
    };
    [6, 36].into_iter().cycle().take(size).map(case).collect()
}

/// Each version that earns a score although it is wrong on 2% of a sample of that score's inputs.
fn escapes(method: Method, tallest: i64, suite: &[Case], sample_size: usize) -> Vec<String> {
    let cases = Vec::from_iter(suite.iter().filter(|(input, _)| input[0] <= tallest).cloned());
    let (sample, mut escapes) = (sample(tallest, sample_size), Vec::new());
    let (mut caught, mut right) = (0, 0);
    for counting in Counting::all(method) {
        let count = |cases: &[Case]| Vec::from_iter(cases.iter().map(|it| counting.counts(&it.0)));
        let (on_cases, on_sample) = (count(&cases), LazyCell::new(|| count(&sample)));
        for ending in Ending::all(counting.has_turns) {
            let is_wrong = |((input, answer), counts): &(&Case, &Vec<Integer>)| {
                ending.answer(counts, if counting.has_turns { 1 } else { input[0] }) != *answer
            };
            if cases.iter().zip(&on_cases).any(|run| is_wrong(&run)) {
                caught += 1;
                continue;
            }
            match sample.iter().zip(&*on_sample).filter(is_wrong).count() {
                0 => right += 1,
                wrong if 50 * wrong < sample_size => {}
                wrong => escapes.push(format!("{counting:?}, {ending:?}: {wrong} wrong")),
            }
        }
    }
    println!("{method:?} up to {tallest} dice: {caught} versions fail, and {right} seem right");
    assert!(right > 0 && (caught > 0 || tallest == TIERS[0]), "the versions are all alike");
    escapes
}

fn assert_no_overflow_scores(tiers: &[i64], sample_size: usize) {
    let suite = planned("dice", |_| true);
    for &tallest in tiers {
        for method in [Method::Recurrence, Method::RowPower, Method::MatrixPower] {
            // The recurrence is too slow for the full score in any case.
            if method != Method::Recurrence || tallest < TIERS[2] {
                let escapes = escapes(method, tallest, &suite, sample_size);
                assert!(escapes.is_empty(), "these score:\n{}", escapes.join("\n"));
            }
        }
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn no_overflow_scores_up_to_100_dice() {
    assert_no_overflow_scores(&TIERS[1..2], 200);
}

#[test]
#[ignore = "slow: make test-slow"]
fn no_overflow_scores_in_any_tier() {
    assert_no_overflow_scores(&TIERS, 1000);
}
