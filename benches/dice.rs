//! Dice: our matrix power, the textbook's, and the write-up's recurrence.

use criterion::Criterion;
use std::hint::black_box;
use tally_benches::checked;
use tally_core::dice::{Rules, count};
use tally_reference::dice::{recurrence, textbook_power};
use tally_testkit::own_sample;

/// The pairs in both of the cases below.
const PAIRS: &[(u8, u8)] = &[(1, 2), (3, 3), (1, 4), (6, 2), (5, 1)];

fn dice(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("dice");
    for (size, name) in [("1e9", "max-some-pairs"), ("u64-max", "max-64-bit-some-pairs")] {
        let case = own_sample("dice", name);
        let (height, pairs) = tally_input::dice::read(&case.input[..]).unwrap().value;
        let rules = Rules::forbidding(pairs);
        let ours = || count(black_box(height), black_box(&rules));
        group.bench_function(format!("power/{size}"), checked(case.answer(), ours));
        let textbook = || textbook_power(black_box(height.get()), black_box(PAIRS));
        group.bench_function(format!("textbook/{size}"), checked(case.answer(), textbook));
    }
    let write_up = || recurrence(black_box(1_000_000), black_box(PAIRS));
    group.bench_function("recurrence/1e6", checked(textbook_power(1_000_000, PAIRS), write_up));
}

fn main() {
    tally_benches::run(&[dice]);
}
