//! All that differs between the back ends.

/// As much of a plane as fits in a register.
///
/// Code that is generic over this has to be inlined: only a back end's own function is compiled
/// with its instructions.
pub trait Vector: Copy {
    /// The length in 64-bit words, up to 8.
    const WORDS: usize;

    fn load(words: &[u64]) -> Self;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Also sets the lanes in which `a` and `b` differ.
    fn or_xor(self, a: Self, b: Self) -> Self;
    /// Each word shifted up, and each word shifted down.
    fn shifted(self, bits: i32) -> [Self; 2];
    /// Word i gets word `i ^ mask`.
    fn swap_words(self, mask: usize) -> Self;
    fn count_ones(self) -> u32;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(&[word; 8])
    }

    /// Adds two bits to each lane's own, keeps the sum's low bit, and returns the carry.
    #[inline(always)]
    fn add(&mut self, a: Self, b: Self) -> Self {
        let odd = self.xor(a);
        let carry = self.and(a).xor(odd.and(b));
        *self = odd.xor(b);
        carry
    }
}
