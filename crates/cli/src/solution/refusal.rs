//! Knows a refused allocation by the line that a runtime prints on standard error.
//!
//! The same words within a log line, a quoted line of code or a suggestion do not count.

/// How each such line starts, and what it has further on.
const LINES: [(&str, &str); 7] = [
    // libstdc++, libc++ and Rust.
    ("  what():  std::bad_alloc", ""),
    ("libc++abi", " exception of type std::bad_alloc"),
    ("memory allocation of ", " bytes failed"),
    // Java: uncaught, inside another exception, from `printStackTrace`, and with no room for a trace.
    ("Exception in thread \"", "\" java.lang.OutOfMemoryError"),
    ("Caused by: java.lang.OutOfMemoryError", ""),
    ("java.lang.OutOfMemoryError: ", ""),
    ("Exception: java.lang.OutOfMemoryError thrown", ""),
];

/// After a debug print with no newline, Java and Rust go on in the same line. Their words then count
/// if the next line starts as theirs does.
const WITH_THE_NEXT_LINE: [(&str, &str); 3] = [
    ("\" java.lang.OutOfMemoryError", "\tat "),
    (" bytes failed", "note: run with `RUST_BACKTRACE=1`"),
    (" bytes failed", "stack backtrace:"),
];

/// Whether a run said that an allocation was refused.
pub fn is_reported_in(stderr: &[u8]) -> bool {
    let stderr = String::from_utf8_lossy(stderr);
    // Every failed run comes here. A search of a long log is far quicker than a walk of its lines.
    let has_the_line = |(start, words): (&str, &str)| {
        stderr.contains(start)
            && stderr.lines().any(|line| line.starts_with(start) && line.contains(words))
    };
    let has_both_lines = |(words, start): (&str, &str)| {
        let mut pairs = stderr.lines().zip(stderr.lines().skip(1));
        stderr.contains(words)
            && pairs.any(|(line, next)| line.contains(words) && next.starts_with(start))
    };
    LINES.into_iter().any(has_the_line)
        || WITH_THE_NEXT_LINE.into_iter().any(has_both_lines)
        // Only Python's last line counts, since a traceback also tells of what was caught.
        || stderr.lines().next_back().is_some_and(is_a_memory_error)
}

/// Python's own, or NumPy's kind of it.
fn is_a_memory_error(line: &str) -> bool {
    let class = line.split_once(':').map_or(line, |(class, _)| class);
    class == "MemoryError" || class.starts_with("numpy.") && class.ends_with("MemoryError")
}

#[cfg(test)]
mod tests {
    use super::is_reported_in;

    #[test]
    fn each_runtimes_line_counts() {
        for line in [
            "  what():  std::bad_alloc",
            "libc++abi: terminating due to uncaught exception of type std::bad_alloc: std::bad_alloc",
            "libc++abi.dylib: terminating with uncaught exception of type std::bad_alloc: std::bad_alloc",
            "memory allocation of 1125899906842624 bytes failed",
            "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space",
            "Caused by: java.lang.OutOfMemoryError: Java heap space",
            "java.lang.OutOfMemoryError: Requested array size exceeds VM limit",
            "Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread \"main\"",
            "n=2 Exception in thread \"main\" java.lang.OutOfMemoryError\n\tat Main.main(Main.java:2)",
            "n=2 memory allocation of 1125899906842624 bytes failed\nstack backtrace:",
            "n=2 memory allocation of 1125899906842624 bytes failed\nnote: run with `RUST_BACKTRACE=1` environment variable",
            "MemoryError",
            "numpy._core._exceptions._ArrayMemoryError: Unable to allocate 728. TiB for an array",
        ] {
            for end in ["\n", "\r\n"] {
                assert!(is_reported_in(format!("debug{end}{line}{end}").as_bytes()), "{line}");
            }
        }
    }

    #[test]
    fn the_same_words_elsewhere_do_not() {
        for text in [
            "memory allocation of the table is done",
            "log: no memory allocation of 8 bytes failed",
            "retrying to avoid a java.lang.OutOfMemoryError",
            "Exception in thread \"main\" java.lang.Error: not a java.lang.OutOfMemoryError",
            "    row[n]  # what():  std::bad_alloc, exception of type std::bad_alloc in C++",
            "NameError: name 'OutOfMemoryError' is not defined. Did you mean: 'MemoryError'?",
            "    row[n]  # Exception in thread \"main\" java.lang.OutOfMemoryError\nIndexError",
            "ValueError: MemoryError",
            "MemoryError\n\nDuring handling of the above exception:\n\nIndexError",
        ] {
            assert!(!is_reported_in(text.as_bytes()), "{text}");
        }
    }
}
