//! Reads a problem's input: whatever has one sensible reading, and a clear refusal otherwise.
//!
//! A refusal is an error of one line, which says where, what was expected and what was found.

pub mod mines;
pub mod tower;
pub mod dice;
mod reader;

use std::io::{Result, Stdin, Write, stderr, stdin, stdout};

/// An input that was understood.
#[derive(Debug)]
pub struct Input<T> {
    /// What it said.
    pub value: T,
    /// What was odd about it, in one line.
    pub warning: Option<String>,
}

/// Reads standard input, and prints what `count` makes of it. A refusal exits with 2.
pub fn run<T>(read: fn(Stdin) -> Result<Input<T>>, count: fn(T) -> u64) {
    // Unlike `eprintln!` this cannot panic. If standard error fails, there is nowhere to say so.
    let answered = read(stdin()).and_then(|Input { value, warning }| {
        if let Some(warning) = warning {
            let _ = writeln!(stderr(), "warning: {warning}");
        }
        writeln!(stdout(), "{}", count(value))
    });
    if let Err(cause) = answered {
        let _ = writeln!(stderr(), "error: {cause}");
        std::process::exit(2);
    }
}
