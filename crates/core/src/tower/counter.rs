//! Turns the pieces' weights into vectors of bytes, with one W arm in each lane, for a kernel.
//!
//! A *probe* is the weight of one U arm and its left corner. A *target* is what the tower still
//! needs after the inner triangle, one V arm, its right corner and the W arm. A tower counts
//! where probe + top corner = target.
//!
//! Only arms whose parities add up are matched, so all weights are halved. The left strip then
//! weighs from 1 to 254, and a target outside that range is clamped to 0 or 255, where nothing
//! meets it. That keeps bytes exact for every input.

use super::kernel::{Kernel, LANES, Lanes, PROBES};
use super::schedule::{Pass, schedule};
use super::strips::{Arm, Arms, Orbit, Strips};

/// Loans can take an arm's half weight down to -1. Adding this *lift* makes it a positive byte.
const LIFT: i16 = 2;

/// Everything that the groups of orbits share. Arms are listed by their near ends.
#[derive(Debug)]
pub struct Counter {
    pub strips: Strips,
    b: i16,
    kernel: Kernel,
    batches: Vec<Batch>,
    panels: Vec<Panel>,
}

/// Up to [`LANES`] W arms of one class, and their left corners with each far end of U.
#[derive(Debug)]
struct Batch {
    ws: Vec<usize>,
    left: Vec<Lanes>,
}

/// All the V arms of one class, against every block of U arms.
#[derive(Debug)]
struct Panel {
    vs: Vec<usize>,
    blocks: Vec<Block>,
}

/// Up to [`PROBES`] U arms of one class, scheduled against a panel's V arms.
#[derive(Debug)]
struct Block {
    us: Vec<usize>,
    passes: Vec<Pass>,
}

/// An orbit's arms, and the weight that its inner triangle leaves to the strips.
struct Cut {
    images: u64,
    arms: Arms,
    needed: i16,
}

impl Counter {
    pub fn new(b: u32, strips: Strips, kernel: Kernel) -> Self {
        let classes = strips.classes();
        let chunks = |size| classes.iter().flat_map(move |class| class.chunks(size));
        let batches = chunks(LANES).map(|ws| Batch { ws: ws.to_vec(), left: corners(&strips, ws) });
        let panels = classes.iter().map(|vs| Panel {
            vs: vs.clone(),
            blocks: chunks(PROBES).map(|us| Block::new(&strips, us, vs)).collect(),
        });
        let (batches, panels) = (batches.collect(), panels.collect());
        Counter { strips, b: b as i16, kernel, batches, panels }
    }

    /// Counts the towers around one group of orbits.
    pub fn count(&self, group: &[Orbit]) -> u64 {
        let cuts: Vec<Cut> = group.iter().filter_map(|orbit| self.cut(orbit)).collect();
        let w_arms = match &cuts[..] {
            [first, ..] => &first.arms.w,
            [] => return 0,
        };
        let mut total = 0;
        for batch in &self.batches {
            // The group shares W's far ends, and so its right corners.
            let far_ends: Vec<usize> = batch.ws.iter().map(|&w| w_arms[w].far).collect();
            let right = corners(&self.strips, &far_ends);
            for cut in &cuts {
                total += cut.images * self.count_lanes(cut, batch, &right);
            }
        }
        total
    }

    /// `None` if even the lightest arms are too heavy, which spares most of a light tower.
    fn cut(&self, orbit: &Orbit) -> Option<Cut> {
        let arms = self.strips.arms(orbit.inner);
        let needed = self.b - orbit.inner.weight() as i16;
        let least = lightest(&arms.u) + lightest(&arms.v) + lightest(&arms.w);
        (least <= needed).then_some(Cut { images: orbit.size, arms, needed })
    }

    /// Counts a cut's towers that have one of the batch's W arms.
    fn count_lanes(&self, cut: &Cut, batch: &Batch, right: &[Lanes]) -> u64 {
        let arms = &cut.arms;
        let w_halves: Vec<u8> = batch.ws.iter().map(|&w| lifted_half(arms.w[w])).collect();
        // Halving drops the odd 1 that these W arms share, so take it off now.
        let needed = cut.needed - (arms.w[batch.ws[0]].weight & 1);
        let mut probes = [Lanes([0; LANES]); PROBES];
        // The classes are of one size, so every panel fills the same targets. Unused lanes stay
        // at 0, and so does the partner of a lone target.
        let mut targets = vec![[Lanes([0; LANES]); 2]; (self.panels[0].vs.len() + 1) / 2];
        let mut total = 0;
        for panel in &self.panels {
            // Make a target of each V arm, with room for the lifts of U and W.
            for (target, &v) in targets.iter_mut().flatten().zip(&panel.vs) {
                let Arm { weight, far } = arms.v[v];
                let half = ((needed - weight) >> 1) + 2 * LIFT;
                fill_target(target, half, &w_halves, &right[far]);
            }
            // Corners are even, so U must have the parity that is still needed.
            let parity = (needed - arms.v[panel.vs[0]].weight) & 1;
            for block in panel.blocks.iter().filter(|b| arms.u[b.us[0]].weight & 1 == parity) {
                // Make a probe of each U arm, and match all of them with all the targets.
                for (probe, &u) in probes.iter_mut().zip(&block.us) {
                    fill_probe(probe, lifted_half(arms.u[u]), &batch.left[arms.u[u].far]);
                }
                total += (self.kernel.count)(&probes, &targets, &block.passes);
            }
        }
        total
    }
}

impl Block {
    fn new(strips: &Strips, us: &[usize], vs: &[usize]) -> Self {
        let top = |probe: usize, target: usize| strips.corners(vs[target])[us[probe]];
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
fn corners(strips: &Strips, lane_ends: &[usize]) -> Vec<Lanes> {
    let mut table = vec![Lanes([0; LANES]); 1 << strips.thickness];
    for (end, lanes) in table.iter_mut().enumerate() {
        let corners = strips.corners(end);
        for (lane, &lane_end) in lanes.0.iter_mut().zip(lane_ends) {
            *lane = corners[lane_end];
        }
    }
    table
}

fn fill_probe(probe: &mut Lanes, u_half: u8, left: &Lanes) {
    for (lane, corner) in probe.0.iter_mut().zip(&left.0) {
        *lane = u_half + corner;
    }
}

/// Sets each lane in use to `needed - w_half - corner`, clamped to a byte.
/// `needed` is split in two so that all the arithmetic stays in bytes.
fn fill_target(target: &mut Lanes, needed: i16, w_halves: &[u8], right: &Lanes) {
    let (low, high) = (needed.clamp(0, 255) as u8, (needed - 255).clamp(0, 255) as u8);
    for ((lane, w_half), corner) in target.0.iter_mut().zip(w_halves).zip(&right.0) {
        *lane = low.saturating_sub(w_half + corner).saturating_add(high);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_are_of_one_size() {
        for (inner, thickness) in (0..=8).flat_map(|inner| (1..=8).map(move |k| (inner, k))) {
            let classes = Strips::new(inner + 3 * thickness, thickness).classes();
            assert_eq!(classes[0].len() * classes.len(), 1 << thickness);
        }
    }

    #[test]
    fn a_target_is_clamped_and_never_wraps() {
        let w_halves: Vec<u8> = (1..=100).collect();
        let right = Lanes(std::array::from_fn(|lane| (lane % 61) as u8));
        for needed in -300..600 {
            let mut target = Lanes([0; LANES]);
            fill_target(&mut target, needed, &w_halves, &right);
            let exact = |lane: usize| needed - i16::from(w_halves[lane] + right.0[lane]);
            let expected = |lane| if lane < 100 { exact(lane).clamp(0, 255) as u8 } else { 0 };
            assert_eq!(target.0, std::array::from_fn(expected), "{needed}");
        }
    }
}
