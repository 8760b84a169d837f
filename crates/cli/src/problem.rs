//! All that differs between the problems. Each has one module, which implements [`Problem`].

mod dice;
mod mines;
mod tower;
pub mod parallel;

use anyhow::{Result, bail, ensure};
pub use dice::{Dice, Pairs};
pub use mines::Mines;
use rand::RngExt;
use std::fmt::Display;
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::time::Duration;
use tally_input::Input;
pub use tower::Tower;

/// A generator whose numbers are the same on every system and in every version of `rand`.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The score of a solution that passes every case.
pub const FULL_SCORE: u32 = 100;

/// A longer picture would bury a failure. Dice always fit, as do towers up to width 8.
const MOST_PICTURE_LINES: usize = 40;

/// A way to count.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum MethodName {
    /// Tally's own method
    Fast,
    /// The usual depth-first search (tower, dice)
    Search,
    /// The usual recurrence, one row or die at a time (mines, dice)
    Recurrence,
    /// An unrelated second method, to confirm a wide count (tower)
    Quarters,
}

/// The largest value that the statement allows a number.
pub struct Limit {
    pub most: u64,
    /// As the statement puts it.
    pub words: &'static str,
}

/// A problem. A value is one of its legal inputs, and displays as the text of that input.
pub trait Problem: Display + Sized {
    /// What the reader makes of any input, legal or not.
    type Parsed: Clone + PartialEq;

    /// The statement's limit.
    const TIME_LIMIT: Duration;

    /// The size of the largest inputs that a judge gives.
    const LARGEST: u64;

    /// The statement's limit on each number of the first line. Those numbers are the input's sizes.
    const FIRST_LINE: &[Limit];

    /// The most numbers that the statement puts on any other line.
    const NUMBERS_PER_LATER_LINE: usize;

    /// The cases of `--full`, as input and answer.
    const FULL: &[(&str, u64)] = &[];

    /// The statement's scores below the full one, from the lowest up, each with the largest size
    /// that it asks for.
    const PARTIAL_SCORES: &[(u32, u64)] = &[];

    /// How many legal inputs there are, if `stress` can get through them.
    const LEGAL_INPUTS: Option<usize> = None;

    fn read(source: impl Read) -> io::Result<Input<Self::Parsed>>;

    /// The answer, as the submission finds it.
    fn count(parsed: &Self::Parsed) -> u64;

    /// The answer, unless one would have to wait for it.
    fn count_if_quick(parsed: &Self::Parsed) -> Option<u64> {
        Some(Self::count(parsed))
    }

    /// The least score that needs this input to be answered.
    fn tier(_parsed: &Self::Parsed) -> u32 {
        FULL_SCORE
    }

    /// The answer by a chosen method. Refuses one that is not this problem's or would not finish.
    fn count_by(method: MethodName, parsed: &Self::Parsed) -> Result<u64>;

    /// Draws what was counted.
    fn draw(parsed: &Self::Parsed, out: &mut impl Write) -> io::Result<()>;

    /// The built-in cases with their names, simplest first.
    fn suite(rng: &mut Rng) -> Vec<(&'static str, Self)>;

    /// Inputs at the statement's limits and next to them, the largest first.
    fn extremes(rng: &mut Rng) -> Vec<Self>;

    /// A random input. `scale` runs from 0 for the smallest to 1 for the largest.
    fn random(rng: &mut Rng, scale: f64) -> Self;

    /// Orders inputs from simple to complex. Only equal inputs are equally so.
    fn complexity(&self) -> impl Ord + Hash;

    /// Inputs to try in place of this one. The shrinker keeps the simpler ones.
    fn variations(&self) -> Vec<Self>;

    /// What the reader would make of its text.
    fn parsed(&self) -> Self::Parsed;

    /// What [`Problem::draw`] makes of an input, unless that is long.
    fn short_picture(parsed: &Self::Parsed) -> Option<String> {
        let mut picture = Vec::new();
        Self::draw(parsed, &mut picture).expect("a vector takes every write");
        String::from_utf8(picture).ok().filter(|it| it.lines().count() <= MOST_PICTURE_LINES)
    }

    /// Reads a text that must be one input, and nothing else.
    fn read_exactly(mut text: impl Read) -> Result<Self::Parsed> {
        let input = Self::read(&mut text)?;
        if let Some(warning) = input.warning {
            bail!("{warning}");
        }
        // The reader looks no further than it has to.
        let mut rest = io::BufReader::new(text).bytes();
        ensure!(
            rest.all(|byte| byte.is_ok_and(|byte| byte <= b' ')),
            "more text follows the last number"
        );
        Ok(input.value)
    }
}

/// A number from about half of `most^scale` up to all of it, so each magnitude gets its turn.
fn scaled(rng: &mut Rng, most: u64, scale: f64) -> u64 {
    let ceiling = ((most as f64).powf(scale).ceil() as u64).clamp(1, most);
    rng.random_range(ceiling.div_ceil(2)..=ceiling)
}

/// `number`, its half, its quarter, and so on down to 1.
fn halvings(number: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).map(move |shift| number >> shift).take_while(|&part| part > 0)
}

/// Copies of `items` with one stretch cut out: up to 40 places for each of some lengths.
fn shortenings<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let lengths = halvings(items.len() as u64).chain([2, 3]).map(|length| length as usize);
    let cut = |length: usize| {
        let last = items.len() - length;
        let starts = (0..last).step_by(length.max(items.len() / 40)).chain([last]);
        starts.map(move |start| [&items[..start], &items[start + length..]].concat())
    };
    lengths.filter(|&length| length <= items.len()).flat_map(cut).collect()
}

#[cfg(test)]
mod tests;
