//! The back end in safe Rust: two words, which the compiler keeps in an SSE2 or NEON register.

use crate::tower::kernel::vector::Vector;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Portable([u64; 2]);

impl Vector for Portable {
    const WORDS: usize = 2;

    fn load(words: &[u64]) -> Self {
        Portable([words[0], words[1]])
    }

    fn and(self, other: Self) -> Self {
        Portable([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    fn or_xor(self, a: Self, b: Self) -> Self {
        let Portable(other) = a.xor(b);
        Portable([self.0[0] | other[0], self.0[1] | other[1]])
    }

    fn xor(self, other: Self) -> Self {
        Portable([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]])
    }

    fn shifted(self, bits: i32) -> [Self; 2] {
        let [a, b] = self.0;
        [Portable([a << bits, b << bits]), Portable([a >> bits, b >> bits])]
    }

    fn swap_words(self, mask: usize) -> Self {
        Portable([self.0[mask], self.0[mask ^ 1]])
    }

    fn count_ones(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }
}
