//! The write-ups' methods, and a literal brute force of each statement.
//!
//! These are the oracles of the tests and the baselines of the benchmarks. They share no code
//! with `tally-core`, not even its types, and they prefer being plainly right to being fast.

pub mod dice;
pub mod mines;
pub mod tower;
