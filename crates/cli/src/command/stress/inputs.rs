//! The inputs of a search: a climb from the smallest size up, the extremes, and then any size.

use crate::problem::{Problem, Rng};
use rand::{RngExt, SeedableRng};
use std::collections::HashSet;
use std::hash::BuildHasher;

/// The inputs that climb to the largest size. A mistake shows on the way, before any time-out.
const CLIMB: usize = 40;

/// How much larger to try when a scale gives an input that has been run.
const NUDGE: f64 = 0.003;

/// The inputs that have been run, as hashes, since a long search draws gigabytes of them.
#[derive(Default)]
pub struct SeenInputs(HashSet<u64>);

impl SeenInputs {
    /// Notes an input, and returns whether it is new.
    pub fn insert(&mut self, input: &impl Problem) -> bool {
        self.0.insert(self.0.hasher().hash_one(input.complexity()))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

pub struct Inputs<P> {
    rng: Rng,
    runs: usize,
    extremes: std::vec::IntoIter<P>,
}

impl<P: Problem> Inputs<P> {
    pub fn new(seed: u64, runs: u32) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let extremes = P::extremes(&mut rng).into_iter();
        Inputs { rng, runs: P::LEGAL_INPUTS.unwrap_or(usize::MAX).min(runs as usize), extremes }
    }

    /// How many there are.
    pub fn runs(&self) -> usize {
        self.runs
    }

    /// How many come before the largest.
    pub fn climb(&self) -> usize {
        CLIMB.min(self.runs / 2)
    }

    /// The next input that has not been tried, which it now has.
    pub fn next(&mut self, tried: &mut SeenInputs) -> Option<P> {
        let run = tried.len();
        if run == self.runs {
            return None;
        }
        if run >= self.climb()
            && let Some(extreme) = self.extremes.find(|input| tried.insert(input))
        {
            return Some(extreme);
        }
        let climb = self.climb();
        let mut scale = if run < climb { run as f64 / climb as f64 } else { self.rng.random() };
        loop {
            let input = P::random(&mut self.rng, scale);
            if tried.insert(&input) {
                return Some(input);
            }
            scale = (scale + NUDGE).fract();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::{Dice, Mines, Tower};

    fn texts<P: Problem>(seed: u64, runs: u32) -> Vec<String> {
        let (mut inputs, mut tried) = (Inputs::<P>::new(seed, runs), SeenInputs::default());
        std::iter::from_fn(|| inputs.next(&mut tried)).map(|input| input.to_string()).collect()
    }

    #[test]
    fn every_seed_meets_the_limits_and_their_neighbours_early() {
        for seed in 0..50 {
            for (texts, starts) in [
                (texts::<Mines>(seed, 20), ["10000\n", "9999\n", "1\n", "2\n"]),
                (texts::<Dice>(seed, 20), ["1000000000 ", "999999999 ", "1 0\n", "2 36\n"]),
                (texts::<Tower>(seed, 20), ["230 1\n", "1 230\n", "2 1\n", "1 2\n"]),
            ] {
                for start in starts {
                    assert!(texts.iter().any(|text| text.starts_with(start)), "{seed}: {start}");
                }
            }
            assert!(texts::<Mines>(seed, 1)[0].starts_with("10000\n"));
        }
    }

    #[test]
    fn every_seed_meets_middling_stacks_before_any_tall_one() {
        for seed in 0..50 {
            let height = |text: String| text.split(' ').next().unwrap().parse::<u64>().unwrap();
            let heights = texts::<Dice>(seed, 60).into_iter().map(height);
            let quick = Vec::from_iter(heights.take_while(|&height| height <= 1_000_000));
            for range in [3..7, 7..30, 30..1000, 1000..100_000] {
                assert!(quick.iter().any(|height| range.contains(height)), "{seed}: {range:?}");
            }
        }
    }

    #[test]
    fn no_input_comes_twice_and_every_tower_comes_once() {
        for texts in [texts::<Mines>(1, 500), texts::<Dice>(1, 500)] {
            assert_eq!(HashSet::<&String>::from_iter(&texts).len(), 500);
        }
        let totals = (2..=21).map(tally_core::tower::cells);
        let mut legal = Vec::from_iter(
            totals.flat_map(|all| (1..all).map(move |b| format!("{} {b}\n", all - b))),
        );
        let mut met = texts::<Tower>(1, 5000);
        legal.sort();
        met.sort();
        assert_eq!(met, legal);
    }
}
