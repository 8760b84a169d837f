//! Three counting problems as pure functions: no I/O, no threads, no dependencies.
//!
//! - [`mines`]: minesweeper layouts (扫雷)
//! - [`tower`]: robot towers (机器人塔)
//! - [`dice`]: dice stacks (垒骰子)

pub mod mines;
pub mod tower;
pub mod dice;
