//! The usual solutions to the tower.

use super::edits::{Array, first_of, int, is, limit_depth, span};
use super::{Shape, assert_no_wrong_mutant_passes, planned};
use tally_reference::tower::brute_force;

const SHAPES: &[Shape] = &[
    ("each bottom row", each_bottom_row),
    ("a branch for each pair", branch_for_each_pair),
    ("special cases", special_cases),
    ("a table", table),
];

#[test]
fn no_wrong_mutant_passes() {
    let all_of = |width| {
        let towers = brute_force(width);
        let total = towers.len() as i64 - 1;
        (1..total).map(move |b| (vec![total - b, b], towers[b as usize] as i64))
    };
    let inputs = Vec::from_iter((2..=7).flat_map(all_of));
    let cases = planned("tower", |input| input[0] + input[1] <= 55);
    assert_no_wrong_mutant_passes(SHAPES, &cases, &inputs);
}

fn width_of(input: &[i64]) -> i64 {
    let is_wide_enough = |&width: &i64| is(width * int(width + 1) / 2, ">=", input[0] + input[1]);
    span(1, 11).find(is_wide_enough).unwrap_or(0)
}

fn each_bottom_row(input: &[i64]) -> i64 {
    let width = width_of(input);
    let has_the_robots = |&bottom: &i64| {
        let (mut row, mut b) = (bottom, int(0));
        for length in span(1, width).rev() {
            row &= (1 << int(length).max(0)) - 1;
            b += i64::from(row.count_ones());
            row = first_of([row ^ (row >> 1), row | (row >> 1), !row ^ (row >> 1), row]);
        }
        is(b, "==", first_of([input[1], input[0]]))
    };
    span(0, (1 << int(width).max(0)) - 1).filter(has_the_robots).count() as i64
}

/// Builds from the top down, and turns back once a kind of robot has run out. An A is 0.
fn branch_for_each_pair(input: &[i64]) -> i64 {
    fn build(length: i64, above: Array, [a, b]: [i64; 2]) -> i64 {
        limit_depth(length, 12);
        if is(a, "<", 0) || is(b, "<", 0) {
            return int(0);
        }
        if is(a, "==", 0) && is(b, "==", 0) {
            return int(1);
        }
        let with_first = |first| {
            let mut row = Array::from_one(&[first]);
            for place in span(2, length) {
                row[place] = match (is(above[int(place - 1)], "==", 0), is(row[place - 1], "==", 0))
                {
                    (true, true) => int(0),
                    (true, false) => int(1),
                    (false, true) => int(1),
                    (false, false) => int(0),
                };
            }
            let used = span(1, length).filter(|&place| is(row[place], "==", 1)).count() as i64;
            build(length + 1, row, [a - int(length - used), b - int(used)])
        };
        span(0, 1).map(with_first).sum()
    }
    build(int(1), Array::default(), [int(input[0]), int(input[1])])
}

fn special_cases(input: &[i64]) -> i64 {
    let (a, b, width) = (input[0], input[1], width_of(input));
    if is(width, "==", 2) {
        return if is(a, "==", 1) { int(3) } else { int(0) };
    }
    // No tower has fewer B's than its width, or many more than two in three.
    if is(b, "<", width) || is(3 * b, ">", 2 * (a + b) + 1) {
        return int(0);
    }
    each_bottom_row(input)
}

/// The narrow towers are looked up by their B's, from 1 on.
fn table(input: &[i64]) -> i64 {
    let row: &[i64] = match width_of(input) {
        2 => &[int(0), int(3)],
        3 => &[int(0), int(0), int(4), int(3), int(0)],
        4 => &[int(0), int(0), int(0), int(3), int(6), int(4), int(2), int(0), int(0)],
        _ => return each_bottom_row(input),
    };
    Array::from_one(row)[int(input[1])]
}
