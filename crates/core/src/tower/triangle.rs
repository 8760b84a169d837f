//! Triangles as bits.
//!
//! A *line* is a run of cells along any side, and a *row* is a level line. Either is a `u64` whose
//! lowest bit is its first cell.

/// The triangle that stands on a bottom row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triangle {
    pub width: u32,
    pub bottom: u64,
}

impl Triangle {
    /// The rows, from the bottom up.
    pub fn rows(self) -> impl Iterator<Item = u64> {
        (0..self.width).rev().scan(self.bottom, |next, length| {
            let row = *next;
            *next = (row ^ (row >> 1)) & ones(length);
            Some(row)
        })
    }

    pub fn weight(self) -> u32 {
        self.rows().map(u64::count_ones).sum()
    }

    /// Lays the triangle on its left side, with the apex as the first cell.
    pub fn turned(self) -> Self {
        let bottom = self.rows().fold(0, |side, row| (side << 1) | (row & 1));
        Triangle { bottom, ..self }
    }

    pub fn mirrored(self) -> Self {
        let bottom = reversed(self.bottom, self.width);
        Triangle { bottom, ..self }
    }

    /// The six ways to turn and mirror the triangle, some of which may be equal.
    pub fn images(self) -> [Self; 6] {
        let once = self.turned();
        let twice = once.turned();
        [self, once, twice, self.mirrored(), once.mirrored(), twice.mirrored()]
    }
}

/// The line that starts with `first` and carries `line`, which is `length` cells long.
///
/// The rule reads "three touching cells XOR to zero", so this works along any of the three sides.
pub fn line_under(line: u64, length: u32, first: u64) -> u64 {
    let mut under = (line << 1) | first;
    // Each cell is the XOR of `first` and all of `line` before it.
    for doubling in 0..6 {
        under ^= under << (1 << doubling);
    }
    under & ones(length + 1)
}

pub fn reversed(line: u64, length: u32) -> u64 {
    line.reverse_bits().checked_shr(64 - length).unwrap_or(0)
}

pub fn ones(length: u32) -> u64 {
    (1 << length) - 1
}
