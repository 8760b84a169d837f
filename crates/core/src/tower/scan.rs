//! Weighs every tower around an inner triangle, for callers that want more than one count.

use super::strips::{Arm, Strips};
use super::triangle::{Triangle, line_under, reversed};

/// The thickness to scan with. Thin strips leave more inner triangles, which gain more by symmetry.
pub fn thickness(width: u32) -> u32 {
    if width < 36 { width / 4 } else { width / 3 - 4 }
}

/// The towers that share an inner triangle, a U arm and a V arm: one for each W arm.
pub struct Family<'a> {
    /// The weight of each tower, indexed by W's near end.
    pub weights: &'a [u16],
    /// What stands on the W strip, which all these towers share.
    upper: Triangle,
    thickness: u32,
}

impl Family<'_> {
    /// The whole tower for one near end of W.
    pub fn tower(&self, w: usize) -> Triangle {
        (0..self.thickness).rev().fold(self.upper, |above, height| {
            let under = |first| line_under(above.bottom, above.width, first);
            // The first cell flips the whole line, so one choice agrees with W's near end.
            let first = ((under(0) >> self.thickness) ^ (w as u64 >> height)) & 1;
            Triangle { width: above.width + 1, bottom: under(first) }
        })
    }
}

/// Calls `visit` on every family of towers around `inner`.
pub fn for_each_family(strips: &Strips, inner: Triangle, mut visit: impl FnMut(Family<'_>)) {
    let thickness = strips.thickness;
    let [u_arms, v_arms, w_arms] = strips.arms(inner);
    let inner_weight = inner.weight() as i16;
    let mut weights = vec![0; w_arms.len()];
    for (v, v_arm) in v_arms.iter().enumerate() {
        let right = strips.corners(v_arm.far);
        let with_right = |w: &Arm| inner_weight + v_arm.weight + w.weight + whole(right[w.far]);
        let outside_u: Vec<i16> = w_arms.iter().map(with_right).collect();
        for (u_arm, &top) in u_arms.iter().zip(strips.corners(v)) {
            let pieces = outside_u.iter().zip(strips.corners(u_arm.far));
            for (weight, (outside, &left)) in weights.iter_mut().zip(pieces) {
                *weight = (outside + u_arm.weight + whole(top) + whole(left)) as u16;
            }
            let right_end = reversed(v_arm.far as u64, thickness) << inner.width;
            let upper = Triangle {
                width: inner.width + 2 * thickness,
                bottom: u_arm.far as u64 | ((inner.bottom | right_end) << thickness),
            };
            visit(Family { weights: &weights, upper, thickness });
        }
    }
}

fn whole(half_weight: u8) -> i16 {
    2 * i16::from(half_weight)
}
