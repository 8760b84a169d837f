//! Each write-up's method against the literal brute force and against outside figures.

use std::ops::RangeInclusive;
use tally_reference::{dice, mines, quarters, tower};

#[test]
fn mines_recurrence_matches_brute_force() {
    for clues in (1..=6).flat_map(mines::every_column) {
        let expected = mines::brute_force(&clues).len() as u64;
        assert_eq!(mines::recurrence(&clues), expected, "{clues:?}");
    }
    assert_eq!(mines::recurrence(&[1, 1]), 2);
    assert_eq!(mines::recurrence(&[1]), 1);
    assert_eq!(mines::recurrence(&[0, 2, 2]), 0);
}

#[test]
fn tower_search_matches_brute_force() {
    for width in 1..=14 {
        let cells = width * (width + 1) / 2;
        let searched: Vec<u64> = (0..=cells).map(|b| tower::search(cells - b, b)).collect();
        assert_eq!(searched, tower::brute_force(width), "width {width}");
    }
}

#[test]
fn tower_search_matches_known_counts() {
    assert_eq!(tower::search(105, 105), 59_984);
    assert_eq!(tower::search(946, 44), 3);
    assert_eq!(tower::search(250, 250), 0);
    assert_eq!(tower::search(0, 0), 0);
}

#[test]
fn quarters_match_brute_force() {
    compare_quarters(1..=15);
}

#[test]
#[ignore = "slow: make test-slow"]
fn quarters_match_brute_force_up_to_width_18() {
    compare_quarters(16..=18);
}

fn compare_quarters(widths: RangeInclusive<u32>) {
    for width in widths {
        let expected = tower::brute_force(width);
        let counts: Vec<u64> =
            (0..expected.len()).map(|b| quarters::count(width, b as u16)).collect();
        assert_eq!(counts, expected, "width {width}");
    }
}

#[test]
fn quarters_tell_apart_weights_that_differ_by_256() {
    assert_eq!(quarters::count(31, 31), 3);
    assert_eq!(quarters::count(31, 248), 83_494_944);
}

#[test]
fn dice_methods_agree() {
    let methods = [dice::search, dice::recurrence, dice::textbook_power];
    let pairs = [(1, 2), (3, 3), (1, 4), (6, 2), (5, 1), (4, 4)];
    for method in methods {
        for (height, m) in (1..=4).flat_map(|height| (0..=6).map(move |m| (height, m))) {
            let expected: u64 = dice::brute_force(height, &pairs[..m]).iter().sum();
            assert_eq!(method(height, &pairs[..m]), expected);
        }
        assert_eq!(method(2, &[(1, 2)]), 544);
        assert_eq!(method(7, &[]), 586_471_396);
        assert_eq!(method(7, &[(5, 4), (3, 3), (6, 5)]), 733_918_713);
    }
}
