//! Dice stacks (垒骰子): Lanqiao Cup 2015, Luogu P8624, AcWing 1217.
//!
//! Reads n, m and m pairs of faces that may not touch, and prints the number of stacks of n dice
//! modulo 10^9 + 7.

use std::process::ExitCode;

fn main() -> ExitCode {
    tally_input::run(tally_input::dice::read, |(height, rules)| {
        tally_core::dice::count(height, &rules)
    })
}
