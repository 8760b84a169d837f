//! What the public functions cannot reach.

use super::Kernel;
use super::class::CORNER_BITS;
use super::matches::PLACES;
use super::tape::START_BITS;
use crate::tower::parts::{Job, MAX_INNER_WIDTH, MAX_THICKNESS, thicknesses};
use crate::tower::robots::{MAX_WIDTH, Robots, cells};
use crate::tower::strips::Strips;

/// A place is an arm and a corner, and so is the part of a start that differs between lanes.
#[test]
fn an_arm_and_a_corner_together_fit_in_a_place_and_in_a_start() {
    for thickness in 0..=MAX_THICKNESS {
        let inner = (MAX_WIDTH - 3 * thickness).min(MAX_INNER_WIDTH);
        // Of three touching cells at most two are B's, so two neighbouring lines of n and
        // n + 1 cells hold at most (4n + 4) / 3. An odd line may be full.
        let pairs = (0..thickness / 2).map(|pair| (4 * (inner + thickness - 1 - 2 * pair) + 4) / 3);
        let arm = pairs.sum::<u32>() + thickness % 2 * (inner + 1);
        let corner = usize::from(Strips::new(3 * thickness, thickness).heaviest_corner);
        // Loans take up to 2 off the lightest arm.
        let both = (arm as usize + 2) / 2 + corner;
        assert!(both < PLACES.min(1 << START_BITS), "{thickness}: {both}");
        assert!(corner < 1 << CORNER_BITS, "{thickness}: {corner}");
    }
}

/// `Kernel::avx512` leaves thin strips to AVX2. Long planes send them through its own vectors,
/// where brute force can check them.
#[test]
fn avx512_vectors_match_brute_force_on_thin_strips() {
    let Some(kernel) = tally_testkit::back_end("avx512", Kernel::avx512()) else { return };
    for width in (1..=12).chain([15, 18]) {
        for (expected, b) in tally_reference::tower::brute_force(width).into_iter().zip(0..) {
            let robots = Robots::new(cells(width) - b, b).unwrap();
            for thickness in thicknesses(robots).filter(|thickness| width - 3 * thickness <= 6) {
                let job = Job::with(robots, Kernel { words: 8, ..kernel }, thickness).unwrap();
                let towers: u64 = job.parts().map(|part| part.count()).sum();
                assert_eq!(towers, expected, "{robots:?}, thickness {thickness}");
            }
        }
    }
}
