//! Cuts a tower into an inner triangle, three arms and three corners, and weighs the pieces.
//!
//! ```text
//!         t
//!        t t         t, l, r   the top, left and right corners, k × k cells each
//!       U t V        U, V, W   the arms, k lines thick (here k = 2)
//!      U U V V       .         the inner triangle
//!     U U . V V
//!    U U . . V V     A strip is an arm with the corners at its ends.
//!   l l W W W r r
//!  l l W W W W r r
//! ```
//!
//! An arm's *ends* are k-bit numbers: the first cell of each of its lines, and the last. The
//! *near* end is free, and with the inner triangle it fixes the arm, out to the *far* end. U and V
//! run from the top down, and W from left to right. A corner is fixed by the two ends that meet
//! it, so one table weighs every corner of every tower.
//!
//! A corner is odd when just one of its ends is odd, in the sense that it would make an odd corner
//! with an end of zeros. Such an end makes a *loan*: 1 moves from its arm's weight to the corner's.
//! Then every corner is even, and the arms alone decide the parity. With k = 1, ends 1 and 0 make
//! a corner of 1, which borrows 1; ends 1 and 1 make a corner of 0, which borrows 2.

use super::triangle::{Triangle, line_under, ones, reversed};
use std::collections::BTreeMap;

/// What all the towers of one width share.
#[derive(Debug)]
pub struct Strips {
    /// k, the number of lines in an arm.
    pub thickness: u32,
    /// Every orbit, in groups whose W arms have the same far ends.
    pub groups: Vec<Vec<Orbit>>,
    /// Half the weight of each corner, with its loans.
    corners: Vec<u8>,
    /// The 0 or 1 that each end lends.
    loans: Vec<i16>,
}

/// An inner triangle that stands for all its turned and mirrored images, `size` in all.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    pub inner: Triangle,
    pub size: u64,
}

/// An arm's weight, less the loans of its two ends, and its far end.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub weight: i16,
    pub far: usize,
}

/// Every arm around one inner triangle, indexed by its near end.
pub struct Arms {
    pub u: Vec<Arm>,
    pub v: Vec<Arm>,
    pub w: Vec<Arm>,
}

impl Strips {
    /// Thick strips spread the cost of the tables; a wide inner triangle gains more by symmetry.
    pub fn fastest_thickness(width: u32) -> u32 {
        if width < 36 { width / 4 } else { width / 3 - 4 }
    }

    pub fn new(width: u32, thickness: u32) -> Self {
        let ends = 0..1 << thickness;
        let loans: Vec<i16> = ends.clone().map(|x| corner_weight(x, 0, thickness) & 1).collect();
        let mut corners = vec![0; 1 << (2 * thickness)];
        for x in ends {
            for y in 0..=x {
                let half = ((corner_weight(x, y, thickness) + loans[x] + loans[y]) / 2) as u8;
                corners[(x << thickness) | y] = half;
                corners[(y << thickness) | x] = half;
            }
        }
        let groups = grouped_orbits(width - 3 * thickness, thickness);
        Strips { thickness, groups, corners, loans }
    }

    /// The half weights of the corners between this end and each other end.
    pub fn corners(&self, end: usize) -> &[u8] {
        &self.corners[end << self.thickness..][..1 << self.thickness]
    }

    pub fn arms(&self, inner: Triangle) -> Arms {
        Arms {
            u: self.arms_under(inner.turned()),
            v: self.arms_under(inner.mirrored().turned()),
            w: self.arms_under(inner),
        }
    }

    /// The near ends in one or two *classes*. Around any inner triangle, the arms of a class
    /// are all odd or all even. That parity is linear in the near end, so two classes are halves.
    pub fn classes(&self) -> Vec<Vec<usize>> {
        let arms = self.arms_under(self.groups[0][0].inner);
        let (even, odd) = (0..arms.len()).partition(|&near| arms[near].weight & 1 == 0);
        let mut classes: Vec<Vec<usize>> = vec![even, odd];
        classes.retain(|class| !class.is_empty());
        classes
    }

    /// Grows all the arms together, a line at a time, so that they share their inner lines.
    fn arms_under(&self, inner: Triangle) -> Vec<Arm> {
        let mut arms = vec![Arm { weight: 0, far: 0 }; 1 << self.thickness];
        let mut outer_lines = vec![inner.bottom; arms.len()];
        for (depth, length) in (inner.width..inner.width + self.thickness).enumerate() {
            // Arm i branches into arms 2i and 2i + 1. Going down, none is overwritten too soon.
            for i in (0..1 << depth).rev() {
                let Arm { weight, far } = arms[i];
                let line = line_under(outer_lines[i], length, 0);
                // A first cell of 1 flips the whole line. The last cell joins the far end.
                for (near, line) in [(2 * i, line), (2 * i + 1, line ^ ones(length + 1))] {
                    let far = (far << 1) | (line >> length) as usize;
                    arms[near] = Arm { weight: weight + line.count_ones() as i16, far };
                    outer_lines[near] = line;
                }
            }
        }
        for (arm, near_loan) in arms.iter_mut().zip(&self.loans) {
            arm.weight -= near_loan + self.loans[arm.far];
        }
        arms
    }
}

/// The weight of the corner between two ends. An end's lowest bit is its outermost cell.
fn corner_weight(x: usize, y: usize, thickness: u32) -> i16 {
    let mut line = reversed(x as u64, thickness);
    let mut weight = 0;
    for depth in (0..thickness).rev() {
        line = line_under(line, thickness, (y as u64 >> depth) & 1) >> 1;
        weight += line.count_ones() as i16;
    }
    weight
}

/// The far end of the W arm whose near end is 0. Equal *twists* give equal far ends to all W arms.
fn twist(inner: Triangle, thickness: u32) -> u64 {
    let (mut line, mut far) = (inner.bottom, 0);
    for length in inner.width..inner.width + thickness {
        line = line_under(line, length, 0);
        far = (far << 1) | (line >> length);
    }
    far
}

/// Groups the orbits by twist. A group costs a table, so each orbit takes its least twist.
fn grouped_orbits(width: u32, thickness: u32) -> Vec<Vec<Orbit>> {
    let inners = (0..1 << width).map(|bottom| Triangle { width, bottom });
    let twists: Vec<u64> = inners.clone().map(|inner| twist(inner, thickness)).collect();
    let rank = |triangle: Triangle| (twists[triangle.bottom as usize], triangle.bottom);
    let mut groups = BTreeMap::<u64, Vec<Orbit>>::new();
    for (inner, &twist) in inners.zip(&twists) {
        let images = inner.images();
        if images.iter().all(|&image| rank(inner) <= rank(image)) {
            let size = 6 / images.iter().filter(|&&image| image == inner).count() as u64;
            groups.entry(twist).or_default().push(Orbit { inner, size });
        }
    }
    groups.into_values().collect()
}
