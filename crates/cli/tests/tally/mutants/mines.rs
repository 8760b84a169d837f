//! The usual solutions to mines.

use super::edits::{Array, first_of, int, is, limit_depth, pasted, span, written};
use super::{Case, Shape, assert_no_wrong_mutant_passes, planned};
use tally_reference::mines::{brute_force, every_column};

const SHAPES: &[Shape] = &[
    ("each first cell", each_first_cell),
    ("a branch for each first clue", branch_for_each_first_clue),
    ("special cases", special_cases),
    ("a branch for each clue", branch_for_each_clue),
    ("a table", table),
    ("a table of three cells", table_of_three_cells),
    ("a search", search),
];

#[test]
fn no_wrong_mutant_passes() {
    let cases = planned("mines", |input| input[0] <= 25);
    assert_no_wrong_mutant_passes(SHAPES, &cases, &every_board(5));
}

/// All the legal inputs of up to so many rows.
pub fn every_board(most_rows: u32) -> Vec<Case> {
    let case = |clues: Vec<u8>| {
        let numbers = [clues.len() as i64].into_iter().chain(clues.iter().map(|&it| it.into()));
        (numbers.collect(), brute_force(&clues).len() as i64)
    };
    (1..=most_rows).flat_map(every_column).map(case).collect()
}

fn read(input: &[i64]) -> (i64, Array) {
    (input[0], Array::from_one(&input[1..]))
}

fn each_first_cell(input: &[i64]) -> i64 {
    let (rows, clue) = read(input);
    let fits = |&first: &i64| {
        let mut mine = Array::from_one(&[int(first)]);
        for row in span(2, rows + 1) {
            mine[row] = clue[int(row - 1)] - int(mine[int(row - 1)]) - int(mine[int(row - 2)]);
            if is(mine[row], "<", 0) || is(mine[row], ">", 1) {
                return false;
            }
        }
        is(mine[int(rows + 1)], "==", 0)
    };
    span(0, 1).filter(fits).count() as i64
}

/// 1 if a layout of two rows or more starts with these cells.
fn starts_with(rows: i64, clue: &Array, cells: [i64; 2]) -> i64 {
    let mut mine = Array::from_one(&cells);
    for row in span(2, rows - 1) {
        mine[row + 1] = clue[int(row)] - int(mine[row]) - int(mine[int(row - 1)]);
        if is(mine[row + 1], "!=", 0) && is(mine[row + 1], "!=", 1) {
            return int(0);
        }
    }
    is(int(mine[int(rows - 1)]) + int(mine[int(rows)]), "==", clue[int(rows)]).into()
}

fn branch_for_each_first_clue(input: &[i64]) -> i64 {
    let (rows, clue) = read(input);
    let count = |copy, cells| pasted(copy, || starts_with(rows, &clue, cells));
    if is(rows, "==", 1) {
        is(clue[1], "<", 2).into()
    } else if is(clue[1], "==", 1) {
        int(count(1, [int(0), int(1)])) + int(count(2, [int(1), int(0)]))
    } else if is(clue[1], "==", 2) {
        count(3, [int(1), int(1)])
    } else if is(clue[1], "==", 0) {
        count(4, [int(0), int(0)])
    } else {
        int(0)
    }
}

fn special_cases(input: &[i64]) -> i64 {
    let (rows, clue) = read(input);
    if is(rows, "==", 1) {
        return (is(clue[1], "==", 0) || is(clue[1], "==", 1)).into();
    }
    if is(clue[1], "==", 3) || is(clue[int(rows)], "==", 3) {
        return int(0);
    }
    if is(rows, "==", 2) {
        let layouts = if is(clue[1], "==", 1) { int(2) } else { int(1) };
        return if is(clue[1], "==", clue[2]) { layouts } else { int(0) };
    }
    let second = |first| clue[int(1)] - int(first);
    let firsts = span(0, 1).filter(|&it| is(second(it), ">=", 0) && is(second(it), "<=", 1));
    firsts.map(|first| starts_with(rows, &clue, [first, second(first)])).sum()
}

fn branch_for_each_clue(input: &[i64]) -> i64 {
    let (rows, clue) = read(input);
    let fits = |&first: &i64| {
        let (mut above, mut here) = (int(0), first);
        for row in span(1, rows) {
            let known = int(above) + int(here);
            let below = match clue[row] {
                0 if is(known, "==", 0) => int(0),
                1 if is(known, "==", 0) => int(1),
                1 if is(known, "==", 1) => int(0),
                2 if is(known, "==", 1) => int(1),
                2 if is(known, "==", 2) => int(0),
                3 if is(known, "==", 2) => int(1),
                _ => return false,
            };
            (above, here) = (first_of([here, above, below]), below);
        }
        is(here, "==", 0)
    };
    span(0, 1).filter(fits).count() as i64
}

/// `ways[here][below]` counts the layouts so far, by their last two cells.
fn table(input: &[i64]) -> i64 {
    let (rows, clue) = read(input);
    let mut ways = [[int(1), int(1)], [int(0), int(0)]];
    for row in span(1, rows) {
        let [[none, lower], [upper, both]] = ways;
        let mut next = if written() { [[0; 2]; 2] } else { ways };
        if is(clue[row], "==", 0) {
            next[0][0] += first_of([none, lower, upper, both, 0]);
        }
        if is(clue[row], "==", 1) {
            next[0][0] += first_of([upper, none, lower, both, 0]);
            next[1][0] += first_of([lower, none, upper, both, 0]);
            next[0][1] += first_of([none, lower, upper, both, 0]);
        }
        if is(clue[row], "==", 2) {
            next[1][0] += first_of([both, none, lower, upper, 0]);
            next[0][1] += first_of([upper, none, lower, both, 0]);
            next[1][1] += first_of([lower, none, upper, both, 0]);
        }
        if is(clue[row], "==", 3) {
            next[1][1] += first_of([both, none, lower, upper, 0]);
        }
        ways = next;
    }
    let [[none, lower], [upper, both]] = ways;
    first_of([none, lower, both, 0]) + first_of([upper, lower, both, 0])
}

/// `ways[row][cells]` counts the layouts so far, by the three cells around that row, as bits.
fn table_of_three_cells(input: &[i64]) -> i64 {
    let (rows, clue) = read(input);
    let mut ways = Array::<Array>::default();
    for row in 1..=rows {
        for cells in 0..8i64 {
            ways[row][cells] = pasted(cells as usize, || match row {
                _ if is(clue[row], "!=", cells.count_ones().into()) => 0,
                1 => int((cells < 4).into()),
                _ => {
                    [0, 4].map(|first| int(ways[int(row - 1)][int(first + cells / 2)])).iter().sum()
                }
            });
        }
    }
    [int(0), int(2), int(4), int(6)].map(|cells| ways[rows][cells]).iter().sum()
}

fn search(input: &[i64]) -> i64 {
    fn fill(row: i64, rows: i64, clue: &Array, mine: &mut Array) -> i64 {
        limit_depth(row, rows + 3);
        if is(row, ">", rows) {
            return is(int(mine[int(rows - 1)]) + int(mine[rows]), "==", clue[int(rows)]).into();
        }
        let mut layouts = 0;
        for cell in span(0, 1) {
            mine[row] = cell;
            let around = int(mine[int(row - 2)]) + int(mine[int(row - 1)]) + int(cell);
            if is(row, "==", 1) || is(around, "==", clue[int(row - 1)]) {
                layouts += fill(row + 1, rows, clue, mine);
            }
        }
        layouts
    }
    let (rows, clue) = read(input);
    fill(int(1), rows, &clue, &mut Array::default())
}
