//! Counts an orbit's towers, one panel at a time.

use super::class::Class;
use super::kernel::Kernel;
use super::panel::{Panel, Side};
use super::strips::{Arm, Orbit, Strips};

/// Everything that the orbits share.
pub struct Counter {
    pub strips: Strips,
    classes: Vec<Class>,
    b: i16,
    kernel: Kernel,
}

impl Counter {
    pub fn new(b: u32, strips: Strips, kernel: Kernel) -> Self {
        Counter { classes: Class::all(&strips, kernel.words), strips, b: b as i16, kernel }
    }

    pub fn count(&self, Orbit { inner, size }: Orbit) -> u64 {
        let Counter { strips, classes, .. } = self;
        let sides = |arms: Vec<Arm>| classes.iter().map(|class| Side::new(class, &arms)).collect();
        let [us, vs, ws]: [Vec<Side<'_>>; 3] = strips.arms(inner).map(sides);
        let (needed, is_symmetric) = (self.b - inner.weight() as i16, inner == inner.mirrored());
        let mut matches = 0;
        for w in &ws {
            // Far ends are linear in the lane's index, and the inner triangle XORs them all with
            // one number. So they are those of some class, with each index XORed by a *twist*.
            let twist = |class: &Class| class.far_ends.iter().position(|&far| far == w.arms[0].far);
            let found = classes.iter().find_map(|class| Some((&class.right, twist(class)?)));
            let (right, twist) = found.expect("every far end is in a class");
            for (u, v) in us.iter().flat_map(|u| vs.iter().map(move |v| (u, v))) {
                // Corners are even, so the rest must be. In a light tower it is mostly negative.
                let rest = needed - u.base - v.base - w.base;
                if rest >= 0 && rest % 2 == 0 {
                    let panel =
                        Panel { strips, u, v, w, goal: rest / 2, right, twist, is_symmetric };
                    matches += (self.kernel.count)(&panel) as i64 + panel.mending();
                }
            }
        }
        size * matches as u64 / classes[0].copies
    }
}
