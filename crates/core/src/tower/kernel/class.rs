//! The table of corners, laid out once for each of the three ways in which it is read.
//!
//! A corner depends on its two ends alone, so all of this serves every inner triangle.

use super::planes::Planes;
use super::tape::{self, CODE_BITS, GREATEST};
use super::vector::Vector;
use crate::tower::strips::Strips;
use std::array::from_fn;

/// The V arms that a U arm meets while its codes are in registers. Their tapes fit the L1 cache.
pub const BLOCK: usize = 8;

/// The planes that hold any corner's deficit.
pub const CORNER_BITS: usize = 6;

/// One class of near ends, and the corners that its arms meet.
pub struct Class {
    /// Which class it is: 0 or 1.
    index: usize,
    /// The near ends. A class of fewer than [`BLOCK`] is repeated until it has that many.
    pub ends: Vec<usize>,
    /// The number of different ends.
    size: usize,
    /// For its V arms: a table for each class of U arms.
    top: Vec<TopTable>,
    /// For its W arms.
    pub left: LeftTable,
    /// For any W arms that have the same far ends as its own have around the first orbit.
    pub right: RightTable,
}

/// For each block of V arms, and within that for each U arm, the weights of the top corners.
type TopTable = Vec<[u8; BLOCK]>;

/// The left corners: a row for each far end of U, and a lane for each W arm.
pub struct LeftTable {
    /// The codes of their deficits. A corner under `lightest_coded` gets the code of that weight.
    pub codes: Planes<CODE_BITS>,
    pub lightest_coded: u8,
    /// For each row, the lanes that hold such a corner.
    pub too_light: Vec<Vec<usize>>,
}

/// The right corners: a row for each far end of V, and a lane for each of some far ends of W.
pub struct RightTable {
    far_ends: Vec<usize>,
    deficits: Planes<CORNER_BITS>,
}

/// A [`RightTable`], with its lanes in the order of one group's W arms.
#[derive(Clone, Copy)]
pub struct RightCorners<'a> {
    deficits: &'a Planes<CORNER_BITS>,
    /// W arm i has the far end of lane `i ^ mask`.
    mask: usize,
}

impl Class {
    /// Every class, with planes of at least this many words.
    pub fn all(strips: &Strips, fewest_words: usize) -> Vec<Class> {
        let classes = strips.classes();
        let size = classes[0].len();
        let words = fewest_words.max(size / 64);
        let repeats = (BLOCK / size).max(1);
        let classes: Vec<Vec<usize>> = classes.iter().map(|ends| ends.repeat(repeats)).collect();

        let rows: Vec<&[u8]> = (0..1 << strips.thickness).map(|end| strips.corners(end)).collect();
        let [_, _, w_arms] = strips.arms(strips.orbits[0].inner);
        let class = |(index, ends): (usize, &Vec<usize>)| {
            let far_ends = ends.iter().map(|&near| w_arms[near].far).collect();
            Class {
                index,
                ends: ends.clone(),
                size,
                top: classes.iter().map(|u_ends| top_table(&rows, u_ends, ends)).collect(),
                left: LeftTable::new(&rows, strips.heaviest_corner, ends, words),
                right: RightTable::new(&rows, strips.heaviest_corner, far_ends, words),
            }
        };
        classes.iter().enumerate().map(class).collect()
    }

    /// How often each tower is met. Thin strips have too few ends to fill a block or a vector, so
    /// their arms are repeated: U and V arms in `ends`, and W arms across the lanes.
    pub fn copies(&self) -> u64 {
        let in_ends = self.ends.len() / self.size;
        let in_lanes = 64 * self.left.codes.words / self.size;
        (in_ends * in_ends * in_lanes) as u64
    }

    /// For each block of its V arms, the top corners with each of that class's U arms.
    pub fn top_corners(&self, u: &Class) -> impl Iterator<Item = &[[u8; BLOCK]]> {
        self.top[u.index].chunks(u.ends.len())
    }
}

fn top_table(rows: &[&[u8]], u_ends: &[usize], v_ends: &[usize]) -> TopTable {
    let mut table = Vec::with_capacity(u_ends.len() * v_ends.len() / BLOCK);
    for block in v_ends.chunks(BLOCK) {
        let rows: [&[u8]; BLOCK] = from_fn(|j| rows[block[j]]);
        table.extend(u_ends.iter().map(|&u| from_fn(|j| rows[j][u])));
    }
    table
}

impl LeftTable {
    fn new(rows: &[&[u8]], heaviest: u8, near_ends: &[usize], words: usize) -> Self {
        let code = |corner: usize| tape::code(heaviest.saturating_sub(corner as u8).min(GREATEST));
        let code_by_weight: [u8; 256] = from_fn(code);
        let codes = Planes::new(rows, near_ends, words, |corner| code_by_weight[corner as usize]);

        let lightest_coded = heaviest.saturating_sub(GREATEST);
        let too_light = |row: &&[u8]| {
            (0..near_ends.len()).filter(|&lane| row[near_ends[lane]] < lightest_coded).collect()
        };
        LeftTable { codes, lightest_coded, too_light: rows.iter().map(too_light).collect() }
    }
}

impl RightTable {
    fn new(rows: &[&[u8]], heaviest: u8, far_ends: Vec<usize>, words: usize) -> Self {
        let deficits = Planes::new(rows, &far_ends, words, |corner| heaviest - corner);
        RightTable { far_ends, deficits }
    }

    /// The corners of the group whose first W arm has this far end, if they are in this table.
    ///
    /// Every cell is an XOR, and so is every bit of a class's i-th end, since they are sorted. So
    /// arm i's far end is `f(i) ^ c`, where f is linear and the same for every group. The inner
    /// triangle and the class decide only c, which is arm 0's far end. If lane m here has that far
    /// end, then lane `i ^ m` has arm i's, for every i.
    pub fn for_group(&self, first_far_end: usize) -> Option<RightCorners<'_>> {
        let mask = self.far_ends.iter().position(|&far| far == first_far_end)?;
        Some(RightCorners { deficits: &self.deficits, mask })
    }
}

impl RightCorners<'_> {
    /// The deficits of the corners at one far end of V, in one vector of lanes from this word on.
    #[inline(always)]
    pub fn deficits<V: Vector>(self, far_end: usize, word: usize) -> [V; CORNER_BITS] {
        self.deficits.load(far_end, word, self.mask)
    }
}
