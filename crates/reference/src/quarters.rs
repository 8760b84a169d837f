//! A second fast method for the tower, unrelated to core's: no strips, symmetry or parity.
//!
//! XOR twice over is XOR at distance 2, so the cells at even or odd places of even or odd rows
//! form four towers of half the width. If `e` is the bottom row's even places and `o` its odd
//! ones, these *quarters* stand on `e`, `o`, `e ^ o` and `o ^ (e >> 1)`. A tower's weight is
//! therefore four look-ups, and every one of the 2^width towers is weighed.

use std::ops::Range;

/// No quarter has more B's than two thirds of the 253 cells of width 22.
const HEAVIEST: u8 = 169;

/// A run is at most 2^11 long, so no lane counts past 64.
const LANES: usize = 32;

/// The weight of each quarter of one width's towers, by its bottom row.
#[derive(Debug)]
pub struct Quarters {
    even: Vec<u8>,
    /// This serves `e ^ o` too, which is as wide.
    odd: Vec<u8>,
    last: Vec<u8>,
    /// The values of `o` that are weighed in one vectorised loop: a power of two.
    run: usize,
}

impl Quarters {
    /// Builds the tables.
    ///
    /// # Panics
    ///
    /// Unless `width` is from 1 to 44, up to which a quarter's weight fits in a byte.
    pub fn new(width: u32) -> Self {
        assert!((1..=44).contains(&width), "there are no quarters of width {width}");
        let table = |bits: u32, width| (0..1 << bits).map(|bottom| weight(bottom, width)).collect();
        let (evens, odds) = (width.div_ceil(2), width / 2);
        let (even, odd, last) = (table(evens, evens), table(odds, odds), table(odds, evens - 1));
        Quarters { even, odd, last, run: 1 << odds.div_ceil(2) }
    }

    /// The independent parts of a count. Each is one value of the low bits of `e`.
    pub fn parts(&self) -> Range<usize> {
        0..self.even.len().min(2 * self.run)
    }

    /// The towers with `b` B's in one of the [`parts`](Self::parts).
    ///
    /// Three quarters must add up to what the even one leaves. Bytes that saturate are exact for
    /// a sum under 255. For a larger one, what the three lack of the heaviest weight is under 255.
    pub fn count(&self, part: usize, b: u16) -> u64 {
        let left = |even: u8| i32::from(b) - i32::from(even);
        let light = |even| u8::try_from(left(even)).ok().filter(|&sum| sum < 255);
        let lack = |even| u8::try_from(3 * i32::from(HEAVIEST) - left(even)).ok();
        let heavy = |even| lack(even).filter(|_| left(even) >= 255);
        self.triples(part, |weight| weight, light)
            + self.triples(part, |weight| HEAVIEST - weight, heavy)
    }

    /// Counts where the `value`s of three quarters add up to the `sum` that the even one asks for.
    fn triples(
        &self,
        part: usize,
        value: impl Fn(u8) -> u8,
        sum: impl Fn(u8) -> Option<u8>,
    ) -> u64 {
        let evens = (part..self.even.len()).step_by(self.parts().len());
        let sums: Vec<(usize, u8)> = evens.filter_map(|e| Some((e, sum(self.even[e])?))).collect();
        if sums.is_empty() {
            return 0;
        }
        // XOR with fixed low bits shuffles each run in the same way. Doing that once leaves the
        // high bits to pick whole runs.
        let (length, run) = (self.odd.len(), self.run);
        let [second, third, fourth] = [(&self.odd, 0), (&self.odd, part), (&self.last, part >> 1)]
            .map(|(table, low)| {
                Vec::from_iter((0..length).map(|o| value(table[o ^ (low & (run - 1))])))
            });
        let at = |bits: usize| bits & (length - run)..(bits & (length - run)) + run;
        let mut towers = 0;
        // Neighbouring values of `e` pick neighbouring runs, which then stay in the cache.
        for neighbours in sums.chunks(8) {
            for o in (0..length).step_by(run) {
                for &(e, sum) in neighbours {
                    towers += matches(
                        [&second[at(o)], &third[at(e ^ o)], &fourth[at(o ^ (e >> 1))]],
                        sum,
                    );
                }
            }
        }
        towers
    }
}

/// The places where three runs add up to `sum`, counted in lanes that the compiler vectorises.
fn matches(runs: [&[u8]; 3], sum: u8) -> u64 {
    let is_match = |x: u8, y, z| x.saturating_add(y).saturating_add(z) == sum;
    let [(xs, x), (ys, y), (zs, z)] = runs.map(<[u8]>::as_chunks::<LANES>);
    let mut found = [0u8; LANES];
    for ((x, y), z) in xs.iter().zip(ys).zip(zs) {
        for lane in 0..LANES {
            found[lane] = found[lane].wrapping_add(is_match(x[lane], y[lane], z[lane]).into());
        }
    }
    let left_over = (0..x.len()).filter(|&i| is_match(x[i], y[i], z[i])).count();
    u64::from(found.iter().fold(0, |sum: u16, &lane| sum.wrapping_add(lane.into())))
        + left_over as u64
}

/// The B's in the tower on the first `width` bits of `row`.
fn weight(mut row: u32, width: u32) -> u8 {
    let mut weight = 0;
    for length in (1..=width).rev() {
        row &= (1 << length) - 1;
        weight += row.count_ones() as u8;
        row ^= row >> 1;
    }
    assert!(weight <= HEAVIEST);
    weight
}

/// The towers of a width from 1 to 44 that have `b` B's, on one thread. O(2^width).
pub fn count(width: u32, b: u16) -> u64 {
    let quarters = Quarters::new(width);
    quarters.parts().map(|part| quarters.count(part, b)).sum()
}
