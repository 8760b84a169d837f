//! Dice against the reference.

use std::num::NonZeroU64;
use tally_core::dice::{Error, Face, Rules, count, count_by_top};
use tally_reference::dice::{brute_force, recurrence, textbook_power};
use tally_testkit::check;

/// Turns arbitrary bytes into pairs of faces, and into the rules that forbid them.
fn rules_from(bytes: &[(u8, u8)]) -> (Vec<(u8, u8)>, Rules) {
    let pairs: Vec<_> = bytes.iter().map(|(a, b)| (a % 6 + 1, b % 6 + 1)).collect();
    let faces = pairs.iter().map(|&(a, b)| [a, b].map(|number| Face::new(number).unwrap()));
    let rules = Rules::forbidding(faces);
    (pairs, rules)
}

#[test]
fn short_stacks_match_all_24_orientations() {
    fn property(height: u8, bytes: Vec<(u8, u8)>) -> bool {
        let height = NonZeroU64::new(u64::from(height % 4) + 1).unwrap();
        let (pairs, rules) = rules_from(&bytes);
        count_by_top(height, &rules) == brute_force(height.get(), &pairs)
    }
    check(300, 37, property as fn(_, _) -> _);
}

#[test]
fn taller_stacks_match_the_recurrence() {
    fn property(height: u16, bytes: Vec<(u8, u8)>) -> bool {
        let height = NonZeroU64::new(u64::from(height) + 1).unwrap();
        let (pairs, rules) = rules_from(&bytes);
        count(height, &rules) == recurrence(height.get(), &pairs)
    }
    check(300, 37, property as fn(_, _) -> _);
}

#[test]
fn any_height_matches_the_textbook_power() {
    fn property(height: NonZeroU64, bytes: Vec<(u8, u8)>) -> bool {
        let (pairs, rules) = rules_from(&bytes);
        count(height, &rules) == textbook_power(height.get(), &pairs)
    }
    check(2000, 37, property as fn(_, _) -> _);
}

#[test]
fn faces_run_from_one_to_six() {
    for number in [0, 7, 255] {
        assert_eq!(Face::new(number), Err(Error::NoSuchFace(number)));
    }
}

#[test]
fn a_face_knows_its_number() {
    assert_eq!(Face::ALL.map(Face::number), [1, 2, 3, 4, 5, 6]);
}
