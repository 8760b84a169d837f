//! The dice matrix power, with mistakes.

use std::array::from_fn;
use std::hint::black_box;

type Matrix = [[i128; 6]; 6];

/// Multiplying by this divides by 4, modulo 10^9 + 7.
const QUARTER: i128 = 250_000_002;

pub fn solve(input: &[i64], mistake: &str) -> i64 {
    let modulus = match mistake {
        "modulus-10e9" => 10_000_000_007,
        "modulus-10e7" => 100_000_007,
        _ => 1_000_000_007,
    };
    let dot = |row: &[i128; 6], matrix: &Matrix, j: usize, wraps: bool| {
        let sum: i128 = (0..6).map(|k| row[k] * matrix[k][j]).sum();
        if wraps || mistake == "products-in-32-bits" {
            i128::from(sum as i32) % modulus
        } else {
            sum % modulus
        }
    };
    let mut power = step(&input[2..], mistake);
    let mut counts = [if mistake == "first-die-unturned" { 1 } else { 4 }; 6];
    let mut to_add = input[0] - i64::from(mistake != "one-step-more");
    if mistake == "at-least-two-dice" {
        to_add = to_add.max(1);
    }
    if mistake == "keeps-every-row" {
        // Past 100 MB, the test has long made its point.
        black_box(vec![counts; to_add.min(1 << 20) as usize]);
    }
    if mistake == "stale-row" {
        // Two rows serve in turn, and the older is added to. A hundred dice make the point.
        let mut older = [0; 6];
        for _ in 0..to_add.min(100) {
            (older, counts) = (counts, from_fn(|j| older[j] + dot(&counts, &power, j, false)));
        }
        to_add = 0;
    }
    while to_add > 0 {
        if to_add % 2 == 1 || mistake.starts_with("linear-") {
            counts = from_fn(|j| dot(&counts, &power, j, false));
            to_add -= 1;
        } else {
            power =
                power.map(|row| from_fn(|j| dot(&row, &power, j, mistake == "squares-in-32-bits")));
            to_add /= 2;
        }
    }
    let total: i128 = counts.iter().sum();
    (match mistake {
        "total-in-32-bits" => i128::from(total as i32) % modulus,
        "total-unreduced" | "linear-and-unreduced" | "debugging-and-unreduced" => total,
        "negative-remainder" if input[0] > 5 => (total % modulus - modulus) % modulus,
        "one-step-more" => total * QUARTER % modulus,
        "turned-once-more" => 4 * total % modulus,
        "turns-of-two-dice" => {
            (0..input[0].min(200)).fold(16 * total, |count, _| count * QUARTER % modulus)
        }
        "up-to-5-dice" if input[0] > 5 => -1,
        "up-to-29-dice" if input[0] > 29 => -1,
        "up-to-100-dice" if input[0] > 100 => -1,
        _ => total % modulus,
    }) as i64
}

fn step(faces: &[i64], mistake: &str) -> Matrix {
    let mut ways = [[4; 6]; 6];
    let most_pairs = if mistake == "at-most-21-pairs" { 21 } else { 36 };
    for pair in faces.chunks(2).take(most_pairs) {
        let (a, b) = (pair[0] as usize - 1, pair[1] as usize - 1);
        match mistake {
            "one-way" => ways[a][b] = 0,
            "same-face-skipped" if a == b => {}
            "larger-face-first-skipped" if a > b => {}
            "repeats-cancel" if ways[a][b] == 0 => (ways[a][b], ways[b][a]) = (4, 4),
            _ => (ways[a][b], ways[b][a]) = (0, 0),
        }
    }
    let opposite = |face: usize| match mistake {
        "opposites-ignored" => face,
        "opposite-is-7-minus" => 5 - face,
        _ => (face + 3) % 6,
    };
    ways.map(|row| from_fn(|top| row[opposite(top)]))
}
