//! The kernel in safe Rust, as fixed-length loops that the compiler turns into SSE2 or NEON.

use super::{LANES, Lanes, PROBES, Pass};

pub fn count(probes: &[Lanes; PROBES], targets: &[[Lanes; 2]], passes: &[Pass]) -> u64 {
    let mut total = 0;
    for pass in passes {
        let [Lanes(first), Lanes(mut second)] = targets[pass.pair];
        let mut hits = [0u8; LANES];
        for (step, visits) in pass.runs() {
            for target in &mut second {
                *target = target.wrapping_sub(step[0]);
            }
            for visit in visits {
                let Lanes(probe) = &probes[usize::from(visit.probe) % PROBES];
                for i in 0..LANES {
                    let sum = probe[i].wrapping_add(visit.top[0]);
                    let found = u8::from(sum == first[i]) + u8::from(sum == second[i]);
                    hits[i] = hits[i].wrapping_add(found);
                }
            }
        }
        total += u64::from(hits.iter().map(|&n| u16::from(n)).fold(0, u16::wrapping_add));
    }
    total
}
