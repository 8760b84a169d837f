//! Solutions to mines that reject only some of the values that a cell cannot hold.

use super::{Case, mines, planned};
use crate::{MISTAKES, assert_says, tally, write};
use std::collections::BTreeSet;
use std::fs;

/// A clue is from 0 to 3, less two cells of 0 or 1. Only below the board is a 1 impossible.
const IMPOSSIBLE: [i64; 5] = [-2, -1, 2, 3, 1];

/// Solutions often have a check of its own for each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Second,
    Inside,
    Last,
    Below,
}

#[derive(Debug)]
struct Version {
    /// For each place, a bit for each of [`IMPOSSIBLE`] that it lets through.
    lets_through: [u8; 4],
    /// The first two cells, if only their branch of the solution is lax.
    branch: Option<[i64; 2]>,
}

/// The cells that a first cell forces, down to the one below the board.
fn cells(first: i64, clues: &[i64]) -> impl Iterator<Item = (Place, i64)> {
    let (mut above, mut here) = (0, first);
    (2..).zip(clues).map(move |(row, clue)| {
        (above, here) = (here, clue - above - here);
        let place = match row {
            _ if row > clues.len() => Place::Below,
            2 => Place::Second,
            _ if row == clues.len() => Place::Last,
            _ => Place::Inside,
        };
        (place, here)
    })
}

fn is_possible((place, mines): (Place, i64)) -> bool {
    mines == 0 || mines == 1 && place != Place::Below
}

impl Version {
    fn is_wrong_on(&self, (input, answer): &Case) -> bool {
        let fits = |&first: &i64| {
            let is_lax = self.branch.is_none_or(|it| it == [first, input[1] - first]);
            cells(first, &input[1..]).all(|(place, mines)| {
                // One that gets through may lead to larger values, which fare as the nearest does.
                let bit = IMPOSSIBLE.iter().position(|&it| it == mines.clamp(-2, 3));
                let is_let_through = |bit| (self.lets_through[place as usize] >> bit) & 1 == 1;
                is_possible((place, mines)) || is_lax && bit.is_some_and(is_let_through)
            })
        };
        [0, 1].into_iter().filter(fits).count() as i64 != *answer
    }
}

#[test]
fn no_lax_check_passes() {
    let (cases, inputs) = (planned("mines", |input| input[0] <= 25), mines::every_board(6));
    let (mut caught, mut right) = (0, 0);
    for branch in [None, Some([0, 0]), Some([0, 1]), Some([1, 0]), Some([1, 1])] {
        for bits in 0..1 << 17 {
            let lets_through = [bits & 15, bits >> 4 & 15, bits >> 8 & 15, bits >> 12];
            let version = Version { lets_through: lets_through.map(|it| it as u8), branch };
            if cases.iter().any(|case| version.is_wrong_on(case)) {
                caught += 1;
            } else {
                let escape = inputs.iter().find(|input| version.is_wrong_on(input));
                assert_eq!(escape, None, "{version:?} passes the suite");
                right += 1;
            }
        }
    }
    println!("{caught} versions fail the suite, and {right} are right");
    assert!(caught > right && right > 0);
}

/// Asserts that each impossible value, wherever it can stand, is the only fault of some board.
#[track_caller]
fn assert_every_fault_stands_alone<'a>(inputs: impl Iterator<Item = &'a Vec<i64>>) {
    let mut found = BTreeSet::new();
    for input in inputs.filter(|input| input[0] >= 4) {
        for first in [0, 1] {
            let faults = (2..).zip(cells(first, &input[1..])).filter(|&(_, it)| !is_possible(it));
            if let [(row, (place, mines))] = Vec::from_iter(faults)[..] {
                found.insert((place, place == Place::Inside && row == 3, mines));
            }
        }
    }
    // A cell of -2 needs two mines on each side that has a clue.
    let wanted: [(_, _, &[i64]); _] = [
        (Place::Second, false, &[-1, 2, 3]),
        (Place::Inside, true, &[-2, -1, 2, 3]),
        (Place::Inside, false, &[-2, -1, 2, 3]),
        (Place::Last, false, &[-1, 2, 3]),
        (Place::Below, false, &IMPOSSIBLE),
    ];
    for (place, is_third, values) in wanted {
        for &mines in values {
            assert!(found.contains(&(place, is_third, mines)), "{mines} at {place:?}, {is_third}");
        }
    }
}

#[test]
fn the_suite_has_every_fault_alone() {
    assert_every_fault_stands_alone(planned("mines", |_| true).iter().map(|(input, _)| input));
}

#[test]
#[ignore = "slow: make test-slow"]
fn stress_draws_every_fault_alone() {
    let folder = tempfile::tempdir().unwrap();
    for seed in ["1", "2", "3"] {
        let log = write(folder.path(), seed, "");
        let call = ["stress", "mines", "--seed", seed, "--max-time", "600", "--"];
        let run = tally(&[&call[..], &[&MISTAKES, "mines", "logs-its-input", &log]].concat());
        assert_says(&run, 0, "No failure in 1000 runs");
        let text = fs::read_to_string(log).unwrap();
        let inputs = Vec::from_iter(text.lines().map(|line| serde_json::from_str(line).unwrap()));
        assert_every_fault_stands_alone(inputs.iter());
    }
}
