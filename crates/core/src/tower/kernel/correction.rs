//! Puts right the towers whose left corner is too light to have a code.
//!
//! Codes reach a deficit of 30, and a sixth plane would slow every comparison. Only strips of 10
//! lines or more have lighter corners, and very few. A back end takes each of those for the
//! lightest corner that has a code, and here their towers are weighed one by one.

use super::class::BLOCK;
use super::panel::Panel;

/// What to add to a back end's count: the towers that it missed, less those that it made up.
pub fn correction(panel: &Panel<'_>) -> i64 {
    let mut change = 0;
    for (i, u_arm) in panel.u.arms.iter().enumerate() {
        for &lane in &panel.w.class.left.too_light[u_arm.far] {
            change += for_one_corner(panel, i, lane);
        }
    }
    change
}

/// The same for U arm i and the W arm in one lane, with every V arm.
fn for_one_corner(panel: &Panel<'_>, i: usize, lane: usize) -> i64 {
    let Panel { strips, u, v, w, goal, .. } = *panel;
    let (u_arm, w_arm) = (u.arms[i], w.arms[lane]);
    let actual_weight = i16::from(strips.corners(u_arm.far)[w.class.ends[lane]]);
    let assumed_weight = i16::from(w.class.left.lightest_coded);
    let (tops, rights) = (strips.corners(u.class.ends[i]), strips.corners(w_arm.far));

    let mut change = 0;
    for (j, (v_arm, &v_near)) in v.arms.iter().zip(&v.class.ends).enumerate() {
        let arms = u_arm.weight + v_arm.weight + w_arm.weight;
        // The left corner that would give this tower the right weight.
        let needed_weight = goal - arms - i16::from(tops[v_near] + rights[v_arm.far]);
        if needed_weight == actual_weight {
            change += times_counted(panel, i, j);
        } else if needed_weight == assumed_weight {
            change -= times_counted(panel, i, j);
        }
    }
    change
}

/// How often a back end counts a match of U arm i and V arm j: 0, 1 or 2 times.
fn times_counted(panel: &Panel<'_>, i: usize, j: usize) -> i64 {
    let u_arms = panel.u_arms_for(j / BLOCK);
    2 * i64::from(u_arms.counted_twice.contains(&i)) + i64::from(u_arms.counted_once.contains(&i))
}
