//! Subtracts every lane's start from any place for free, by choosing where to read.
//!
//! The pattern below, with zeros on both sides, shows 31 different windows of five bits. Call
//! them the *codes* of 0 to 30. Any window further out is all zeros, and is the code of nothing.
//!
//! ```text
//! 0 0 0 0 0 1 0 0 1 0 1 1 0 0 1 1 1 1 1 0 0 0 1 1 0 1 1 1 0 1 0 1 0 0 0 0 0
//!   [   0   ]   [   6   ]                                       [  30   ]
//! ```
//!
//! A *tape* is a run of planes in which every lane holds the pattern, each from a *start* of its
//! own. The five planes from place y on are then the code of y - start, in all lanes at once.
//! No sum can wrap around, since a lane outside its pattern matches no code.

use super::vector::Vector;
use std::cell::Cell;
use std::convert::TryInto;

/// The planes in a code.
pub const CODE_BITS: usize = 5;

/// The greatest number that has a code.
pub const GREATEST: u8 = 30;

/// The bits by which a lane's start may differ from the others'.
pub const START_BITS: usize = 7;

/// Lowest bit first. After the first, bit i is the XOR of bits i - 3 and i - 5.
const PATTERN: u64 = 0b101_0111_0110_0011_1110_0110_1001;

/// The code of a number up to [`GREATEST`].
pub fn code(number: u8) -> u8 {
    ((PATTERN << (CODE_BITS - 1)) >> number) as u8 % (1 << CODE_BITS)
}

/// Five planes of a tape. They are cells so that a tape can be rewritten under its windows.
pub type Window<V> = [Cell<V>; CODE_BITS];

/// Planes are written eight at a time, so a tape has this many spare ones at each end.
const MARGIN: usize = 8;

pub struct Tape<V>(Vec<Cell<V>>);

impl<V: Vector> Tape<V> {
    /// A blank tape that has a window at each place up to this one.
    pub fn new(last_place: usize) -> Self {
        Tape(vec![Cell::new(V::splat(0)); last_place + CODE_BITS + 2 * MARGIN])
    }

    pub fn window(&self, place: usize) -> &Window<V> {
        self.0[MARGIN + place..][..CODE_BITS].try_into().expect("the lengths agree")
    }

    /// Starts each lane at `offset` plus its number in `delays`.
    ///
    /// All lanes follow the pattern's rule together. A lane of zeros stays so until a 1 is flipped
    /// into it. The rule's period is 31, so a second flip 31 places on stops it from starting again.
    #[inline(always)]
    pub fn write(&self, offset: isize, delays: &[V; START_BITS]) {
        let zero = V::splat(0);
        // The lanes with a delay of 8i + j are those in both `eights(i)` and `units[j]`.
        let units: [V; 8] = lanes_by_number(&delays[..3]);
        let eights: [V; 16] = lanes_by_number(&delays[3..]);
        let eights = |i: isize| eights.get(i as usize).copied().unwrap_or(zero);

        // The pattern's first 1 is the last bit of the code of 0.
        let first = offset + (MARGIN + CODE_BITS - 1) as isize;
        let mut last = [zero; CODE_BITS];
        // Begin at the first start or at the tape's first planes, whichever is sooner: early lanes
        // must be run up to the tape, and old planes cleared. What falls before it goes to its margin.
        for i in (-first / 8).min(0)..(self.0.len() as isize - first - 1).div_euclid(8) {
            let planes = &self.0[(first + 8 * i).max(0) as usize..][..8];
            for (j, plane) in planes.iter().enumerate() {
                let starting = eights(i).and(units[j]);
                // 8i + j - 31 is 8(i - 4) + (j + 1).
                let ending = eights(i - 4 + (j as isize + 1) / 8).and(units[(j + 1) % 8]);
                let next = last[0].xor(last[2]).xor(starting).xor(ending);
                last = [last[1], last[2], last[3], last[4], next];
                plane.set(next);
            }
        }
    }
}

/// For each number that these planes can hold, the lanes that hold it.
#[inline(always)]
fn lanes_by_number<V: Vector, const N: usize>(planes: &[V]) -> [V; N] {
    let mut lanes = [V::splat(!0); N];
    for (bit, &plane) in planes.iter().enumerate() {
        for number in 0..1 << bit {
            let with_bit = lanes[number].and(plane);
            lanes[number + (1 << bit)] = with_bit;
            lanes[number] = lanes[number].xor(with_bit);
        }
    }
    lanes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tower::kernel::back_end::portable::Portable;
    use crate::tower::kernel::planes::Planes;
    use std::collections::BTreeSet;

    #[test]
    fn the_codes_differ_from_each_other_and_from_nothing() {
        assert_eq!(BTreeSet::from_iter((0..=GREATEST).map(code)), (1..32).collect());
    }

    #[test]
    fn a_window_holds_the_difference_and_never_wraps() {
        let (lanes, starts): (Vec<usize>, Vec<u8>) = ((0..128).collect(), (0..128).collect());
        let starts = Planes::new(&[&starts], &lanes, 2, |start| start).load(0, 0, 0);
        // One tape serves throughout, so that nothing of an earlier one may be left on it.
        let tape = Tape::<Portable>::new(100);
        for offset in (-300..300).chain((-300..300).rev()) {
            tape.write(offset, &starts);
            for place in 0..=100 {
                let coded = |start: u8| match place as isize - offset - isize::from(start) {
                    difference @ 0..=30 => code(difference as u8),
                    _ => 0,
                };
                let row: Vec<u8> = (0..128).map(coded).collect();
                let expected: [Portable; CODE_BITS] =
                    Planes::new(&[&row], &lanes, 2, |code| code).load(0, 0, 0);
                for (plane, expected) in tape.window(place).iter().zip(expected) {
                    assert_eq!(plane.get().xor(expected).count_ones(), 0, "{offset}, {place}");
                }
            }
        }
    }
}
