//! Narrow towers never fill a kernel's blocks, so these tests make full ones.

use super::{Kernel, LANES, ROWS, Row};
use crate::tower::schedule::schedule;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::array::from_fn;

const TARGETS: usize = 512;

/// Compares the kernel with a triple loop on tables of `byte()`, and returns the count.
fn check(kernel: Kernel, rows_in_use: usize, mut byte: impl FnMut() -> u8) -> u64 {
    let mut row = || Row(from_fn(|_| byte()));
    let rows: [Row; ROWS] = from_fn(|_| row());
    let targets: Vec<[Row; 2]> = (0..TARGETS / 2).map(|_| [row(), row()]).collect();
    let tops: Vec<[u8; ROWS]> = (0..TARGETS).map(|_| from_fn(|_| byte())).collect();

    let mut expected = 0;
    for (target, tops) in targets.iter().flatten().zip(&tops) {
        for (row, &top) in rows[..rows_in_use].iter().zip(tops) {
            for lane in 0..LANES {
                expected += u64::from(row.0[lane].wrapping_add(top) == target.0[lane]);
            }
        }
    }
    let passes = schedule(rows_in_use, TARGETS, |row, target| tops[target][row]);
    assert_eq!(kernel.count(&rows, &targets, &passes), expected);
    expected
}

fn check_kernel(kernel: Kernel) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(44);
    for rows_in_use in [ROWS, ROWS - 1, 65, 1] {
        for greatest in [1, 15, 255] {
            assert!(check(kernel, rows_in_use, || rng.random_range(0..=greatest)) > 0);
        }
    }
    // Everything matches, so any counter that can wrap does.
    assert_eq!(check(kernel, ROWS, || 0), (ROWS * TARGETS * LANES) as u64);
}

#[test]
fn portable_kernel_matches_a_triple_loop() {
    check_kernel(Kernel::portable());
}

#[test]
#[cfg(target_arch = "x86_64")]
fn avx2_kernel_matches_a_triple_loop() {
    check_kernel(Kernel::avx2().expect("this CPU has no AVX2: pass `-- --skip avx2`"));
}
