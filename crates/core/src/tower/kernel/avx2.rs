//! The kernel in AVX2: 64 towers cost one addition, two comparisons and two subtractions.
//!
//! That is 2.5 operations a vector, where the plain loop takes 3.

use super::{Count, LANES, Lanes, PROBES, Pass};
use std::arch::x86_64::*;
use std::mem::transmute;

const VECTORS: usize = LANES / 32;

pub fn detect() -> Option<Count> {
    // SAFETY: this closure gets out only once the CPU has reported AVX2.
    let checked: Count = |probes, targets, passes| unsafe { count(probes, targets, passes) };
    is_x86_feature_detected!("avx2").then_some(checked)
}

/// # Safety
///
/// The CPU must have AVX2.
#[deny(unsafe_op_in_unsafe_fn)]
#[target_feature(enable = "avx2")]
unsafe fn count(probes: &[Lanes; PROBES], targets: &[[Lanes; 2]], passes: &[Pass]) -> u64 {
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
                    let probe: [__m256i; VECTORS] =
                        transmute(probes[usize::from(visit.probe) % PROBES]);
                    let top = _mm256_set1_epi32(i32::from_ne_bytes(visit.top));
                    for (i, hits) in hits.iter_mut().enumerate() {
                        // A match compares as -1, so subtracting it counts it.
                        let sum = _mm256_add_epi8(probe[i], top);
                        *hits = _mm256_sub_epi8(*hits, _mm256_cmpeq_epi8(sum, first[i]));
                        *hits = _mm256_sub_epi8(*hits, _mm256_cmpeq_epi8(sum, second[i]));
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
