//! Towers a second: each back end, the write-up's search, and the CPU's peak rate.

use criterion::{Criterion, SamplingMode, Throughput};
use std::hint::black_box;
use std::time::Duration;
use tally_benches::checked;
use tally_benches::peak::{self, Peak};
use tally_core::tower::parts::{Job, Kernel, fastest_thickness};
use tally_core::tower::{self, MAX_WIDTH, Robots};
use tally_reference::tower::search;
use tally_testkit::{back_end, own_sample};

const BALANCED: [&str; 6] = [
    "width-21-b-115",
    "width-27-b-189",
    "width-32-b-264",
    "width-36-b-333",
    "slow-width-40-b-410",
    "slow-width-44-b-495",
];

/// Ten samples of anything wider would take minutes.
const WIDEST_SEARCH: u32 = 27;
const WIDEST_PORTABLE: u32 = 40;

fn load(name: &str) -> (Robots, u64) {
    let case = own_sample("tower", name);
    (tally_input::tower::read(&case.input[..]).unwrap().value.unwrap(), case.answer())
}

fn count_with(kernel: Kernel, robots: Robots) -> u64 {
    let job = Job::with(black_box(robots), kernel, fastest_thickness(robots)).unwrap();
    job.parts().map(|part| part.count()).sum()
}

fn search_for(robots: Robots) -> u64 {
    search(black_box(robots.a()), black_box(robots.b()))
}

fn towers(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tower");
    group.sampling_mode(SamplingMode::Flat).sample_size(10).warm_up_time(Duration::from_secs(1));

    let (sparse, answer) = load("width-44-b-44");
    group.bench_function("sparse/ours", checked(answer, || tower::count(black_box(sparse))));
    group.bench_function("sparse/search", checked(answer, || search_for(sparse)));

    // Light towers are quick only while thinner strips let most panels be skipped.
    let (light, answer) = load("width-38-b-170");
    group.bench_function("light/38", checked(answer, || tower::count(black_box(light))));

    let vectors = [("avx2", Kernel::avx2()), ("avx512", Kernel::avx512())];
    let vectors = vectors.map(|(name, kernel)| Some((name, back_end(name, kernel)?)));
    for (robots, answer) in BALANCED.map(load) {
        let width = robots.width();
        group.throughput(Throughput::Elements(1 << width));
        if width <= WIDEST_SEARCH {
            group.bench_function(format!("search/{width}"), checked(answer, || search_for(robots)));
        }
        let portable = (width <= WIDEST_PORTABLE).then(|| ("portable", Kernel::portable()));
        let mut kernels = Vec::from_iter([portable].into_iter().chain(vectors).flatten());
        if width == MAX_WIDTH {
            // A row takes minutes here, and that of `count` times the fastest back end already.
            kernels.pop();
        }
        for (name, kernel) in kernels {
            let count = || count_with(kernel, robots);
            group.bench_function(format!("{name}/{width}"), checked(answer, count));
        }
        // `count` picks the back end itself, so this row shows if it stops picking the fastest.
        let count = || tower::count(black_box(robots));
        group.bench_function(format!("count/{width}"), checked(answer, count));
    }
}

/// Runs last, so that it is measured right after width 44.
fn peak_rate(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("peak");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(peak::BURST));
    for (name, peak) in [("avx2", Peak::avx2()), ("avx512", Peak::avx512())] {
        if let Some(peak) = back_end(name, peak) {
            group.bench_function(name, |bencher| bencher.iter(|| peak.burst()));
        }
    }
}

fn main() {
    tally_benches::run(&[towers, peak_rate]);
}
