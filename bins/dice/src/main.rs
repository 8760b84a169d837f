//! Dice stacks (垒骰子): Lanqiao Cup 2015, Luogu P8624, AcWing 1217.
//!
//! Reads n, m and m pairs of faces that may not touch, and prints the number of stacks of n dice
//! modulo 10^9 + 7.

fn main() {
    tally_input::run(tally_input::dice::read, |(height, pairs)| {
        let rules = tally_core::dice::Rules::forbidding(pairs);
        tally_core::dice::count(height, &rules)
    });
}
