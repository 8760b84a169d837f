//! The corners, laid out for a kernel. They are the same around every inner triangle.

use super::planes::Planes;
use super::strips::Strips;
use super::tape::{self, CODE_BITS, GREATEST};
use std::array::from_fn;

/// The V arms that meet a probe while it is in registers. Their tapes stay in the L1 cache.
pub const BLOCK: usize = 8;

/// The planes that hold any corner's deficit.
pub const CORNER_BITS: usize = 6;

/// One class of near ends, and its tables.
pub struct Class {
    pub index: usize,
    /// A small class is repeated to fill a block and a vector, so each tower is met `copies` times.
    pub ends: Vec<usize>,
    pub copies: u64,
    /// As V arms: for each class of U arms, the top corners of each block with each of those.
    pub tops: Vec<Vec<[u8; BLOCK]>>,
    /// As W arms: the probe for each far end of U.
    pub left: Planes<CODE_BITS>,
    /// The lightest corner whose deficit has a code. A probe takes any lighter one for this.
    pub floor: u8,
    /// For each far end of U, the lane and the weight of each such corner.
    pub too_light: Vec<Vec<(usize, u8)>>,
    /// W's far ends around the first orbit, and their corners' deficits for each far end of V.
    pub far_ends: Vec<usize>,
    pub right: Planes<CORNER_BITS>,
}

impl Class {
    /// Every class, with planes of at least this many words.
    pub fn all(strips: &Strips, words: usize) -> Vec<Class> {
        let classes = strips.classes();
        let size = classes[0].len();
        let (repeats, words) = ((BLOCK / size).max(1), words.max(size / 64));
        let classes: Vec<Vec<usize>> = classes.iter().map(|ends| ends.repeat(repeats)).collect();

        let floor = strips.heaviest_corner.saturating_sub(GREATEST);
        let deficit = |corner: u8| strips.heaviest_corner.saturating_sub(corner);
        let codes: [u8; 256] = from_fn(|corner| tape::code(deficit(corner as u8).min(GREATEST)));
        let rows: Vec<&[u8]> = (0..1 << strips.thickness).map(|end| strips.corners(end)).collect();
        let [_, _, w_arms] = strips.arms(strips.orbits[0].inner);
        let class = |(index, ends): (usize, &Vec<usize>)| {
            let too_light = |row: &&[u8]| {
                let lanes = ends.iter().map(|&w| row[w]).enumerate();
                lanes.filter(|&(_, corner)| corner < floor).collect()
            };
            let far_ends: Vec<usize> = ends.iter().map(|&w| w_arms[w].far).collect();
            Class {
                index,
                ends: ends.clone(),
                copies: (repeats * repeats * 64 * words / size) as u64,
                tops: classes.iter().map(|us| tops(strips, us, ends)).collect(),
                left: Planes::new(&rows, ends, words, |corner| codes[usize::from(corner)]),
                floor,
                too_light: rows.iter().map(too_light).collect(),
                right: Planes::new(&rows, &far_ends, words, deficit),
                far_ends,
            }
        };
        classes.iter().enumerate().map(class).collect()
    }
}

fn tops(strips: &Strips, us: &[usize], vs: &[usize]) -> Vec<[u8; BLOCK]> {
    let mut tops = Vec::with_capacity(us.len() * vs.len() / BLOCK);
    for block in vs.chunks(BLOCK) {
        let rows: [&[u8]; BLOCK] = from_fn(|j| strips.corners(block[j]));
        tops.extend(us.iter().map(|&u| from_fn(|j| rows[j][u])));
    }
    tops
}
