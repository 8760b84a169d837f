//! Robot towers (机器人塔).

/// The write-up's method: choose the bottom row cell by cell, work out the cells that each choice
/// decides, and turn back once either kind of robot has run out. O(width × 2^width) at worst.
pub fn search(a: u32, b: u32) -> u64 {
    let total = u64::from(a) + u64::from(b);
    let width = (2 * total).isqrt();
    if total == 0 || width * (width + 1) / 2 != total {
        return 0;
    }
    let mut slopes = vec![0; total as usize];
    place(&[], &mut slopes, a, b)
}

/// A slope is a bottom cell and the cells up and to the left of it. `unplaced` has room for all
/// the slopes to the right of `previous`.
fn place(previous: &[u8], unplaced: &mut [u8], a: u32, b: u32) -> u64 {
    if unplaced.is_empty() {
        return 1;
    }
    let (slope, rest) = unplaced.split_at_mut(previous.len() + 1);
    let mut towers = 0;
    for mut robot in [0, 1] {
        slope[0] = robot;
        let mut used_b = u32::from(robot);
        for (cell, left) in slope[1..].iter_mut().zip(previous) {
            robot ^= left;
            *cell = robot;
            used_b += u32::from(robot);
        }
        let used_a = slope.len() as u32 - used_b;
        if used_a <= a && used_b <= b {
            towers += place(slope, rest, a - used_a, b - used_b);
        }
    }
    towers
}

/// The tower on a bottom row, from the apex down. `true` is a B.
pub fn build(bottom: Vec<bool>) -> Vec<Vec<bool>> {
    let above = |row: &Vec<bool>| {
        let stands_on = |pair: &[bool]| pair[0] != pair[1];
        (row.len() > 1).then(|| row.windows(2).map(stands_on).collect())
    };
    let mut rows: Vec<_> = std::iter::successors(Some(bottom), above).collect();
    rows.reverse();
    rows
}

/// Builds all 2^width towers. Entry N of the result is the number of towers with N B's.
///
/// # Panics
///
/// If `width` is 64 or more.
pub fn brute_force(width: u32) -> Vec<u64> {
    assert!(width < 64, "too many towers to build");
    let mut towers = vec![0; (width * (width + 1) / 2 + 1) as usize];
    for bits in 0..1u64 << width {
        let tower = build((0..width).map(|place| (bits >> place) & 1 == 1).collect());
        towers[tower.iter().flatten().filter(|&&is_b| is_b).count()] += 1;
    }
    towers
}
