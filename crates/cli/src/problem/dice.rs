//! Dice stacks (垒骰子).

use super::{FULL_SCORE, Limit, MethodName, Problem, Rng, halvings, scaled, shortenings};
use anyhow::{Result, bail, ensure};
use rand::RngExt;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::num::NonZeroU64;
use std::time::Duration;
use tally_core::dice::{Face, MODULUS, Rules, count, count_by_top};
use tally_input::Input;
use tally_reference::dice::{recurrence, search};

const HEIGHT: Limit = Limit { most: 1_000_000_000, words: "n ≤ 10^9" };
const PAIRS: Limit = Limit { most: 36, words: "m ≤ 36" };

const TALLEST: u64 = HEIGHT.most;
const MOST_PAIRS: usize = PAIRS.most as usize;

/// The search takes about a minute at this height. The recurrence takes less at the tallest.
const TALLEST_SEARCH: u64 = 13;

/// Shrinking tries every height up to this one, and every single pair at the lowest few.
const EXHAUSTIVE_HEIGHT: u64 = 20;
const EXHAUSTIVE_PAIR_HEIGHT: u64 = 3;

/// A sum overflows only if its terms are all large, which takes few pairs and luck. A search chose
/// these stacks, on which most solutions that lack a `%` or have too narrow a type go wrong.
const LARGE_REMAINDERS: [(u64, &[Pair]); 10] = [
    (47, &[(4, 4)]),
    (48, &[(5, 1), (5, 3), (3, 3)]),
    (50, &[(4, 1)]),
    (54, &[(3, 3), (3, 6)]),
    (55, &[]),
    (77, &[(1, 2)]),
    (81, &[(1, 4)]),
    (83, &[(1, 4)]),
    (95, &[(6, 5)]),
    (96, &[(5, 1)]),
];

type Pair = (u8, u8);

/// The pairs that an input lists. Unlike [`Rules`], it remembers which face came first.
pub type Pairs = BTreeSet<Pair>;

/// From 1 to 10^9 dice, and up to 36 pairs of faces.
pub struct Dice {
    height: u64,
    pairs: Vec<Pair>,
}

impl Dice {
    fn new(height: u64, pairs: &[Pair]) -> Self {
        Dice { height, pairs: pairs.to_vec() }
    }

    fn with_random_pairs(rng: &mut Rng, height: u64, pairs: usize) -> Self {
        let pair = |_| (rng.random_range(1..=6), rng.random_range(1..=6));
        Dice { height, pairs: (0..pairs).map(pair).collect() }
    }
}

fn every_pair() -> impl Iterator<Item = Pair> {
    (1..=6).flat_map(|a| (1..=6).map(move |b| (a, b)))
}

fn rules(pairs: &Pairs) -> Rules {
    let face = |number: u8| Face::ALL[usize::from(number - 1)];
    Rules::forbidding(pairs.iter().map(|&(a, b)| [face(a), face(b)]))
}

impl Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.height, self.pairs.len())?;
        self.pairs.iter().try_for_each(|(a, b)| writeln!(f, "{a} {b}"))
    }
}

impl Problem for Dice {
    type Parsed = (NonZeroU64, Pairs);

    const TIME_LIMIT: Duration = Duration::from_secs(2);

    const LARGEST: u64 = TALLEST;

    const FIRST_LINE: &[Limit] = &[HEIGHT, PAIRS];

    const NUMBERS_PER_LATER_LINE: usize = 2;

    const PARTIAL_SCORES: &[(u32, u64)] = &[(30, 5), (60, 100)];

    fn read(source: impl Read) -> io::Result<Input<Self::Parsed>> {
        let Input { value: (height, listed), warning } = tally_input::dice::read(source)?;
        let pairs = listed.into_iter().map(|[a, b]| (a.number(), b.number())).collect();
        Ok(Input { value: (height, pairs), warning })
    }

    fn parsed(&self) -> Self::Parsed {
        let height = NonZeroU64::new(self.height).expect("a legal stack has a die");
        (height, self.pairs.iter().copied().collect())
    }

    fn count((height, pairs): &Self::Parsed) -> u64 {
        count(*height, &rules(pairs))
    }

    fn tier((height, _): &Self::Parsed) -> u32 {
        let tier = Self::PARTIAL_SCORES.iter().find(|&&(_, tallest)| height.get() <= tallest);
        tier.map_or(FULL_SCORE, |&(score, _)| score)
    }

    fn count_by(method: MethodName, parsed @ (height, pairs): &Self::Parsed) -> Result<u64> {
        let (name, tallest, solve): (_, _, fn(u64, &[Pair]) -> u64) = match method {
            MethodName::Fast => return Ok(Self::count(parsed)),
            MethodName::Search => ("search", TALLEST_SEARCH, search),
            MethodName::Recurrence => ("recurrence", TALLEST, recurrence),
            MethodName::Quarters => {
                bail!("dice has no such method; its methods are fast, search and recurrence")
            }
        };
        ensure!(
            height.get() <= tallest,
            "the {name} would take too long for {height} dice; it takes up to {tallest}"
        );
        Ok(solve(height.get(), &Vec::from_iter(pairs.iter().copied())))
    }

    fn draw((height, pairs): &Self::Parsed, out: &mut impl Write) -> io::Result<()> {
        let rules = rules(pairs);
        writeln!(out, "Faces that may touch (o) and may not (x):\n      1 2 3 4 5 6")?;
        for a in Face::ALL {
            let marks = Face::ALL.map(|b| if rules.allows(a, b) { "o" } else { "x" });
            writeln!(out, "    {} {}", a.number(), marks.join(" "))?;
        }
        writeln!(out, "Stacks with each face on top, modulo {MODULUS}:")?;
        let mut counts = (1..).zip(count_by_top(*height, &rules));
        counts.try_for_each(|(face, stacks)| writeln!(out, "    {face} {stacks:>10}"))
    }

    fn suite(rng: &mut Rng) -> Vec<(&'static str, Self)> {
        let those = |keep: fn(&Pair) -> bool| Vec::from_iter(every_pair().filter(keep));
        let all = those(|_| true);
        // Each face may touch a different number of others, so none can stand in for another.
        let staircase = those(|(a, b)| a <= b && a + b <= 6);
        let mut suite = vec![
            ("sample", Dice::new(2, &[(1, 2)])),
            ("one-die", Dice::new(1, &[])),
            ("one-die", Dice::new(1, &all)),
            ("no-pairs", Dice::new(2, &[])),
            ("larger-face-first", Dice::new(2, &[(2, 1)])),
            ("same-face", Dice::new(2, &[(1, 1)])),
            ("repeated-pair", Dice::new(2, &[(1, 2), (1, 2)])),
            ("reversed-pair", Dice::new(2, &[(1, 2), (2, 1)])),
            // In these three, each of the 36 pairs comes once, and no other makes up for it.
            ("all-smaller-first", Dice::new(2, &those(|(a, b)| a < b))),
            ("all-larger-first", Dice::new(2, &those(|(a, b)| a > b))),
            ("all-same-face", Dice::new(2, &those(|(a, b)| a == b))),
            ("all-pairs", Dice::new(2, &all)),
            ("staircase", Dice::new(2, &staircase)),
            ("no-pairs", Dice::new(3, &[])),
            ("same-face", Dice::new(3, &[(1, 1)])),
            ("opposite-faces", Dice::new(3, &[(1, 4)])),
            ("staircase", Dice::new(3, &staircase)),
            ("staircase", Dice::new(4, &staircase)),
            ("one-pair-left", Dice::new(4, &all[..35])),
            ("staircase", Dice::new(5, &staircase)),
            ("past-an-int", Dice::new(7, &[])),
            ("past-the-modulus", Dice::new(7, &[(5, 4), (3, 3), (6, 5)])),
        ];
        suite.extend(LARGE_REMAINDERS.map(|(n, pairs)| ("large-remainders", Dice::new(n, pairs))));
        for (height, pairs) in [(5, 4), (9, 12), (30, 8), (100, 20), (1025, 6), (1_000_000, 10)] {
            suite.push(("random", Dice::with_random_pairs(rng, height, pairs)));
        }
        suite.extend([
            ("power-of-two", Dice::with_random_pairs(rng, 1 << 29, 5)),
            ("max-no-pairs", Dice::new(TALLEST, &[])),
            ("max-all-pairs", Dice::new(TALLEST, &all)),
            ("max-random", Dice::with_random_pairs(rng, TALLEST - 1, 9)),
            ("max-random", Dice::with_random_pairs(rng, TALLEST, MOST_PAIRS)),
        ]);
        suite
    }

    fn extremes(rng: &mut Rng) -> Vec<Self> {
        // Few pairs leave an answer other than 0.
        let sizes = [
            (TALLEST, 3),
            (TALLEST - 1, 3),
            (TALLEST, 0),
            (TALLEST, MOST_PAIRS),
            (1, 0),
            (1, MOST_PAIRS),
            (2, 1),
            (2, MOST_PAIRS - 1),
            (2, MOST_PAIRS),
        ];
        sizes.map(|(height, pairs)| Dice::with_random_pairs(rng, height, pairs)).into()
    }

    fn random(rng: &mut Rng, scale: f64) -> Self {
        // Squaring the scale keeps the stacks short for longer, where most mistakes already show.
        let height = scaled(rng, TALLEST, scale * scale);
        let most_pairs = if rng.random() { 6 } else { MOST_PAIRS };
        let pairs = rng.random_range(0..=most_pairs);
        Dice::with_random_pairs(rng, height, pairs)
    }

    fn complexity(&self) -> impl Ord + Hash {
        (self.height, self.pairs.len(), &self.pairs)
    }

    fn variations(&self) -> Vec<Self> {
        let mut all = Vec::new();
        let lower = halvings(self.height / 2).map(|step| self.height - step);
        for height in (1..=EXHAUSTIVE_HEIGHT).chain(lower) {
            all.extend([Dice::new(height, &[]), Dice::new(height, &self.pairs)]);
        }
        for height in 1..=EXHAUSTIVE_PAIR_HEIGHT {
            all.extend(every_pair().map(|pair| Dice::new(height, &[pair])));
        }
        all.extend(shortenings(&self.pairs).iter().map(|pairs| Dice::new(self.height, pairs)));
        for i in 0..self.pairs.len() {
            let with = |pair| [&self.pairs[..i], &[pair], &self.pairs[i + 1..]].concat();
            all.extend(every_pair().map(|pair| Dice::new(self.height, &with(pair))));
        }
        all
    }
}
