//! The towers that one call of a back end counts, and the equation that it tests.
//!
//! A *panel* has one inner triangle, and on each side one *group*: the arms of one class. Corners
//! are even, and the arms of a group differ by even amounts. So from here on weights are halved,
//! and an arm's is taken over the lightest of its group. A tower counts where
//!
//! ```text
//! U + V + W + top + left + right = goal
//! ```
//!
//! A piece's *deficit* is how much lighter it is than the heaviest of its kind. Write W, left and
//! right as the heaviest less their deficits, and solve for the left corner's:
//!
//! ```text
//! left's deficit = (U + top) - (offset + W's deficit + right's deficit)
//!                    place                      start
//!
//! offset = goal - V - heaviest W - 2 × heaviest corner
//! ```
//!
//! Before the = is the *actual* deficit, which depends on u and w. After it is the *needed* one,
//! whose *place* depends on u and v, and whose *start* depends on v and w. Each W arm has a lane,
//! so the place is one number for all lanes, and `tape` subtracts the starts from it for free.

use super::class::{BLOCK, Class, RightCorners};
use super::planes::Planes;
use super::tape::START_BITS;
use crate::tower::strips::{Arm, Strips};
use std::ops::Range;

pub struct Panel<'a> {
    pub strips: &'a Strips,
    pub u: &'a Group<'a>,
    pub v: &'a Group<'a>,
    pub w: &'a Group<'a>,
    /// The corners between any V arm and these W arms.
    pub right: RightCorners<'a>,
    /// What the three arms and the three corners must weigh.
    pub goal: i16,
    /// Whether the inner triangle is its own mirror image.
    pub is_symmetric: bool,
}

/// The U, V or W arms of one class.
pub struct Group<'a> {
    pub class: &'a Class,
    /// In the order of the class's ends. Each weighs half of what it has over the lightest.
    pub arms: Vec<Arm>,
    /// The greatest weight in `arms`.
    pub heaviest: i16,
    /// The whole weight of the lightest arm, which `arms` leave out.
    pub base_weight: i16,
}

/// The U arms to compare with one block of V arms, as indices into their group.
pub struct UArms {
    pub counted_twice: Range<usize>,
    pub counted_once: Range<usize>,
}

impl<'a> Group<'a> {
    /// Picks a class out of `all` the arms, which are indexed by their near ends.
    pub fn new(class: &'a Class, all: &[Arm]) -> Self {
        let mut arms: Vec<Arm> = class.ends.iter().map(|&near| all[near]).collect();
        let base_weight = arms.iter().map(|arm| arm.weight).min().unwrap_or(0);
        for arm in &mut arms {
            arm.weight = (arm.weight - base_weight) / 2;
        }
        let heaviest = arms.iter().map(|arm| arm.weight).max().unwrap_or(0);
        Group { class, arms, heaviest, base_weight }
    }
}

impl Panel<'_> {
    /// Whether even its lightest tower must be over the goal, as most are when B's are few.
    ///
    /// A corner weighs at least the lightest that either of its ends can make, and so at least the
    /// mean of those two. Charge half to each end, and each group can be minimised alone.
    pub fn is_too_heavy(&self) -> bool {
        let charge = |end: usize| i16::from(self.strips.lightest_corners[end]);
        // Everything is doubled, to keep those halves whole.
        let least = |group: &Group<'_>| {
            let arms = group.arms.iter().zip(&group.class.ends);
            arms.map(|(arm, &near)| 2 * arm.weight + charge(near) + charge(arm.far))
                .min()
                .unwrap_or(0)
        };
        self.goal < 0 || least(self.u) + least(self.v) + least(self.w) > 2 * self.goal
    }

    /// The length of every plane, in words.
    pub fn words(&self) -> usize {
        self.w.class.left.codes.words
    }

    /// The part of a V arm's starts that is the same in every lane.
    pub fn offset(&self, v: Arm) -> i16 {
        self.goal - v.weight - self.w.heaviest - 2 * i16::from(self.strips.heaviest_corner)
    }

    /// One row, with each W arm's deficit in its lane.
    pub fn w_deficits(&self) -> Planes<START_BITS> {
        let row: Vec<u8> = self.w.arms.iter().map(|w| (self.w.heaviest - w.weight) as u8).collect();
        let lanes: Vec<usize> = (0..row.len()).collect();
        Planes::new(&[&row], &lanes, self.words(), |deficit| deficit)
    }

    /// All the U arms count once, unless the inner triangle is symmetric.
    ///
    /// Around a symmetric one, a tower of U arm i and V arm j mirrors to one of U arm j and V arm i,
    /// in a panel whose U and V classes are exchanged. So over all the orbit's panels, those with
    /// i before j's block can count twice, and stand for those with i after it.
    pub fn u_arms_for(&self, block: usize) -> UArms {
        if self.is_symmetric {
            let first = block * BLOCK;
            UArms { counted_twice: 0..first, counted_once: first..first + BLOCK }
        } else {
            UArms { counted_twice: 0..0, counted_once: 0..self.u.arms.len() }
        }
    }
}
