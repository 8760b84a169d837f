//! The AVX-512 back end: 512 lanes, and any logic of three vectors in one instruction.

use super::{Kernel, avx2};
use crate::tower::kernel::{matches, panel::Panel, vector::Vector};
use std::arch::x86_64::*;

pub fn detect() -> Option<Kernel> {
    // To the compiler, `avx512f` brings `fma` and `f16c` with it.
    let has_all = is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("f16c");
    let narrow = avx2::detect().filter(|_| has_all)?;
    // SAFETY: this closure gets out only once the CPU has reported those features and AVX2's.
    let count = |panel: &Panel<'_>| unsafe {
        // Strips thinner than 10 fill only 256 lanes, and AVX2 is quicker than half-empty vectors.
        if panel.words() < Avx512::WORDS { avx2::count(panel) } else { count(panel) }
    };
    Some(Kernel { count, ..narrow })
}

/// # Safety
///
/// The CPU must have every feature that [`detect`] looks for.
#[target_feature(enable = "avx512f,popcnt")]
unsafe fn count(panel: &Panel<'_>) -> u64 {
    matches::count::<Avx512>(panel)
}

/// Used only in [`count`], which is what makes its methods sound.
#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Vector for Avx512 {
    const WORDS: usize = 8;

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the slice is as long as the vector, and the read needs no alignment.
        Avx512(unsafe { words[..Self::WORDS].as_ptr().cast::<__m512i>().read_unaligned() })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Avx512(unsafe { _mm512_and_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Avx512(unsafe { _mm512_xor_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn shifted(self, bits: i32) -> [Self; 2] {
        // SAFETY: the CPU has AVX-512.
        unsafe {
            let bits = _mm_cvtsi32_si128(bits);
            [Avx512(_mm512_sll_epi64(self.0, bits)), Avx512(_mm512_srl_epi64(self.0, bits))]
        }
    }

    #[inline(always)]
    fn swap_words(self, mask: usize) -> Self {
        let sources = Avx512::load(&[0, 1, 2, 3, 4, 5, 6, 7]).xor(Avx512::splat(mask as u64));
        // SAFETY: the CPU has AVX-512.
        Avx512(unsafe { _mm512_permutexvar_epi64(sources.0, self.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> u32 {
        // SAFETY: both types are plain bits, of the same size.
        let words: [u64; Self::WORDS] = unsafe { std::mem::transmute(self.0) };
        words.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn or_xor(self, a: Self, b: Self) -> Self {
        self.logic::<{ X | (Y ^ Z) }>(a, b)
    }

    #[inline(always)]
    fn add(&mut self, a: Self, b: Self) -> Self {
        *self = self.logic::<{ X ^ Y ^ Z }>(a, b);
        // The instruction overwrites its first operand, so the carry is found from the new sum.
        a.logic::<{ (X & Y) | ((X ^ Y) & !Z) }>(b, *self)
    }
}

// The columns of a truth table. Any logic on them gives its own table.
const X: i32 = 0b1111_0000;
const Y: i32 = 0b1100_1100;
const Z: i32 = 0b1010_1010;

impl Avx512 {
    #[inline(always)]
    fn logic<const TABLE: i32>(self, y: Self, z: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Avx512(unsafe { _mm512_ternarylogic_epi64::<TABLE>(self.0, y.0, z.0) })
    }
}
