//! Counts an orbit's towers, one panel at a time.

use super::back_end::Kernel;
use super::class::{Class, RightCorners};
use super::correction::correction;
use super::panel::{Group, Panel};
use crate::tower::strips::{Arm, Orbit, Strips};

/// Everything that the orbits share.
pub struct Counter {
    pub strips: Strips,
    classes: Vec<Class>,
    /// The weight to count.
    b: i16,
    kernel: Kernel,
}

impl Counter {
    pub fn new(b: u32, strips: Strips, kernel: Kernel) -> Self {
        let classes = Class::all(&strips, kernel.words);
        Counter { strips, classes, b: b as i16, kernel }
    }

    /// The towers of the right weight around any of the orbit's inner triangles.
    pub fn count(&self, orbit: Orbit) -> u64 {
        let (strips, inner) = (&self.strips, orbit.inner);
        let [u_groups, v_groups, w_groups] = strips.arms(inner).map(|arms| self.groups(&arms));
        let outside_inner = self.b - inner.weight() as i16;
        let is_symmetric = inner == inner.mirrored();
        let mut matches = 0;
        for w in &w_groups {
            let right = self.right_corners(w);
            for u in &u_groups {
                for v in &v_groups {
                    // The corners and any heavier arms must hold these B's. Both come in twos.
                    let spare = outside_inner - u.base_weight - v.base_weight - w.base_weight;
                    let panel = Panel { strips, u, v, w, right, goal: spare / 2, is_symmetric };
                    if spare % 2 == 0 && !panel.is_too_heavy() {
                        matches += (self.kernel.count)(&panel) as i64 + correction(&panel);
                    }
                }
            }
        }
        // Thin strips repeat their arms, and so meet each tower several times.
        orbit.size * matches as u64 / self.classes[0].copies()
    }

    /// These arms, class by class.
    fn groups(&self, arms: &[Arm]) -> Vec<Group<'_>> {
        self.classes.iter().map(|class| Group::new(class, arms)).collect()
    }

    /// The right corners of these W arms, from the one class whose table has their far ends.
    fn right_corners(&self, w: &Group<'_>) -> RightCorners<'_> {
        let found = self.classes.iter().find_map(|class| class.right.for_group(w.arms[0].far));
        found.expect("every far end is in some class's table")
    }
}
