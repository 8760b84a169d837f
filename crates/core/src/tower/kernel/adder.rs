//! Arithmetic on planes, built from the one step of adding three bits in every lane.

use super::vector::Vector;

/// Adds `b` to `a` in every lane, as on paper. The sum has to fit.
#[inline(always)]
pub fn add<V: Vector>(a: &mut [V], b: &[V]) {
    let zero = V::splat(0);
    let mut carry = zero;
    for (bit, plane) in a.iter_mut().enumerate() {
        carry = plane.add(*b.get(bit).unwrap_or(&zero), carry);
    }
}

/// Counts the bits of many planes. To count one plane's is slow, so planes are added up lane by
/// lane, and only what is carried out of the top is counted. This is Harley and Seal's method.
pub struct BitCounter<V> {
    units: Digit<V>,
    eights: Digit<V>,
    sixty_fours: Digit<V>,
    /// The last carries out of `units`, which wait here so that the busiest loop stays short.
    carries: [V; 64],
    /// The carries out of `sixty_fours`, over all lanes.
    overflows: u64,
    planes: u64,
}

/// An octal digit in every lane, as three planes.
#[derive(Clone, Copy)]
struct Digit<V>([V; 3]);

impl<V: Vector> BitCounter<V> {
    #[inline(always)]
    pub fn new() -> Self {
        let (units, carries) = (Digit([V::splat(0); 3]), [V::splat(0); 64]);
        BitCounter { units, eights: units, sixty_fours: units, carries, overflows: 0, planes: 0 }
    }

    /// Adds `plane(row, column)` for each of these rows and each of eight columns.
    #[inline(always)]
    pub fn add_eights(&mut self, rows: usize, plane: impl Fn(usize, usize) -> V) {
        // A copy stays in registers.
        let mut units = self.units;
        let carries = &mut self.carries;
        for first in (0..rows).step_by(64) {
            let (used, unused) = carries.split_at_mut(64.min(rows - first));
            unused.fill(V::splat(0));
            for (carry, row) in used.iter_mut().zip(first..rows) {
                *carry = units.add(
                    #[inline(always)]
                    |column| plane(row, column),
                );
            }
            for i in 0..8 {
                carries[i] = self.eights.add(|j| carries[8 * i + j]);
            }
            self.overflows += u64::from(self.sixty_fours.add(|i| carries[i]).count_ones());
        }
        self.units = units;
        self.planes += 8 * rows as u64;
    }

    /// The bits that were 0, in all the planes so far.
    #[inline(always)]
    pub fn zeros(&self) -> u64 {
        let mut ones = self.overflows;
        for Digit(planes) in [self.sixty_fours, self.eights, self.units] {
            for plane in planes.iter().rev() {
                ones = 2 * ones + u64::from(plane.count_ones());
            }
        }
        self.planes * 64 * V::WORDS as u64 - ones
    }
}

impl<V: Vector> Digit<V> {
    /// Adds `plane(0)` to `plane(7)`, and returns the carry.
    #[inline(always)]
    fn add(&mut self, plane: impl Fn(usize) -> V) -> V {
        let [ones, twos, fours] = &mut self.0;
        let first = twos.add(ones.add(plane(0), plane(1)), ones.add(plane(2), plane(3)));
        let second = twos.add(ones.add(plane(4), plane(5)), ones.add(plane(6), plane(7)));
        fours.add(first, second)
    }
}
