//! What the public functions cannot reach.

/// `Kernel::avx512` leaves thin strips to AVX2. Long planes send them through its own vectors,
/// where brute force can check them.
#[test]
fn avx512_vectors_match_brute_force_on_thin_strips() {
    use super::Kernel;
    use crate::tower::parts::{Job, thicknesses};
    use crate::tower::{Robots, cells};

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
