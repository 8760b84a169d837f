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

/// So many bytes, as "763 MB" or "52 GB".
pub fn size(bytes: u64) -> String {
    match bytes.div_ceil(1 << 20) {
        megabytes @ ..10_000 => format!("{megabytes} MB"),
        megabytes => format!("{} GB", megabytes >> 10),
    }
}
