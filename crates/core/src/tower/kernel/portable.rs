//! The kernel in safe Rust, as fixed-length loops that the compiler turns into SSE2 or NEON.

use super::{LANES, Pass, ROWS, Row};

pub fn count(rows: &[Row; ROWS], targets: &[[Row; 2]], passes: &[Pass]) -> u64 {
    let mut total = 0;
    for pass in passes {
        let [Row(first), Row(mut second)] = targets[pass.pair];
        let mut hits = [0u8; LANES];
        for (step, visits) in pass.runs() {
            for target in &mut second {
                *target = target.wrapping_sub(step[0]);
            }
            for visit in visits {
                let Row(row) = &rows[usize::from(visit.row) % ROWS];
                for lane in 0..LANES {
                    let sum = row[lane].wrapping_add(visit.top[0]);
                    let found = u8::from(sum == first[lane]) + u8::from(sum == second[lane]);
                    hits[lane] = hits[lane].wrapping_add(found);
                }
            }
        }
        total += u64::from(hits.iter().map(|&hits| u16::from(hits)).fold(0, u16::wrapping_add));
    }
    total
}
