//! Reads a problem's input: whatever has one sensible reading, and a clear refusal otherwise.

pub mod dice;
pub mod mines;
mod reader;
mod text;
pub mod tower;

pub use self::reader::{Error, Input};
use std::io::{self, StdinLock, Write};
use std::process::ExitCode;

/// The whole of a judge's program: reads standard input, and prints what `count` makes of it.
///
/// Warnings and refusals go to standard error, and a refusal exits with 2.
pub fn run<T>(
    read: impl FnOnce(StdinLock<'static>) -> Result<Input<T>, Error>,
    count: impl FnOnce(T) -> u64,
) -> ExitCode {
    // If standard error fails too, there is nowhere left to say so.
    let report = |level: &str, text: &str| drop(writeln!(io::stderr(), "{level}: {text}"));
    let answer = |input: Input<T>| {
        for warning in &input.warnings {
            report("warning", warning);
        }
        let written = writeln!(io::stdout(), "{}", count(input.value));
        written.map_err(|cause| Error(format!("cannot write the answer: {cause}")))
    };
    match read(io::stdin().lock()).and_then(answer) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report("error", &error.0);
            ExitCode::from(2)
        }
    }
}
