//! Each of the tower's back ends, by name, against brute force and the second method.

use std::ops::RangeInclusive;
use tally_core::tower::parts::{Job, Kernel, thicknesses};
use tally_core::tower::{Robots, cells};
use tally_reference::quarters;
use tally_reference::tower::brute_force;
use tally_testkit::{back_end, own_sample};

/// The back ends that this machine can run. Any other is reported.
fn kernels() -> Vec<(&'static str, Kernel)> {
    let all = [
        ("portable", Some(Kernel::portable())),
        ("avx2", Kernel::avx2()),
        ("avx512", Kernel::avx512()),
    ];
    all.into_iter().filter_map(|(name, kernel)| Some((name, back_end(name, kernel)?))).collect()
}

fn split(width: u32, b: u32) -> Robots {
    Robots::new(cells(width) - b, b).unwrap()
}

/// Checks each count in every back end, at those of `wanted` that are thicknesses for it.
fn check(wanted: RangeInclusive<u32>, counts: impl IntoIterator<Item = (Robots, u64)>) {
    let (kernels, mut runs) = (kernels(), 0);
    for (robots, expected) in counts {
        for thickness in thicknesses(robots).filter(|thickness| wanted.contains(thickness)) {
            for &(name, kernel) in &kernels {
                let job = Job::with(robots, kernel, thickness).unwrap();
                let towers: u64 = job.parts().map(|part| part.count()).sum();
                assert_eq!(towers, expected, "{name}: {robots:?}, thickness {thickness}");
                runs += 1;
            }
        }
    }
    assert!(runs > 0);
}

fn by_brute_force(width: u32) -> impl Iterator<Item = (Robots, u64)> {
    brute_force(width).into_iter().zip(0..).map(move |(towers, b)| (split(width, b), towers))
}

fn by_quarters(width: u32, b: u32) -> (Robots, u64) {
    (split(width, b), quarters::count(width, b as u16))
}

fn known(name: &str) -> (Robots, u64) {
    let case = own_sample("tower", name);
    let text = case.text();
    let (a, b) = text.trim().split_once(' ').unwrap();
    (Robots::new(a.parse().unwrap(), b.parse().unwrap()).unwrap(), case.answer())
}

#[test]
fn every_split_up_to_width_9_at_every_thickness() {
    check(0..=3, (1..=9).flat_map(by_brute_force));
}

fn every_split_at_the_two_greatest_thicknesses(widths: RangeInclusive<u32>) {
    for width in widths {
        check(width / 3 - 1..=width / 3, by_brute_force(width));
    }
}

#[test]
fn every_split_up_to_width_18() {
    every_split_at_the_two_greatest_thicknesses(10..=18);
}

#[test]
#[ignore = "slow: make test-slow"]
fn every_split_up_to_width_21() {
    every_split_at_the_two_greatest_thicknesses(19..=21);
}

fn at_the_peak_and_far_from_it(width: u32, thicknesses: RangeInclusive<u32>) {
    let counts = (40..=2 * cells(width) / 3).step_by(27).map(|b| by_quarters(width, b));
    check(thicknesses, counts);
}

#[test]
fn thick_strips_at_the_peak_and_far_from_it() {
    at_the_peak_and_far_from_it(25, 7..=8);
    at_the_peak_and_far_from_it(28, 8..=9);
}

/// Corners without a code begin at thickness 10. A tower that has one is light, so here a back end
/// misses some towers, and nearer the peak it makes some up.
#[test]
fn the_lightest_corners_are_corrected() {
    let searched =
        |width, b| (split(width, b), tally_reference::tower::search(cells(width) - b, b));
    check(10..=11, [searched(30, 30), searched(31, 60), searched(33, 33), searched(34, 66)]);
    check(10..=10, ["width-30-b-233", "width-32-b-264"].map(known));
}

#[test]
#[ignore = "slow: make test-slow"]
fn wide_towers_far_from_the_peak_match_the_quarters_method() {
    for width in [33, 34] {
        let peak = cells(width) / 4 * 2;
        let counts = [peak - 150, peak - 61, peak, peak + 50].map(|b| by_quarters(width, b));
        check(7..=11, counts);
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_heaviest_wide_towers_are_counted() {
    // Only the three shifts of BBA, repeated along the bottom row, fill two thirds of these widths.
    check(8..=8, [(split(39, 520), 3)]);
    check(10..=10, [(split(41, 574), 3)]);
}

#[test]
#[ignore = "slow: make test-slow"]
fn wide_counts_hold_at_other_thicknesses() {
    check(9..=11, [known("slow-width-40-b-410")]);
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_widest_count_holds_in_every_back_end() {
    check(10..=10, [known("slow-width-44-b-495")]);
}
