//! Mines: with the reading, and the count alone.

use criterion::{Criterion, SamplingMode, Throughput};
use std::hint::black_box;
use tally_benches::{checked, planted_mines};
use tally_core::mines::count;

fn mines(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mines");
    group.sampling_mode(SamplingMode::Flat).sample_size(30);
    for exponent in [4, 6, 7] {
        let (input, answer) = planted_mines(10usize.pow(exponent));
        let read = || tally_input::mines::read(black_box(input.as_bytes())).unwrap().value;
        group.throughput(Throughput::BytesDecimal(input.len() as u64));
        group.bench_function(format!("1e{exponent}"), checked(answer, || count(&read())));

        let clues = read();
        group.throughput(Throughput::Elements(clues.len() as u64));
        let count_alone = || count(black_box(&clues));
        group.bench_function(format!("count/1e{exponent}"), checked(answer, count_alone));
    }
}

fn main() {
    tally_benches::run(&[mines]);
}
