//! The usual solutions to dice.

use super::edits::{Array, first_of, int, is, limit_depth, span, written};
use super::{Case, Shape, assert_no_wrong_mutant_passes, planned};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::ops::RangeInclusive;
use tally_reference::dice::recurrence;

const SHAPES: &[Shape] = &[
    ("a table", table),
    ("a matrix power", matrix_power),
    ("a search", search),
    ("special cases", special_cases),
];

/// The statement's first score is for up to 5 dice.
#[test]
#[ignore = "slow: make test-slow"]
fn no_wrong_mutant_passes() {
    assert_no_wrong_mutant_passes(SHAPES, &planned("dice", |it| it[0] <= 5), &inputs(1..=5));
}

/// So that a mishandled pair is not taken for a fault of arithmetic.
#[test]
fn what_is_wrong_for_two_dice_fails_at_two_dice() {
    assert_no_wrong_mutant_passes(SHAPES, &planned("dice", |it| it[0] <= 2), &inputs(1..=2));
}

/// At each height no pair, each single pair, and a random list of each length.
fn inputs(heights: RangeInclusive<u8>) -> Vec<Case> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2015);
    let mut cases = Vec::new();
    for height in heights {
        let lists = (0..=36).map(|length| random_pairs(rng, length));
        for pairs in lists.chain((1..=6).flat_map(|a| (1..=6).map(move |b| vec![(a, b)]))) {
            cases.push((numbers(height.into(), &pairs), recurrence(height.into(), &pairs) as i64));
        }
    }
    cases
}

pub fn random_pairs(rng: &mut Xoshiro256PlusPlus, length: usize) -> Vec<(u8, u8)> {
    (0..length).map(|_| (rng.random_range(1..=6), rng.random_range(1..=6))).collect()
}

/// The numbers of an input.
pub fn numbers(height: i64, pairs: &[(u8, u8)]) -> Vec<i64> {
    let faces = pairs.iter().flat_map(|&(a, b)| [a, b]).map(i64::from);
    [height, pairs.len() as i64].into_iter().chain(faces).collect()
}

/// The listed pairs, of which a solution may pass over a whole kind.
fn pairs(input: &[i64]) -> impl Iterator<Item = (i64, i64)> {
    let number = |place: i64| input.get(place as usize).copied().unwrap_or(0);
    let listed = span(1, input[1]).map(move |pair| (number(2 * pair), number(2 * pair + 1)));
    listed.filter(|&(a, b)| {
        let by_order = first_of([true, a < b, a <= b, a > b, a >= b, a != b]);
        let by_distance = first_of([true, a - b != 3, b - a != 3, a + b != 7]);
        by_order
            && by_distance
            && is(a, ">=", 1)
            && is(a, "<=", 6)
            && is(b, ">=", 1)
            && is(b, "<=", 6)
    })
}

/// Entry `[a][b]` is 1 if those faces may not touch.
fn bans(input: &[i64]) -> Array<Array> {
    let mut banned = Array::<Array>::default();
    let mark = |old: i64| first_of([1, old + 1, 1 - old]);
    for (a, b) in pairs(input) {
        if written() {
            banned[int(a)][int(b)] = mark(banned[a][b]);
        }
        if written() {
            banned[first_of([b, a])][first_of([a, b])] = mark(banned[b][a]);
        }
    }
    banned
}

/// `ways[die][top]` counts the stacks so far.
fn table(input: &[i64]) -> i64 {
    let (height, banned) = (input[0], bans(input));
    let opposite = Array::from_one(&[int(4), int(5), int(6), int(1), int(2), int(3)]);
    let mut ways = Array::<Array>::default();
    span(1, 6).for_each(|top| ways[1][top] = int(4));
    for die in span(2, height) {
        for top in span(1, 6) {
            for below in span(1, 6) {
                let bottom = first_of([opposite[top], top, 7 - top, opposite[below]]);
                if is(banned[first_of([below, top, opposite[below]])][bottom], "!=", 1) {
                    ways[die][top] += int(4) * ways[int(die - 1)][first_of([below, top, bottom])];
                }
            }
        }
    }
    span(1, 6).map(|top| ways[int(height)][top]).sum()
}

fn matrix_power(input: &[i64]) -> i64 {
    fn times(x: &Array<Array>, y: &Array<Array>) -> Array<Array> {
        let mut product = if written() { Array::default() } else { *x };
        for i in span(1, 6) {
            for j in span(1, 6) {
                let term = |k| x[first_of([i, j])][k] * first_of([y[k][j], y[j][k], x[k][j]]);
                product[i][j] += span(1, 6).map(term).sum::<i64>() % 1_000_000_007;
            }
        }
        product
    }
    let opposite = |face| if is(face, ">", 3) { face - int(3) } else { face + int(3) };
    let [mut step, mut power] = [Array::<Array>::default(); 2];
    for top in span(1, 6) {
        power[top][top] = int(1);
        span(1, 6).for_each(|next| step[top][next] = int(4));
    }
    for (a, b) in pairs(input) {
        step[first_of([a, b, opposite(a)])][first_of([opposite(b), opposite(a), b])] = int(0);
        step[first_of([b, a, opposite(b)])][first_of([opposite(a), opposite(b), a])] = int(0);
    }
    for bit in span(0, 2).map(|bit| (input[0] - int(1)) >> bit.max(0) & 1) {
        if is(bit, "==", 1) {
            power = times(&power, &step);
        }
        step = times(&step, first_of([&step, &power]));
    }
    int(4) * span(1, 6).map(|i| span(1, 6).map(|j| power[i][j]).sum::<i64>()).sum::<i64>()
}

fn search(input: &[i64]) -> i64 {
    fn stack_on(top: i64, dice: i64, height: i64, banned: &Array<Array>) -> i64 {
        limit_depth(dice, height + 1);
        if is(dice, "==", height) {
            return int(1);
        }
        let opposite = |face| match face {
            1 => int(4),
            2 => int(5),
            3 => int(6),
            4 => int(1),
            5 => int(2),
            _ => int(3),
        };
        let bottoms = span(1, 6).filter(|&bottom| is(banned[top][bottom], "==", 0));
        bottoms.map(|bottom| int(4) * stack_on(opposite(bottom), dice + 1, height, banned)).sum()
    }
    // The table that the first die stands on is face 0, which is in no pair.
    stack_on(int(0), int(0), input[0], &bans(input))
}

fn special_cases(input: &[i64]) -> i64 {
    let (height, listed) = (input[0], input[1]);
    if is(height, "==", 1) {
        return int(24);
    }
    if is(listed, "==", 0) {
        return span(1, height).map(|_| int(24)).product();
    }
    if is(height, "==", 2) {
        let (banned, mut free) = (bans(input), int(36));
        span(1, 6).for_each(|a| span(1, 6).for_each(|b| free -= int(banned[a][b])));
        return int(16) * free;
    }
    table(input)
}
