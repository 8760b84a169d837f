//! What the benchmarks and the measuring tools share.

pub mod peak;

use criterion::{Bencher, Criterion};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tally_reference::mines::{clues_of, recurrence};

/// Where `measure` leaves the times that `chart` draws, from the root of the checkout.
pub const TIMES: &str = "docs/tower-times.csv";

/// Runs those of the benchmarks that the command line selects.
pub fn run(groups: &[fn(&mut Criterion)]) {
    let mut criterion = Criterion::default().configure_from_args();
    groups.iter().for_each(|group| group(&mut criterion));
    criterion.final_summary();
}

/// A benchmark that checks its answer once before it is timed, and only if it is selected.
pub fn checked(expected: u64, work: impl Fn() -> u64) -> impl FnMut(&mut Bencher<'_>) {
    let mut is_checked = false;
    move |bencher| {
        if !is_checked {
            assert_eq!(work(), expected, "a wrong answer is not worth timing");
            is_checked = true;
        }
        bencher.iter(&work);
    }
}

/// A mines input that has a layout, so that all of it is needed, and its answer.
pub fn planted_mines(rows: usize) -> (String, u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2005);
    let clues = clues_of(&(0..rows).map(|_| rng.random()).collect::<Vec<bool>>());
    let text: String = clues.iter().flat_map(|clue| [char::from(b'0' + clue), ' ']).collect();
    (format!("{rows}\n{text}\n"), recurrence(&clues))
}
