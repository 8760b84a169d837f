//! Towers against the reference, known counts, and the laws that a whole width must obey.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use tally_core::tower::census::Census;
use tally_core::tower::parts::{Job, Kernel, fastest_thickness, thicknesses};
use tally_core::tower::{Error, MAX_WIDTH, Robots, cells, count, examples};
use tally_reference::quarters;
use tally_reference::tower::{brute_force, build, search};
use tally_testkit::{Case, check};

/// The counts of every split of widths 1 to 20, which take seconds to build one by one.
#[allow(clippy::incompatible_msrv)] // Only the library has to build with Rust 1.63.
static UP_TO_WIDTH_20: LazyLock<Vec<Vec<u64>>> =
    LazyLock::new(|| (1..=20).map(brute_force).collect());

fn split(width: u32, b: u32) -> Robots {
    Robots::new(cells(width) - b, b).unwrap()
}

fn every_split(width: u32, count: impl Fn(Robots) -> u64) -> Vec<u64> {
    (0..=cells(width)).map(|b| count(split(width, b))).collect()
}

fn count_with(robots: Robots, kernel: Kernel, thickness: u32) -> u64 {
    let job = Job::with(robots, kernel, thickness).unwrap();
    job.parts().map(|part| part.count()).sum()
}

fn census(width: u32) -> Vec<u64> {
    let mut towers = vec![0; cells(width) as usize + 1];
    for part in Census::new(width).unwrap().parts() {
        towers.iter_mut().zip(part.counts()).for_each(|(sum, count)| *sum += count);
    }
    towers
}

fn robots_of(case: &Case) -> Option<Robots> {
    let (a, b) = case.input.trim().split_once(' ').unwrap();
    Robots::new(a.parse().unwrap(), b.parse().unwrap()).ok()
}

fn check_every_split_up_to_width_20(kernel: Kernel) {
    for (width, expected) in (1..).zip(UP_TO_WIDTH_20.clone()) {
        for thickness in thicknesses(split(width, 0)).rev().take(4) {
            let counts = every_split(width, |robots| count_with(robots, kernel, thickness));
            assert_eq!(counts, expected, "width {width}, thickness {thickness}");
        }
    }
}

#[test]
fn portable_kernel_on_every_split_up_to_width_20() {
    check_every_split_up_to_width_20(Kernel::portable());
}

#[test]
#[cfg(target_arch = "x86_64")]
fn avx2_kernel_on_every_split_up_to_width_20() {
    check_every_split_up_to_width_20(
        Kernel::avx2().expect("this CPU has no AVX2: pass `-- --skip avx2`"),
    );
}

#[test]
fn count_and_census_on_every_split_up_to_width_20() {
    for (width, expected) in (1..).zip(UP_TO_WIDTH_20.clone()) {
        assert_eq!(every_split(width, count), expected, "width {width}");
        assert_eq!(census(width), expected, "width {width}");
    }
}

#[test]
fn random_splits_up_to_width_24_match_the_search() {
    fn property(width: u8, b: u8) -> bool {
        let (width, b) = (21 + u32::from(width % 4), 60 + u32::from(b % 110));
        count(split(width, b)) == search(cells(width) - b, b)
    }
    check(30, 10, property as fn(_, _) -> _);
}

#[test]
fn light_towers_of_every_width_match_the_search() {
    for width in 21..=MAX_WIDTH {
        // Towers of about twice the width are rare, and lie where the two methods meet.
        for b in [0, width].into_iter().chain(2 * width - 3..=2 * width + 2) {
            let robots = split(width, b);
            let expected = search(cells(width) - b, b);
            assert_eq!(count(robots), expected, "{robots:?}");
            assert_eq!(count_with(robots, Kernel::fastest(), fastest_thickness(robots)), expected);
        }
    }
}

#[test]
fn a_light_tower_is_one_part_that_needs_no_tables() {
    let job = Job::new(split(44, 44));
    assert_eq!(job.parts().map(|part| part.count()).collect::<Vec<_>>(), [3]);
}

#[test]
#[ignore = "slow: make test-slow"]
fn wide_counts_match_the_quarters_method() {
    for width in 31..=38 {
        // The peak and, where that is quick, the other parity and both tails.
        let half = cells(width) / 2;
        let others = [half + 1, half - 60, half + 61].into_iter().filter(|_| width <= 35);
        for b in others.chain([half]) {
            assert_eq!(count(split(width, b)), quarters::count(width, b as u16), "{width}, {b}");
        }
    }
}

#[test]
fn each_width_up_to_30_obeys_the_laws() {
    for width in 4..=30 {
        let towers = every_split(width, count);
        let (all, cells) = (1i64 << width, i64::from(cells(width)));
        // Moments about the mean, doubled to stay whole: 2^n towers, mean L/2, variance L/4.
        let moment = |power| -> i64 {
            let terms = towers.iter().zip(0..);
            terms.map(|(&towers, b)| towers as i64 * (2i64 * b - cells).pow(power)).sum()
        };
        assert_eq!([moment(0), moment(1), moment(2)], [all, 0, all * cells], "width {width}");

        let mut lightest = vec![0; width as usize + 1];
        (lightest[0], lightest[width as usize]) = (1, 3);
        assert!(towers.starts_with(&lightest), "width {width}");
        let heaviest = towers.iter().rposition(|&towers| towers > 0);
        assert_eq!(heaviest, Some((2 * cells as usize + 2) / 3), "width {width}");
        assert_eq!(census(width), towers, "width {width}");
    }
}

#[test]
fn known_counts_up_to_width_32_hold_for_each_thickness() {
    for case in Case::quick("tower") {
        for robots in robots_of(&case).into_iter().filter(|robots| robots.width() <= 32) {
            for thickness in thicknesses(robots).rev().take(4) {
                for kernel in [Kernel::portable(), Kernel::fastest()] {
                    assert_eq!(
                        count_with(robots, kernel, thickness),
                        case.answer(),
                        "{}",
                        case.name
                    );
                }
            }
        }
    }
}

#[test]
fn examples_are_real_distinct_and_complete() {
    let check_examples = |robots: Robots, limit, expected| {
        let towers = examples::list(robots, limit);
        assert_eq!(towers.len(), expected, "{robots:?}");
        assert_eq!(towers.iter().collect::<BTreeSet<_>>().len(), expected);
        for tower in towers {
            assert_eq!(tower.len(), robots.width() as usize);
            assert_eq!(tower, build(tower.last().unwrap().clone()));
            assert_eq!(tower.iter().flatten().filter(|&&b| b).count(), robots.b() as usize);
        }
    };
    for width in 1..=13 {
        for (towers, b) in brute_force(width).into_iter().zip(0..) {
            check_examples(split(width, b), usize::MAX, towers as usize);
        }
    }
    check_examples(split(44, 495), 5, 5);
    check_examples(split(44, 44), 5, 3);
    check_examples(split(44, 495), 0, 0);
}

#[test]
fn bad_arguments_are_errors() {
    assert_eq!(Robots::new(0, 0), Err(Error::OutOfRange(0)));
    assert_eq!(Robots::new(990, 1), Err(Error::OutOfRange(991)));
    assert_eq!(Robots::new(u32::MAX, 2), Err(Error::OutOfRange((1 << 32) + 1)));
    assert_eq!(
        Robots::new(250, 250),
        Err(Error::NotTriangular { total: 500, below: 496, above: 528 })
    );
    for (width, thickness) in [(44, 7), (44, 12), (5, 2)] {
        assert!(Job::with(split(width, 0), Kernel::portable(), thickness).is_none());
    }
    assert!(Census::new(0).is_none() && Census::new(41).is_none());
}

fn check_wide_counts(kernel: Kernel, thickness: u32) {
    let width_36 = Case::named("tower", "width-36-b-333");
    for case in Case::slow("tower").into_iter().chain([width_36]) {
        let robots = robots_of(&case).unwrap();
        assert_eq!(count_with(robots, kernel, thickness), case.answer(), "{}", case.name);
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn wide_counts_hold_for_the_portable_kernel() {
    check_wide_counts(Kernel::portable(), 9);
}

#[test]
#[ignore = "slow: make test-slow"]
fn wide_counts_hold_for_other_thicknesses() {
    check_wide_counts(Kernel::fastest(), 10);
    check_wide_counts(Kernel::fastest(), 11);
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_heaviest_wide_towers_are_counted() {
    // Only the three shifts of BBA, repeated along the bottom row, fill two thirds of these widths.
    for (width, b) in [(39, 520), (41, 574)] {
        for thickness in [7, 10] {
            assert_eq!(count_with(split(width, b), Kernel::fastest(), thickness), 3);
        }
    }
}
