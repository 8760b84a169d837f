//! One module for each of `tally`'s commands.

pub mod judge;
pub mod stress;
pub mod solve;
pub mod cases;
pub mod census;
mod printer;

/// How a command ended, if it could be carried out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Fine = 0,
    SolutionFailed = 1,
}
