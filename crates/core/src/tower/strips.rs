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
//! An arm's *ends* are k-bit numbers: the first cell of each of its lines, and the last, with the
//! innermost line as the highest bit. The *near* end is free, and with the inner triangle it fixes
//! the arm, out to the *far* end. U and V run from the top down, and W from left to right. A corner
//! is fixed by the two ends that meet it, so one table weighs every corner of every tower.
//!
//! An end *lends* if it would make an odd corner with an end of zeros, and a corner is odd when
//! just one of its ends lends. Each such end moves 1, its *loan*, from its arm to the corner.
//! Then every corner is even, and the arms alone decide the parity. With k = 1, ends 1 and 0 make
//! a corner of 1, which borrows 1; ends 1 and 1 make a corner of 0, which borrows 2.

use super::triangle::{Triangle, line_under, ones, reversed};

/// What all the towers of one width share.
#[derive(Debug)]
pub struct Strips {
    /// k, the number of lines in an arm.
    pub thickness: u32,
    /// Every inner triangle is in one of these.
    pub orbits: Vec<Orbit>,
    /// Half the weight of each corner, with its loans.
    corners: Vec<u8>,
    /// The greatest of those.
    pub heaviest_corner: u8,
    /// For each end, the least of those that it can make with any other end.
    pub lightest_corners: Vec<u8>,
    /// The 0 or 1 that each end lends.
    loans: Vec<u8>,
}

/// An inner triangle that stands for all its turned and mirrored images, `size` in all.
#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    pub inner: Triangle,
    pub size: u64,
}

/// An arm's weight, less the loans of its two ends, and its far end.
#[derive(Clone, Copy)]
pub struct Arm {
    pub weight: i16,
    pub far: usize,
}

impl Strips {
    pub fn new(width: u32, thickness: u32) -> Self {
        let mut corners = corner_weights(thickness);
        // The first row holds the corners with an end of zeros.
        let loans: Vec<u8> = corners[..1 << thickness].iter().map(|weight| weight & 1).collect();
        for (row, row_loan) in corners.chunks_mut(1 << thickness).zip(&loans) {
            for (weight, loan) in row.iter_mut().zip(&loans) {
                *weight = (*weight + row_loan + loan) / 2;
            }
        }
        // The compiler vectorises these, but not `Iterator::max` or `min`.
        let heaviest_corner = corners.iter().fold(0, |most: u8, &half| most.max(half));
        let lightest = |row: &[u8]| row.iter().fold(u8::MAX, |least, &half| least.min(half));
        let lightest_corners = corners.chunks(1 << thickness).map(lightest).collect();
        let orbits = orbits(width - 3 * thickness);
        Strips { thickness, orbits, corners, heaviest_corner, lightest_corners, loans }
    }

    /// The half weights of the corners between this end and each other end.
    pub fn corners(&self, end: usize) -> &[u8] {
        &self.corners[end << self.thickness..][..1 << self.thickness]
    }

    /// Every U, V and W arm around an inner triangle, indexed by its near end.
    pub fn arms(&self, inner: Triangle) -> [Vec<Arm>; 3] {
        // Each arm is grown under a bottom row. `turned` lays the left side there, apex first, and
        // mirroring beforehand makes that the right side.
        [inner.turned(), inner.mirrored().turned(), inner].map(|above| self.arms_under(above))
    }

    /// The near ends in one or two *classes*. Around any inner triangle, the arms of a class
    /// are all odd or all even. That parity is an XOR of fixed bits of the near end, so there
    /// are two halves, or one class if it takes no bit.
    pub fn classes(&self) -> Vec<Vec<usize>> {
        let arms = self.arms_under(self.orbits[0].inner);
        let (even, odd): (Vec<_>, _) =
            (0..arms.len()).partition(|&near| arms[near].weight & 1 == 0);
        vec![even, odd].into_iter().filter(|class| !class.is_empty()).collect()
    }

    /// Grows all the arms together, a line at a time, so that they share their inner lines.
    fn arms_under(&self, inner: Triangle) -> Vec<Arm> {
        let mut arms = vec![Arm { weight: 0, far: 0 }; 1 << self.thickness];
        let mut outer_lines = vec![inner.bottom; arms.len()];
        for (depth, length) in (inner.width..inner.width + self.thickness).enumerate() {
            // Arm i branches into arms 2i and 2i + 1. With i descending, none is overwritten too soon.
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
            arm.weight -= i16::from(near_loan + self.loans[arm.far]);
        }
        arms
    }
}

/// The weight of the corner between ends x and y, at `x << thickness | y`. Mirroring a corner swaps
/// its ends, so the table is symmetric.
///
/// A corner is k lines of k cells, all parallel to x, and each cell of y starts one. The first line
/// follows from x and y's innermost cell. The others form a narrower corner, between that line and
/// the rest of y. So the table for ends y of 1, 2, … cells is built from the one before.
fn corner_weights(thickness: u32) -> Vec<u8> {
    // In the order of the table: by x, and then by y's highest bit.
    let first_lines: Vec<usize> =
        (0..2 << thickness).map(|both| line_along(both / 2, both % 2, thickness)).collect();
    // With no cell of y, there is no corner.
    let mut weights = vec![0; 1 << thickness];
    for cells_of_y in 0..thickness {
        let narrower = weights;
        weights = Vec::with_capacity(2 * narrower.len());
        for &line in &first_lines {
            let other_lines = &narrower[line << cells_of_y..][..1 << cells_of_y];
            weights.extend(other_lines.iter().map(|weight| weight + line.count_ones() as u8));
        }
    }
    weights
}

/// The line of a corner that lies along the end x, and touches `y_cell`. It is written as an end.
fn line_along(x: u64, y_cell: u64, thickness: u32) -> usize {
    // `line_under` works up from the lowest bit, but an end's innermost cell is its highest.
    let with_y_cell = line_under(reversed(x, thickness), thickness, y_cell);
    reversed(with_y_cell >> 1, thickness) as usize
}

/// The orbits of one width. A symmetric image stands for its orbit, since that takes half the work.
fn orbits(width: u32) -> Vec<Orbit> {
    let rank = |image: Triangle| (image != image.mirrored(), image.bottom);
    let orbit = |bottom| {
        let inner = Triangle { width, bottom };
        let images = inner.images();
        let size = 6 / images.iter().filter(|&&image| image == inner).count() as u64;
        images.iter().all(|&image| rank(inner) <= rank(image)).then_some(Orbit { inner, size })
    };
    (0..1 << width).filter_map(orbit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tower::parts::MAX_THICKNESS;

    /// `lightest_corners` looks along the rows alone, so the bound that skips a panel needs this.
    #[test]
    fn a_corner_weighs_the_same_from_either_end() {
        for thickness in 0..=MAX_THICKNESS {
            let strips = Strips::new(3 * thickness, thickness);
            for (x, y) in (0..1 << thickness).flat_map(|x| (0..x).map(move |y| (x, y))) {
                assert_eq!(strips.corners(x)[y], strips.corners(y)[x], "{thickness}: {x}, {y}");
            }
        }
    }

    #[test]
    fn the_classes_are_of_one_size() {
        for (inner, thickness) in (0..=8).flat_map(|inner| (1..=8).map(move |k| (inner, k))) {
            let classes = Strips::new(inner + 3 * thickness, thickness).classes();
            assert_eq!(classes[0].len() * classes.len(), 1 << thickness);
        }
    }
}
