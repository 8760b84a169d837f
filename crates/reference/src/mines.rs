//! Minesweeper layouts (扫雷).

/// The write-up's method: try each first cell, and let each clue force the next. Linear time.
pub fn recurrence(clues: &[u8]) -> u64 {
    let works = |&first: &i32| {
        // Row i is at index i + 1, with an empty row at each end.
        let mut mines = vec![0, first];
        for (row, &clue) in clues.iter().enumerate() {
            let next = i32::from(clue) - mines[row] - mines[row + 1];
            if next != 0 && next != 1 {
                return false;
            }
            mines.push(next);
        }
        mines.last() == Some(&0)
    };
    [0, 1].into_iter().filter(works).count() as u64
}

/// The clues that a layout shows.
pub fn clues_of(layout: &[bool]) -> Vec<u8> {
    let around = |row: usize| &layout[row.saturating_sub(1)..layout.len().min(row + 2)];
    let clue = |row| around(row).iter().map(|&mine| u8::from(mine)).sum();
    (0..layout.len()).map(clue).collect()
}

/// All 4^rows columns of legal clues, for up to 15 rows.
pub fn every_column(rows: u32) -> impl Iterator<Item = Vec<u8>> {
    (0..1u32 << (2 * rows))
        .map(move |code| (0..rows).map(|i| (code >> (2 * i)) as u8 & 3).collect())
}

/// Tries all 2^n layouts, and returns those that fit, in dictionary order.
///
/// # Panics
///
/// If there are 64 rows or more.
pub fn brute_force(clues: &[u8]) -> Vec<Vec<bool>> {
    assert!(clues.len() < 64, "too many layouts to try");
    let rows = || (0..clues.len()).rev();
    (0..1u64 << clues.len())
        .map(|bits| rows().map(|row| (bits >> row) & 1 == 1).collect::<Vec<_>>())
        .filter(|layout| clues_of(layout) == clues)
        .collect()
}
