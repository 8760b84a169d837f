//! How things are shown.

pub mod excerpt;
mod name;
pub mod progress;
pub mod quoting;

pub use name::{Name, name};
use std::io::{self, Write};

/// Writes one line to standard error, such as `warning: …`.
pub fn report(level: &str, text: &str) {
    // If standard error fails too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{level}: {}", excerpt::one_line(text.as_bytes()));
}
