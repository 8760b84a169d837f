//! Counts the lanes in which the left corner's actual deficit is the needed one.
//!
//! Every back end runs this code, with its own vector as the type `T`. `panel` derives the equation.

use super::adder::{BitCounter, add};
use super::class::BLOCK;
use super::panel::{Panel, UArms};
use super::tape::{CODE_BITS, Tape, Window};
use super::vector::Vector;
use std::array::from_fn;

/// A U arm and a top corner together weigh less than this.
pub const PLACES: usize = 128;

/// The spare entries let any byte be added to a place without a bounds check.
const WINDOWS: usize = BLOCK * PLACES + 256;

/// The panel's towers of the right weight, as far as the codes can tell.
#[inline(always)]
pub fn count<T: Vector>(panel: &Panel<'_>) -> u64 {
    let Panel { u, v, w, right, .. } = *panel;
    let last_place = u.heaviest as usize + usize::from(panel.strips.heaviest_corner);
    let tapes: [Tape<T>; BLOCK] = from_fn(|_| Tape::new(last_place));
    let (windows, w_deficits) = (windows(&tapes, last_place), panel.w_deficits());
    let u_weights: Vec<u8> = u.arms.iter().map(|arm| arm.weight as u8).collect();
    let mut matches = 0;
    // Each round takes as many W arms as one vector has lanes.
    for word in (0..panel.words()).step_by(T::WORDS) {
        // The actual deficits, for each U arm.
        let mut actual = Vec::with_capacity(u.arms.len());
        for arm in &u.arms {
            actual.push(w.class.left.codes.load(arm.far, word, 0));
        }
        let mut counters = [BitCounter::<T>::new(), BitCounter::new()];
        let blocks = v.arms.chunks(BLOCK).zip(v.class.top_corners(u.class));
        for (block, (v_arms, tops)) in blocks.enumerate() {
            // The needed deficits, for each V arm. A lane starts at the offset, delayed by its two
            // deficits. All the loads come before any tape is written, so their cache misses overlap.
            let mut delays = [w_deficits.load(0, word, 0); BLOCK];
            for (delays, arm) in delays.iter_mut().zip(v_arms) {
                add(delays, &right.deficits(arm.far, word));
            }
            for ((tape, &arm), delays) in tapes.iter().zip(v_arms).zip(&delays) {
                tape.write(panel.offset(arm).into(), delays);
            }
            let UArms { counted_twice, counted_once } = panel.u_arms_for(block);
            for (counter, us) in counters.iter_mut().zip([counted_twice, counted_once]) {
                let (actual, u_weights) = (&actual[us.clone()], &u_weights[us.clone()]);
                let tops = &tops[us];
                // Nearly all the time goes here: U arm i reads V arm j's tape at U + top.
                counter.add_eights(
                    actual.len(),
                    #[inline(always)]
                    |i, j| {
                        // The `%` changes nothing, but spares a bounds check.
                        let windows = &windows[usize::from(u_weights[i]) % PLACES..][j * PLACES..];
                        differences(actual[i], windows[usize::from(tops[i][j])])
                    },
                );
            }
        }
        let [twice, once] = &counters;
        matches += 2 * twice.zeros() + once.zeros();
    }
    matches
}

/// The lanes in which two codes differ.
#[inline(always)]
fn differences<T: Vector>(actual: [T; CODE_BITS], needed: &Window<T>) -> T {
    let mut lanes = actual[0].xor(needed[0].get());
    for bit in 1..CODE_BITS {
        lanes = lanes.or_xor(actual[bit], needed[bit].get());
    }
    lanes
}

/// Tape j's window at each place, from entry `j * PLACES` on. To look one up takes fewer
/// instructions than to work out its address.
fn windows<T: Vector>(tapes: &[Tape<T>], last_place: usize) -> [&Window<T>; WINDOWS] {
    let mut table = [tapes[0].window(0); WINDOWS];
    for (row, tape) in table.chunks_mut(PLACES).zip(tapes) {
        for (place, entry) in row[..=last_place].iter_mut().enumerate() {
            *entry = tape.window(place);
        }
    }
    table
}
