//! Three counting problems as pure functions: no I/O, no threads, no dependencies.

pub mod dice;
pub mod mines;
pub mod tower;
