//! Reads a problem's input: whatever has one sensible reading, and a clear refusal otherwise.

pub mod mines;
pub mod tower;
pub mod dice;
mod reader;
mod text;

use std::fmt;
use std::io::{self, StdinLock, Write};
use std::process::ExitCode;

/// An input that was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input<T> {
    /// What it said.
    pub value: T,
    /// What was odd about it, one line each.
    pub warnings: Vec<String>,
}

/// A refusal: one line that says where, what was expected and what was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

/// Reads standard input, and prints what `count` makes of it. A refusal exits with 2.
pub fn run<T>(
    read: impl FnOnce(StdinLock<'static>) -> Result<Input<T>, Error>,
    count: impl FnOnce(T) -> u64,
) -> ExitCode {
    // If standard error fails too, there is nowhere left to say so.
    let report = |level, text| drop(writeln!(io::stderr(), "{level}: {text}"));
    let answered = read(io::stdin().lock()).and_then(|input| {
        input.warnings.into_iter().for_each(|warning| report("warning", warning));
        let written = writeln!(io::stdout(), "{}", count(input.value));
        written.map_err(|cause| Error(format!("cannot write the answer: {cause}")))
    });
    if let Err(Error(cause)) = answered {
        report("error", cause);
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
