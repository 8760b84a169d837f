//! The AVX2 back end: 256 lanes.

use super::Kernel;
use crate::tower::kernel::{matches, panel::Panel, vector::Vector};
use std::arch::x86_64::*;

pub fn detect() -> Option<Kernel> {
    // SAFETY: this closure gets out only once the CPU has reported both features.
    let kernel = Kernel { words: Avx2::WORDS, count: |panel| unsafe { count(panel) } };
    (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(kernel)
}

/// # Safety
///
/// The CPU must have AVX2 and `popcnt`.
#[target_feature(enable = "avx2,popcnt")]
pub unsafe fn count(panel: &Panel<'_>) -> u64 {
    matches::count::<Avx2>(panel)
}

/// Used only in [`count`], which is what makes its methods sound.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    const WORDS: usize = 4;

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the slice is as long as the vector, and the read needs no alignment.
        Avx2(unsafe { words[..Self::WORDS].as_ptr().cast::<__m256i>().read_unaligned() })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: only `count` above gets here, and it is called only on a CPU with AVX2.
        Avx2(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or_xor(self, a: Self, b: Self) -> Self {
        // SAFETY: only `count` above gets here, and it is called only on a CPU with AVX2.
        Avx2(unsafe { _mm256_or_si256(self.0, a.xor(b).0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: only `count` above gets here, and it is called only on a CPU with AVX2.
        Avx2(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn shifted(self, bits: i32) -> [Self; 2] {
        // SAFETY: only `count` above gets here, and it is called only on a CPU with AVX2.
        unsafe {
            let bits = _mm_cvtsi32_si128(bits);
            [Avx2(_mm256_sll_epi64(self.0, bits)), Avx2(_mm256_srl_epi64(self.0, bits))]
        }
    }

    #[inline(always)]
    fn swap_words(self, mask: usize) -> Self {
        // SAFETY: only `count` above gets here, and it is called only on a CPU with AVX2.
        unsafe {
            // The instruction moves halves of words.
            let halves = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
            let sources = _mm256_xor_si256(halves, _mm256_set1_epi32(2 * mask as i32));
            Avx2(_mm256_permutevar8x32_epi32(self.0, sources))
        }
    }

    #[inline(always)]
    fn count_ones(self) -> u32 {
        // SAFETY: both types are plain bits, of the same size.
        let words: [u64; Self::WORDS] = unsafe { std::mem::transmute(self.0) };
        words.iter().map(|word| word.count_ones()).sum()
    }
}
