//! Narrow towers never fill a kernel's blocks, so these tests make full ones.

use super::{Kernel, LANES, Lanes, PROBES};
use crate::tower::schedule::schedule;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::array::from_fn;

const TARGETS: usize = 512;

/// Compares the kernel with a triple loop on tables of `byte()`, and returns the count.
fn check(kernel: Kernel, probes_in_use: usize, mut byte: impl FnMut() -> u8) -> u64 {
    let mut lanes = || Lanes(from_fn(|_| byte()));
    let probes: [Lanes; PROBES] = from_fn(|_| lanes());
    let targets: Vec<[Lanes; 2]> = (0..TARGETS / 2).map(|_| [lanes(), lanes()]).collect();
    let tops: Vec<[u8; PROBES]> = (0..TARGETS).map(|_| from_fn(|_| byte())).collect();

    let mut expected = 0;
    for (target, tops) in targets.iter().flatten().zip(&tops) {
        for (probe, &top) in probes[..probes_in_use].iter().zip(tops) {
            for lane in 0..LANES {
                expected += u64::from(probe.0[lane].wrapping_add(top) == target.0[lane]);
            }
        }
    }
    let passes = schedule(probes_in_use, TARGETS, |probe, target| tops[target][probe]);
    assert_eq!((kernel.count)(&probes, &targets, &passes), expected);
    expected
}

fn check_kernel(kernel: Kernel) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(44);
    for probes_in_use in [PROBES, PROBES - 1, 65, 1] {
        for greatest in [1, 15, 255] {
            assert!(check(kernel, probes_in_use, || rng.random_range(0..=greatest)) > 0);
        }
    }
    // Everything matches, so any counter that can wrap does.
    assert_eq!(check(kernel, PROBES, || 0), (PROBES * TARGETS * LANES) as u64);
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
