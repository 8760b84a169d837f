//! What a kernel counts: the towers with one inner triangle, and one class of arms on each side.
//!
//! Their parities add up, so all weights are halved. A piece's *deficit* is how much lighter it is
//! than the heaviest of its kind. A tower has the right weight where
//!
//! ```text
//! left corner's deficit = (U + top corner) - (origin + W's deficit + right corner's deficit)
//! ```
//!
//! and the *origin* is the rest, which depends on V alone. With one W arm in each lane, the code
//! of the left side is a U arm's *probe*. The right side is a window of a V arm's tape: its lanes
//! start at the second bracket, and it is read at the first.

use super::class::{BLOCK, CORNER_BITS, Class};
use super::planes::Planes;
use super::strips::{Arm, Strips};
use super::tape::START_BITS;
use std::ops::Range;

pub struct Panel<'a> {
    pub strips: &'a Strips,
    pub u: &'a Side<'a>,
    pub v: &'a Side<'a>,
    pub w: &'a Side<'a>,
    /// What the three arms and the three corners must weigh.
    pub goal: i16,
    /// Lane i's right corners are in lane `i ^ twist` of `right`.
    pub right: &'a Planes<CORNER_BITS>,
    pub twist: usize,
    /// Whether the inner triangle is its own mirror image.
    pub is_symmetric: bool,
}

/// The arms of one class on one side. Each weighs half of what it has over the lightest.
pub struct Side<'a> {
    pub class: &'a Class,
    pub arms: Vec<Arm>,
    pub heaviest: i16,
    /// The whole weight of the lightest.
    pub base: i16,
}

impl<'a> Side<'a> {
    pub fn new(class: &'a Class, all: &[Arm]) -> Self {
        let mut arms: Vec<Arm> = class.ends.iter().map(|&near| all[near]).collect();
        let base = arms.iter().map(|arm| arm.weight).min().unwrap_or(0);
        arms.iter_mut().for_each(|arm| arm.weight = (arm.weight - base) / 2);
        let heaviest = arms.iter().map(|arm| arm.weight).max().unwrap_or(0);
        Side { class, arms, heaviest, base }
    }
}

impl Panel<'_> {
    pub fn origin(&self, v: Arm) -> i16 {
        self.goal - v.weight - self.w.heaviest - 2 * i16::from(self.strips.heaviest_corner)
    }

    pub fn w_deficits(&self) -> Planes<START_BITS> {
        let row: Vec<u8> = self.w.arms.iter().map(|w| (self.w.heaviest - w.weight) as u8).collect();
        let lanes: Vec<usize> = (0..row.len()).collect();
        Planes::new(&[&row], &lanes, self.right.words, |deficit| deficit)
    }

    /// The U arms that count twice with one block of V arms, and those that count once.
    ///
    /// Around a symmetric inner triangle, swapping u and v mirrors the tower. So the U arms before
    /// the block count twice, and stand for those after it.
    pub fn shares(&self, block: usize) -> [Range<usize>; 2] {
        let first = block * BLOCK;
        let once = if self.is_symmetric { first..first + BLOCK } else { 0..self.u.arms.len() };
        [0..once.start, once]
    }

    /// The towers that the probes miss because of the floor, less those that they make up.
    pub fn mending(&self) -> i64 {
        let corners = |end| self.strips.corners(end);
        let (mut change, floor) = (0, i16::from(self.w.class.floor));
        for (i, (u, &near)) in self.u.arms.iter().zip(&self.u.class.ends).enumerate() {
            for &(lane, real) in &self.w.class.too_light[u.far] {
                let (w, real) = (self.w.arms[lane], i16::from(real));
                let (top, right) = (corners(near), corners(w.far));
                for (j, (v, &near)) in self.v.arms.iter().zip(&self.v.class.ends).enumerate() {
                    let arms = u.weight + v.weight + w.weight;
                    let left = self.goal - arms - i16::from(top[near] + right[v.far]);
                    if left == real || left == floor {
                        let [twice, once] = self.shares(j / BLOCK);
                        let times =
                            2 * i64::from(twice.contains(&i)) + i64::from(once.contains(&i));
                        change += if left == real { times } else { -times };
                    }
                }
            }
        }
        change
    }
}
