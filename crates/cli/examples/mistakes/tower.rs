//! Tower enumeration, with mistakes.

use std::array::from_fn;
use std::collections::HashMap;
use std::ops::Range;

/// Towers are weighed this many at a time, which the compiler vectorises.
const BLOCK: usize = 64;

pub fn solve(input: &[i64], mistake: &str) -> i64 {
    let b = input[usize::from(mistake != "a-and-b-swapped")] as u32;
    let widest = if mistake == "widths-up-to-20" { 20 } else { 44 };
    let width = (1..=widest).find(|w| i64::from(w * (w + 1) / 2) == input[0] + input[1]).unwrap();
    let all = 1i64 << width;
    let count = |bottoms: Range<i64>| {
        let blocks = bottoms.clone().step_by(BLOCK);
        let towers = blocks.flat_map(|first| (first..bottoms.end).zip(weights(first, width)));
        towers.filter(|&(_, weight)| weight == b).count() as i64
    };
    match mistake {
        "shift-in-32-bits" => count(0..1i32.wrapping_shl(width).into()),
        "last-row-missed" => count(0..all - 1),
        "flipping-keeps-the-count" => 2 * count(0..all / 2),
        "count-in-16-bits" => count(0..all) % (1 << 16),
        "assumes-a-tower" => count(0..all).max(1),
        "memo-forgets-the-row" => memoised(0, 0, width, b, &mut HashMap::new()),
        _ => count(0..all),
    }
}

/// Of the towers on the bottom rows from `first` on. No count that ends needs over 32 bits of a row.
fn weights(first: i64, width: u32) -> [u32; BLOCK] {
    let (mut rows, mut weights): ([u32; BLOCK], _) =
        (from_fn(|i| first as u32 + i as u32), [0; BLOCK]);
    for length in (0..width).rev() {
        let places = ((1u64 << length) - 1) as u32;
        for (row, weight) in rows.iter_mut().zip(&mut weights) {
            *weight += row.count_ones();
            *row = (*row ^ (*row >> 1)) & places;
        }
    }
    weights
}

fn memoised(row: i64, length: u32, width: u32, b: u32, memo: &mut HashMap<(u32, u32), i64>) -> i64 {
    if length == width {
        return i64::from(b == 0);
    }
    if let Some(&towers) = memo.get(&(length, b)) {
        return towers;
    }
    let mut towers = 0;
    for first in 0..2 {
        let under =
            (0..length).fold(first, |under, i| under | ((((under ^ row) >> i) & 1) << (i + 1)));
        if let Some(b) = b.checked_sub(under.count_ones()) {
            towers += memoised(under, length + 1, width, b, memo);
        }
    }
    memo.insert((length, b), towers);
    towers
}
