//! How things are shown.

pub mod excerpt;
pub mod progress;
pub mod quoting;

use std::io::{self, Write};
pub use tally_cases::{Name, name};

/// Writes one line to standard error, such as `warning: …`.
pub fn report(level: &str, text: &str) {
    // If standard error fails too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{level}: {}", excerpt::one_line(text.as_bytes()));
}
