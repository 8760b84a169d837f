//! Small numbers, stored so that one logical operation works on hundreds of them.
//!
//! Each number has a *lane*, and *plane* i holds bit i of every lane:
//!
//! ```text
//! lane      0 1 2 3
//! number    5 0 3 6
//! plane 0   1 0 1 0
//! plane 1   0 0 1 1
//! plane 2   1 0 0 1
//! ```

use super::vector::Vector;

/// A table of numbers of `BITS` bits. Each row is kept as `BITS` planes, one after the other.
pub struct Planes<const BITS: usize> {
    /// The length of a plane in words, which is a power of two.
    pub words: usize,
    bits: Vec<u64>,
}

impl<const BITS: usize> Planes<BITS> {
    /// Stores `number(row[column])` for each row, in one lane for each of `columns`. Their count
    /// must be a power of two, and they are repeated until they fill `words`.
    pub fn new(rows: &[&[u8]], columns: &[usize], words: usize, number: impl Fn(u8) -> u8) -> Self {
        let columns = columns.repeat((64 / columns.len()).max(1));
        let mut bits = vec![0; rows.len() * BITS * words];
        for (row, planes) in rows.iter().zip(bits.chunks_mut(BITS * words)) {
            for (first, lanes) in columns.chunks_exact(64).enumerate() {
                let sliced: [u64; BITS] = sliced(|lane| number(row[lanes[lane]]));
                for word in (first..words).step_by(columns.len() / 64) {
                    (0..BITS).for_each(|bit| planes[bit * words + word] = sliced[bit]);
                }
            }
        }
        Planes { words, bits }
    }

    /// One vector of each of a row's planes, from this word on. Lane i gets lane `i ^ mask`.
    #[inline(always)]
    pub fn load<V: Vector>(&self, row: usize, word: usize, mask: usize) -> [V; BITS] {
        // The mask's high bits pick a vector, its middle ones a word, and its low six a bit.
        let (vectors, words) = (mask / 64 / V::WORDS, mask / 64 % V::WORDS);
        let first = row * BITS * self.words + (word ^ (vectors * V::WORDS));
        let mut planes = [V::splat(0); BITS];
        for (bit, plane) in planes.iter_mut().enumerate() {
            *plane = V::load(&self.bits[first + bit * self.words..]).swap_words(words);
        }
        for shift in [1, 2, 4, 8, 16, 32] {
            if mask as i32 & shift != 0 {
                // The lower of each two lanes that swap: 0x5555…, 0x3333…, 0x0f0f… and so on.
                let lower = V::splat(u64::MAX / ((1 << shift) + 1));
                for plane in &mut planes {
                    let [up, down] = plane.shifted(shift);
                    *plane = up.xor(up.xor(down).and(lower));
                }
            }
        }
        planes
    }
}

/// The planes of 64 lanes.
fn sliced<const BITS: usize>(number: impl Fn(usize) -> u8) -> [u64; BITS] {
    let mut planes = [0; BITS];
    for first in (0..64).step_by(8) {
        let bytes = (0..8).fold(0, |bytes, i| bytes | (u64::from(number(first + i)) << (8 * i)));
        for (bit, plane) in planes.iter_mut().enumerate() {
            let spread = (bytes >> bit) & 0x0101_0101_0101_0101;
            // The product has bit 8i of `spread` at place 56 + i.
            *plane |= (spread.wrapping_mul(0x0102_0408_1020_4080) >> 56) << first;
        }
    }
    planes
}
