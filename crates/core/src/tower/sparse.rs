//! A search for very few B's: grow a tower from its apex, and turn back when the B's run out.

use super::robots::Robots;
use super::triangle::line_under;

/// The bottom row of every tower that uses these robots.
pub fn towers(robots: Robots) -> Vec<u64> {
    let mut found = Vec::new();
    extend(0, 0, robots.width(), robots.b(), &mut found);
    found
}

/// Tries each way to put `rows` more rows, with `b` B's in all, under a `row` of `length` cells.
fn extend(row: u64, length: u32, rows: u32, b: u32, found: &mut Vec<u64>) {
    if rows == 0 {
        if b == 0 {
            found.push(row);
        }
        return;
    }
    // Under a row with a B, every row has one.
    if row != 0 && b < rows {
        return;
    }
    for first in 0..2 {
        let under = line_under(row, length, first);
        if let Some(b) = b.checked_sub(under.count_ones()) {
            extend(under, length + 1, rows - 1, b, found);
        }
    }
}
