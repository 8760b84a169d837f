//! Towers against the reference, known counts, and the laws that a whole width must obey.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use tally_core::tower::census::Census;
use tally_core::tower::parts::{Job, Kernel, fastest_thickness, thicknesses};
use tally_core::tower::{Error, MAX_WIDTH, Robots, cells, count, examples};
use tally_reference::quarters;
use tally_reference::tower::{brute_force, build, search};
use tally_testkit::check;

fn split(width: u32, b: u32) -> Robots {
    Robots::new(cells(width) - b, b).unwrap()
}

fn every_split(width: u32, count: impl Fn(Robots) -> u64) -> Vec<u64> {
    (0..=cells(width)).map(|b| count(split(width, b))).collect()
}

fn census(width: u32) -> Vec<u64> {
    let mut towers = vec![0; cells(width) as usize + 1];
    for part in Census::new(width).unwrap().parts() {
        towers.iter_mut().zip(part.counts()).for_each(|(sum, count)| *sum += count);
    }
    towers
}

#[test]
fn count_and_census_on_every_split_up_to_width_17() {
    match_brute_force(1..=17);
}

#[test]
#[ignore = "slow: make test-slow"]
fn count_and_census_on_every_split_up_to_width_20() {
    match_brute_force(18..=20);
}

fn match_brute_force(widths: RangeInclusive<u32>) {
    for width in widths {
        let expected = brute_force(width);
        assert_eq!(every_split(width, count), expected, "width {width}");
        assert_eq!(census(width), expected, "width {width}");
    }
}

#[test]
fn a_few_random_splits_up_to_width_24() {
    random_splits_match_the_search(5);
}

#[test]
#[ignore = "slow: make test-slow"]
fn many_random_splits_up_to_width_24() {
    random_splits_match_the_search(30);
}

fn random_splits_match_the_search(splits: u64) {
    fn property(width: u8, b: u8) -> bool {
        let (width, b) = (21 + u32::from(width % 4), 60 + u32::from(b % 110));
        count(split(width, b)) == search(cells(width) - b, b)
    }
    check(splits, 10, property as fn(_, _) -> _);
}

#[test]
fn light_towers_up_to_width_32() {
    light_towers_match_the_search(21..=32);
}

#[test]
#[ignore = "slow: make test-slow"]
fn light_towers_of_every_greater_width() {
    light_towers_match_the_search(33..=MAX_WIDTH);
}

fn light_towers_match_the_search(widths: RangeInclusive<u32>) {
    for width in widths {
        // Towers of about twice the width are rare, and lie where the two methods meet.
        for b in [0, width].into_iter().chain(2 * width - 3..=2 * width + 2) {
            let robots = split(width, b);
            let expected = search(cells(width) - b, b);
            assert_eq!(count(robots), expected, "{robots:?}");
            let job = Job::with(robots, Kernel::fastest(), fastest_thickness(robots)).unwrap();
            assert_eq!(job.parts().map(|part| part.count()).sum::<u64>(), expected);
        }
    }
}

#[test]
fn a_light_tower_gets_thinner_strips_between_two_bounds() {
    // As docs/tower.md gives them for width 41.
    let thickness = |b| fastest_thickness(split(41, b));
    assert_eq!([132, 133, 264, 265].map(thickness), [10, 9, 9, 10]);
    for width in 1..=MAX_WIDTH {
        for robots in (0..=cells(width)).map(|b| split(width, b)) {
            assert!(thicknesses(robots).contains(&fastest_thickness(robots)), "{robots:?}");
        }
    }
}

/// A panel that is wrongly skipped loses towers only where they are rare.
#[test]
#[ignore = "slow: make test-slow"]
fn every_light_split_of_a_wide_tower_matches_the_census() {
    for width in [33, 36] {
        for (towers, b) in census(width).into_iter().zip(0..cells(width) / 3) {
            assert_eq!(count(split(width, b)), towers, "{width}, {b}");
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
fn each_width_up_to_25_obeys_the_laws() {
    obey_the_laws(4..=25);
}

#[test]
#[ignore = "slow: make test-slow"]
fn each_width_up_to_30_obeys_the_laws() {
    obey_the_laws(26..=30);
}

fn obey_the_laws(widths: RangeInclusive<u32>) {
    for width in widths {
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

fn check_examples(robots: Robots, limit: usize, expected: usize) {
    let towers = examples::list(robots, limit);
    assert_eq!(towers.len(), expected, "{robots:?}");
    assert_eq!(towers.iter().collect::<BTreeSet<_>>().len(), expected);
    for tower in towers {
        assert_eq!(tower.len(), robots.width() as usize);
        assert_eq!(tower, build(tower.last().unwrap().clone()));
        assert_eq!(tower.iter().flatten().filter(|&&b| b).count(), robots.b() as usize);
    }
}

#[test]
fn examples_are_real_distinct_and_complete() {
    for width in 1..=13 {
        for (towers, b) in brute_force(width).into_iter().zip(0..) {
            check_examples(split(width, b), usize::MAX, towers as usize);
        }
    }
    check_examples(split(44, 44), 5, 3);
    check_examples(split(44, 495), 0, 0);
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_widest_towers_have_examples_too() {
    check_examples(split(44, 495), 5, 5);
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
