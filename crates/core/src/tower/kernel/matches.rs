//! Counts the lanes in which a probe equals a window of a tape. Every back end runs this code.

use super::Vector;
use super::adder::{BitCounter, add};
use crate::tower::class::BLOCK;
use crate::tower::panel::Panel;
use crate::tower::tape::{CODE_BITS, Tape, Window};
use std::array::from_fn;

/// A U arm and a top corner together weigh less than this.
const PLACES: usize = 128;

/// The spare entries let any byte be added to a place without a bounds check.
const WINDOWS: usize = BLOCK * PLACES + 256;

#[inline(always)]
pub fn count<V: Vector>(panel: &Panel<'_>) -> u64 {
    let Panel { u, v, w, right, twist, .. } = *panel;
    let last_place = u.heaviest as usize + usize::from(panel.strips.heaviest_corner);
    let tapes: [Tape<V>; BLOCK] = from_fn(|_| Tape::new(last_place));
    let (windows, w_deficits) = (windows(&tapes, last_place), panel.w_deficits());
    let places: Vec<u8> = u.arms.iter().map(|arm| arm.weight as u8).collect();
    let mut matches = 0;
    for word in (0..right.words).step_by(V::WORDS) {
        let mut probes = Vec::with_capacity(places.len());
        for arm in &u.arms {
            probes.push(w.class.left.load(arm.far, word, 0));
        }
        let mut counters = [BitCounter::<V>::new(), BitCounter::new()];
        let tops = v.class.tops[u.class.index].chunks(places.len());
        for (block, (arms, tops)) in v.arms.chunks(BLOCK).zip(tops).enumerate() {
            // Loading for the whole block first lets the cache misses overlap.
            let mut starts = [w_deficits.load(0, word, 0); BLOCK];
            for (starts, arm) in starts.iter_mut().zip(arms) {
                add(starts, &right.load(arm.far, word, twist));
            }
            for ((tape, &arm), starts) in tapes.iter().zip(arms).zip(&starts) {
                tape.write(panel.origin(arm).into(), starts);
            }
            for (counter, us) in counters.iter_mut().zip(panel.shares(block)) {
                let (probes, places, tops) = (&probes[us.clone()], &places[us.clone()], &tops[us]);
                // Nearly all the time goes here.
                counter.add_eights(
                    probes.len(),
                    #[inline(always)]
                    |i, j| {
                        let windows = &windows[usize::from(places[i]) % PLACES..][j * PLACES..];
                        differences(probes[i], windows[usize::from(tops[i][j])])
                    },
                );
            }
        }
        let [twice, once] = &counters;
        matches += 2 * twice.zeros() + once.zeros();
    }
    matches
}

/// The lanes in which a probe and a window hold different codes.
#[inline(always)]
fn differences<V: Vector>(probe: [V; CODE_BITS], window: &Window<V>) -> V {
    let mut lanes = probe[0].xor(window[0].get());
    for bit in 1..CODE_BITS {
        lanes = lanes.or_xor(probe[bit], window[bit].get());
    }
    lanes
}

/// Tape j's window at each place, from entry `j * PLACES` on. To look one up takes fewer
/// instructions than to work out its address.
fn windows<V: Vector>(tapes: &[Tape<V>], last_place: usize) -> [&Window<V>; WINDOWS] {
    let mut table = [tapes[0].window(0); WINDOWS];
    for (row, tape) in table.chunks_mut(PLACES).zip(tapes) {
        for (place, entry) in row[..=last_place].iter_mut().enumerate() {
            *entry = tape.window(place);
        }
    }
    table
}
