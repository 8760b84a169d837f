//! The kernel in AVX2: 64 towers cost one addition, two comparisons and two subtractions.
//!
//! That is 2.5 operations a vector, where the plain loop takes 3. Sorting the rows by the top
//! corner's weight would remove the addition too, but then every comparison needs its own load
//! and the runs have lengths that a CPU cannot predict. Here a load feeds two comparisons, and
//! the runs follow nearly the same pattern for every pair, so the arithmetic units stay full.

use super::{LANES, Pass, ROWS, Row};
use std::arch::x86_64::*;
use std::mem::transmute;

const VECTORS: usize = LANES / 32;

/// Proof that the CPU has AVX2.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Avx2(()))
    }

    #[allow(unsafe_code)]
    pub fn count(self, rows: &[Row; ROWS], targets: &[[Row; 2]], passes: &[Pass]) -> u64 {
        // SAFETY: an `Avx2` exists only once the CPU has reported AVX2.
        unsafe { count(rows, targets, passes) }
    }
}

/// # Safety
///
/// The CPU must have AVX2.
#[allow(unsafe_code)]
#[deny(unsafe_op_in_unsafe_fn)]
#[target_feature(enable = "avx2")]
unsafe fn count(rows: &[Row; ROWS], targets: &[[Row; 2]], passes: &[Pass]) -> u64 {
    // SAFETY: the caller vouches for AVX2. Each transmute is between plain integers and vectors
    // of the same size, for which every bit pattern is valid.
    unsafe {
        let zero = _mm256_setzero_si256();
        let mut totals = zero;
        for pass in passes {
            let [first, mut second]: [[__m256i; VECTORS]; 2] = transmute(targets[pass.pair]);
            let mut hits = [zero; VECTORS];
            for (step, visits) in pass.runs() {
                let step = _mm256_set1_epi32(i32::from_ne_bytes(step));
                for target in &mut second {
                    *target = _mm256_sub_epi8(*target, step);
                }
                for visit in visits {
                    let row: [__m256i; VECTORS] = transmute(rows[usize::from(visit.row) % ROWS]);
                    let top = _mm256_set1_epi32(i32::from_ne_bytes(visit.top));
                    for i in 0..VECTORS {
                        // A match compares as -1, so subtracting it counts it.
                        let sum = _mm256_add_epi8(row[i], top);
                        hits[i] = _mm256_sub_epi8(hits[i], _mm256_cmpeq_epi8(sum, first[i]));
                        hits[i] = _mm256_sub_epi8(hits[i], _mm256_cmpeq_epi8(sum, second[i]));
                    }
                }
            }
            for hits in hits {
                totals = _mm256_add_epi64(totals, _mm256_sad_epu8(hits, zero));
            }
        }
        transmute::<__m256i, [u64; 4]>(totals).iter().sum()
    }
}
