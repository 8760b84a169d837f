//! Cuts a tower into an inner triangle, three arms and three corners, and weighs the pieces.
//!
//! ```text
//!            t
//!           t t            t, l, r   the top, left and right corners, k × k cells each
//!          U t V           U, V, W   the arms, k lines thick
//!         U U V V          .         the inner triangle
//!        U U . V V
//!       l U . . V r        A strip is an arm with the corners at its ends.
//!      l l W W W r r
//!     l l W W W W r r
//! ```
//!
//! The k cells at an arm's *near* end are free, and with the inner triangle they fix the rest of
//! it, out to its *far* end. U and V run from the top down, and W from left to right. A corner
//! is fixed by the two ends that meet it, so one table weighs every corner of every tower.

use super::triangle::{Triangle, line_under, reversed};
use std::collections::BTreeMap;

/// What all the towers of one width share.
#[derive(Debug)]
pub struct Strips {
    /// k, the number of lines in a strip.
    pub thickness: u32,
    /// One inner triangle of each orbit. Within a group, W's near end decides its far end alone.
    pub groups: Vec<Vec<Orbit>>,
    /// Half of each corner's weight, once it has borrowed from the arms to become even.
    corners: Vec<u8>,
    /// The 0 or 1 that a corner borrows from an arm with this end.
    loans: Vec<i16>,
}

/// An inner triangle, which stands for `size` distinct images of itself.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    pub inner: Triangle,
    pub size: u64,
}

/// An arm for one value of its near end. Its weight is less what its two corners borrow.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub weight: i16,
    pub far: usize,
}

/// Every way to put the arms around one inner triangle, indexed by their near ends.
pub struct Arms {
    pub u: Vec<Arm>,
    pub v: Vec<Arm>,
    pub w: Vec<Arm>,
}

impl Strips {
    pub fn fastest(width: u32) -> Self {
        Strips::new(width, Strips::fastest_thickness(width))
    }

    /// Thick strips spread the cost of the tables; a wide inner triangle gains more by symmetry.
    pub fn fastest_thickness(width: u32) -> u32 {
        if width < 36 { width / 4 } else { width / 3 - 4 }
    }

    pub fn new(width: u32, thickness: u32) -> Self {
        let ends = 0..1 << thickness;
        // Parity is linear, so each end adds its own share to a corner's parity.
        let share = |end| corner_weight(end, 0, thickness) & 1;
        let loans: Vec<i16> = ends.clone().map(share).collect();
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

    /// The near ends in one or two classes. Within a class, an arm's weight keeps its parity.
    pub fn parity_classes(&self) -> Vec<Vec<usize>> {
        let arms = self.arms_under(self.groups[0][0].inner);
        let (even, odd) = (0..arms.len()).partition(|&near| arms[near].weight & 1 == 0);
        let mut classes: Vec<Vec<usize>> = vec![even, odd];
        classes.retain(|class| !class.is_empty());
        classes
    }

    /// Grows all the arms together, a line at a time, so that they share their inner lines.
    fn arms_under(&self, inner: Triangle) -> Vec<Arm> {
        let mut growing = vec![(inner.bottom, 0, 0); 1 << self.thickness];
        for (depth, length) in (inner.width..inner.width + self.thickness).enumerate() {
            for near in (0..2 << depth).rev() {
                let (line, weight, far) = growing[near / 2];
                let line = line_under(line, length, near as u64 & 1);
                let far = (far << 1) | (line >> length) as usize;
                growing[near] = (line, weight + line.count_ones() as i16, far);
            }
        }
        let lend = |(&(_, weight, far), near_loan): (&(u64, i16, usize), &i16)| Arm {
            weight: weight - near_loan - self.loans[far],
            far,
        };
        growing.iter().zip(&self.loans).map(lend).collect()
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

/// Groups the inner triangles by their *twist*, the constant that they XOR into W's far end.
///
/// Each group costs a table, so every orbit is represented by its image with the least twist.
fn grouped_orbits(width: u32, thickness: u32) -> Vec<Vec<Orbit>> {
    let twist = |bottom| {
        let grow = |(line, far), length| {
            let line = line_under(line, length, 0);
            (line, (far << 1) | (line >> length))
        };
        (width..width + thickness).fold((bottom, 0), grow).1
    };
    let twists: Vec<u64> = (0..1 << width).map(twist).collect();
    let rank = |triangle: Triangle| (twists[triangle.bottom as usize], triangle.bottom);
    let mut groups = BTreeMap::<u64, Vec<Orbit>>::new();
    for bottom in 0..1 << width {
        let inner = Triangle { width, bottom };
        let images = inner.images();
        if images.iter().all(|&image| rank(inner) <= rank(image)) {
            let size = 6 / images.iter().filter(|&&image| image == inner).count() as u64;
            let group = groups.entry(rank(inner).0).or_default();
            group.push(Orbit { inner, size });
        }
    }
    groups.into_values().collect()
}
