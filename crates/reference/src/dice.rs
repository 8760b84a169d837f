//! Dice stacks (垒骰子). Every function takes a height of 1 or more and the forbidden pairs of
//! faces, and counts modulo 10^9 + 7.

use std::array::from_fn;

const MODULUS: u64 = 1_000_000_007;
const FACES: [u8; 6] = [1, 2, 3, 4, 5, 6];
const OPPOSITES: [u8; 6] = [4, 5, 6, 1, 2, 3];

type Matrix = [[u64; 6]; 6];

fn may_touch(pairs: &[(u8, u8)], a: u8, b: u8) -> bool {
    !pairs.contains(&(a, b)) && !pairs.contains(&(b, a))
}

/// Entry `[i][j]` is 1 if a die with face j + 1 on top may stand on one with face i + 1 on top.
fn steps(pairs: &[(u8, u8)]) -> Matrix {
    FACES.map(|top| OPPOSITES.map(|bottom| u64::from(may_touch(pairs, top, bottom))))
}

/// The write-up's search: visit every sequence of top faces. O(6^height).
pub fn search(height: u64, pairs: &[(u8, u8)]) -> u64 {
    fn sequences(steps: &Matrix, top: usize, to_add: u64) -> u64 {
        if to_add == 0 {
            return 1;
        }
        let fitting = (0..6).filter(|&next| steps[top][next] == 1);
        fitting.map(|next| sequences(steps, next, to_add - 1)).sum()
    }
    let steps = steps(pairs);
    let total: u64 = (0..6).map(|top| sequences(&steps, top, height - 1)).sum();
    (0..height).fold(total % MODULUS, |count, _| count * 4 % MODULUS)
}

/// The write-up's recurrence: keep the count for each top face, one die at a time. O(height).
pub fn recurrence(height: u64, pairs: &[(u8, u8)]) -> u64 {
    let steps = steps(pairs);
    let mut row = [4; 6];
    for _ in 1..height {
        let ways = |next: usize| (0..6).map(|top| row[top] * steps[top][next]).sum::<u64>();
        row = from_fn(|next| 4 * ways(next) % MODULUS);
    }
    row.iter().sum::<u64>() % MODULUS
}

/// The textbook 6×6 matrix power, which reduces after every product. O(log height).
pub fn textbook_power(height: u64, pairs: &[(u8, u8)]) -> u64 {
    fn multiply(x: &Matrix, y: &Matrix) -> Matrix {
        let entry =
            |i: usize, j: usize| (0..6).fold(0, |sum, k| (sum + x[i][k] * y[k][j]) % MODULUS);
        from_fn(|i| from_fn(|j| entry(i, j)))
    }
    let mut base = steps(pairs).map(|row| row.map(|step| 4 * step));
    let mut result: Matrix = from_fn(|i| from_fn(|j| u64::from(i == j)));
    let mut exponent = height - 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = multiply(&result, &base);
        }
        base = multiply(&base, &base);
        exponent /= 2;
    }
    4 * result.iter().flatten().sum::<u64>() % MODULUS
}

/// The faces of a die that point up, down, north, south, east and west.
type Orientation = [u8; 6];

/// Rolls a die about two axes until no new orientation turns up.
fn orientations() -> Vec<Orientation> {
    let mut found = vec![[1, 4, 2, 5, 3, 6]];
    let mut next = 0;
    while let Some(&[up, down, north, south, east, west]) = found.get(next) {
        let northward = [south, north, up, down, east, west];
        let eastward = [west, east, north, south, up, down];
        for rolled in [northward, eastward] {
            if !found.contains(&rolled) {
                found.push(rolled);
            }
        }
        next += 1;
    }
    found
}

/// Tries all 24 orientations of every die, and counts by the stack's top face. O(24^height).
pub fn brute_force(height: u64, pairs: &[(u8, u8)]) -> [u64; 6] {
    let dice = orientations();
    let mut counts = [0; 6];
    let mut stacks: Vec<(u64, u8)> = dice.iter().map(|&[up, ..]| (1, up)).collect();
    while let Some((size, top)) = stacks.pop() {
        if size == height {
            counts[usize::from(top) - 1] += 1;
        } else {
            let fitting = dice.iter().filter(|[_, down, ..]| may_touch(pairs, top, *down));
            stacks.extend(fitting.map(|&[up, ..]| (size + 1, up)));
        }
    }
    counts.map(|count| count % MODULUS)
}
