//! Towers with very few B's, where a pruned search ends before the tables would be built.

use super::Robots;
use super::triangle::line_under;

pub fn is_quicker(robots: Robots) -> bool {
    robots.b() <= 2 * robots.width()
}

pub fn count(robots: Robots) -> u64 {
    extend(0, 0, robots.width(), robots.b())
}

/// Counts the ways to put `lines` more lines, with `b` B's in all, under a line of `length`.
fn extend(line: u64, length: u32, lines: u32, b: u32) -> u64 {
    if lines == 0 {
        return u64::from(b == 0);
    }
    // Under a line with a B, every line has one.
    if line != 0 && b < lines {
        return 0;
    }
    let ways = |first| {
        let under = line_under(line, length, first);
        let left = b.checked_sub(under.count_ones());
        left.map_or(0, |b| extend(under, length + 1, lines - 1, b))
    };
    ways(0) + ways(1)
}
