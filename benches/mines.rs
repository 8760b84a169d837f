//! Mines, reading included.

use criterion::{Criterion, SamplingMode, Throughput};
use std::hint::black_box;
use tally_benches::{checked, planted_mines};

fn mines(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mines");
    group.sampling_mode(SamplingMode::Flat).sample_size(30);
    for exponent in [4, 6, 7] {
        let (input, answer) = planted_mines(10usize.pow(exponent));
        let solve = || {
            let board = tally_input::mines::read(black_box(input.as_bytes())).unwrap().value;
            tally_core::mines::count(&board)
        };
        group.throughput(Throughput::BytesDecimal(input.len() as u64));
        group.bench_function(format!("1e{exponent}"), checked(answer, solve));
    }
}

fn main() {
    tally_benches::run(&[mines]);
}
