//! Turns the pieces' weights into the blocks of bytes that a kernel matches.
//!
//! A *row* holds the weight of one U arm and the left corner, with one W arm in each lane.
//! A *target* holds what is still needed after one V arm, the right corner, the W arm and the
//! inner triangle. A tower counts where row + top corner = target.
//!
//! Only blocks of the right parity are matched, so all weights are halved. A whole strip then
//! weighs from 1 to 254, and a target outside that range is clamped to 0 or 255, where nothing
//! meets it. That keeps bytes exact for every input.

use super::Robots;
use super::kernel::{Kernel, LANES, ROWS, Row};
use super::schedule::{Pass, schedule};
use super::strips::{Arm, Arms, Orbit, Strips};

/// Lifts the half weight of a U or W arm, which is -1 at least after its loans, clear of 0.
const LIFT: i16 = 2;

/// Everything that the groups of inner triangles share.
#[derive(Debug)]
pub struct Counter {
    pub strips: Strips,
    b: i16,
    kernel: Kernel,
    lanes: Vec<Lanes>,
    panels: Vec<Panel>,
}

/// Up to [`LANES`] W arms of one parity, and their left corners with each far end of U.
#[derive(Debug)]
struct Lanes {
    ws: Vec<usize>,
    left: Vec<Row>,
}

/// The V arms of one parity, against every block of U arms.
#[derive(Debug)]
struct Panel {
    vs: Vec<usize>,
    blocks: Vec<Block>,
}

/// Up to [`ROWS`] U arms of one parity, scheduled against each pair of a panel's V arms.
#[derive(Debug)]
struct Block {
    us: Vec<usize>,
    passes: Vec<Pass>,
}

impl Counter {
    pub fn new(robots: Robots, strips: Strips, kernel: Kernel) -> Self {
        let classes = strips.parity_classes();
        let chunks = |size| classes.iter().flat_map(move |class| class.chunks(size));
        let lanes =
            chunks(LANES).map(|ws| Lanes { ws: ws.to_vec(), left: corner_rows(&strips, ws) });
        let panels = classes.iter().map(|vs| Panel {
            vs: vs.clone(),
            blocks: chunks(ROWS).map(|us| Block::new(&strips, us, vs)).collect(),
        });
        let (lanes, panels) = (lanes.collect(), panels.collect());
        Counter { strips, b: robots.b() as i16, kernel, lanes, panels }
    }

    /// Counts the towers around one of the strips' groups of inner triangles.
    pub fn count(&self, group: &[Orbit]) -> u64 {
        let mut cuts = Vec::new();
        for orbit in group {
            let arms = self.strips.arms(orbit.inner);
            let needed = self.b - orbit.inner.weight() as i16;
            // Corners weigh nothing at the least, so this passes over most of a light tower.
            if lightest(&arms.u) + lightest(&arms.v) + lightest(&arms.w) <= needed {
                cuts.push((orbit.size, arms, needed));
            }
        }
        if cuts.is_empty() {
            return 0;
        }
        let mut total = 0;
        for lanes in &self.lanes {
            let far_ends: Vec<usize> = lanes.ws.iter().map(|&w| cuts[0].1.w[w].far).collect();
            let right = corner_rows(&self.strips, &far_ends);
            for (size, arms, needed) in &cuts {
                total += size * self.count_lanes(arms, *needed, lanes, &right);
            }
        }
        total
    }

    /// Counts the ways for the strips to weigh `needed`, with the W arms in `lanes`.
    fn count_lanes(&self, arms: &Arms, needed: i16, lanes: &Lanes, right: &[Row]) -> u64 {
        let w_halves: Vec<u8> = lanes.ws.iter().map(|&w| lifted_half(arms.w[w])).collect();
        let needed = needed - (arms.w[lanes.ws[0]].weight & 1);
        let mut rows = [Row([0; LANES]); ROWS];
        // Unused lanes stay at 0, and so does the partner of a lone target.
        let mut targets = vec![[Row([0; LANES]); 2]; (self.panels[0].vs.len() + 1) / 2];
        let mut total = 0;
        for panel in &self.panels {
            for (target, &v) in targets.iter_mut().flatten().zip(&panel.vs) {
                let Arm { weight, far } = arms.v[v];
                let half = ((needed - weight) >> 1) + 2 * LIFT;
                fill_target(target, half, &w_halves, &right[far]);
            }
            let parity = (needed - arms.v[panel.vs[0]].weight) & 1;
            let fits = |block: &&Block| arms.u[block.us[0]].weight & 1 == parity;
            for block in panel.blocks.iter().filter(fits) {
                for (row, &u) in rows.iter_mut().zip(&block.us) {
                    fill_row(row, lifted_half(arms.u[u]), &lanes.left[arms.u[u].far]);
                }
                total += self.kernel.count(&rows, &targets, &block.passes);
            }
        }
        total
    }
}

impl Block {
    fn new(strips: &Strips, us: &[usize], vs: &[usize]) -> Self {
        let top = |row: usize, target: usize| strips.corners(vs[target])[us[row]];
        Block { us: us.to_vec(), passes: schedule(us.len(), vs.len(), top) }
    }
}

fn lifted_half(arm: Arm) -> u8 {
    ((arm.weight >> 1) + LIFT) as u8
}

fn lightest(arms: &[Arm]) -> i16 {
    arms.iter().map(|arm| arm.weight).min().unwrap_or(0)
}

/// For every end, the corners between it and each lane's end.
fn corner_rows(strips: &Strips, lane_ends: &[usize]) -> Vec<Row> {
    let mut rows = vec![Row([0; LANES]); 1 << strips.thickness];
    for (end, row) in rows.iter_mut().enumerate() {
        let corners = strips.corners(end);
        for (lane, &lane_end) in row.0.iter_mut().zip(lane_ends) {
            *lane = corners[lane_end];
        }
    }
    rows
}

fn fill_row(row: &mut Row, u_half: u8, left: &Row) {
    for (lane, corner) in row.0.iter_mut().zip(&left.0) {
        *lane = u_half + corner;
    }
}

/// Sets each lane in use to `needed - w_half - corner`, clamped to a byte.
/// `needed` is split in two so that all the arithmetic stays in bytes.
fn fill_target(target: &mut Row, needed: i16, w_halves: &[u8], right: &Row) {
    let (low, high) = (needed.clamp(0, 255) as u8, (needed - 255).clamp(0, 255) as u8);
    for ((lane, w_half), corner) in target.0.iter_mut().zip(w_halves).zip(&right.0) {
        *lane = low.saturating_sub(w_half + corner).saturating_add(high);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_clamped_and_never_wraps() {
        let w_halves: Vec<u8> = (1..=100).collect();
        let right = Row(std::array::from_fn(|lane| (lane % 61) as u8));
        for needed in -300..600 {
            let mut target = Row([0; LANES]);
            fill_target(&mut target, needed, &w_halves, &right);
            let exact = |lane: usize| needed - i16::from(w_halves[lane] + right.0[lane]);
            let expected = |lane| if lane < 100 { exact(lane).clamp(0, 255) as u8 } else { 0 };
            assert_eq!(target.0, std::array::from_fn(expected), "{needed}");
        }
    }
}
