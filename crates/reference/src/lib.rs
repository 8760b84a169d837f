//! The write-ups' methods, a literal brute force of each statement, and a second tower method.
//!
//! These are the oracles of the tests and the baselines of the benchmarks. They share no code
//! with `tally-core`, not even its types, and they prefer being plainly right to being fast.

pub mod dice;
pub mod mines;
pub mod tower;
pub mod quarters;
