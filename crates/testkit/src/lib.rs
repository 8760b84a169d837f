//! What the tests and the benchmarks share. Development only.

mod program;
mod samples;
mod harness;

pub use program::{Program, Run, executable};
pub use samples::{own_sample, own_samples, statement_sample, test_each_sample};
use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Mutex;
use std::time::Duration;
pub use tally_cases::testdata::{PROBLEMS, Sample, output_within, root};

/// How long a test waits for anything. Not a speed test: this only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Checks a property on `tests` inputs of about `size`, the same ones on every run.
pub fn check(tests: u64, size: usize, property: impl quickcheck::Testable) {
    quickcheck::QuickCheck::new()
        .rng(quickcheck::Gen::from_size_and_seed(size, 2005))
        .tests(tests)
        .max_tests(tests)
        .min_tests_passed(tests)
        .quickcheck(property);
}

/// Says what this machine cannot test, since a test that did not run must not look like one that
/// passed. It is said past the test harness's capture, and once in a process.
pub fn not_run(what: &str) {
    static REPORTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if REPORTED.lock().expect("no holder panics").insert(what.to_string()) {
        let line = format!("NOT RUN: {what}\n");
        std::io::stderr().write_all(line.as_bytes()).expect("standard error is open");
    }
}

/// A tower kernel, if this machine can run it. If not, it is reported as [`not_run`].
pub fn back_end<Kernel>(name: &str, kernel: Option<Kernel>) -> Option<Kernel> {
    if kernel.is_none() {
        not_run(&format!("the {name} back end, which this CPU or compiler lacks"));
    }
    kernel
}

/// `text` in UTF-16 with its mark. `order` is `u16::to_le_bytes` or `u16::to_be_bytes`.
pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(order).collect()
}

/// A clean input, saved and typed in each of the ways that must not change its answer.
pub fn spellings(clean: &str) -> Vec<Vec<u8>> {
    let prefixed = |prefix: &str| -> String {
        let numbers = clean.split_inclusive([' ', '\n']);
        numbers.map(|number| format!("{prefix}{number}")).collect()
    };
    let widen = |c: char| c.to_digit(10).and_then(|d| char::from_u32('０' as u32 + d));
    let full_width: String = clean.chars().map(|c| widen(c).unwrap_or(c)).collect();
    let crlf = clean.replace('\n', "\r\n");
    let texts = [
        clean.replace(' ', "\t"),
        clean.replace(' ', "\n"),
        clean.replace('\n', " "),
        prefixed(" \t\r\n\n"),
        clean.replace('\n', "\r"),
        clean.trim_end().to_string(),
        format!("{}\x1a", clean.trim_end()),
        format!("{crlf}\x1a"),
        format!("\u{feff}{crlf}"),
        clean.replace('\n', "\n\u{feff}"),
        clean.replace(' ', "\u{a0}"),
        clean.replace("", "\u{200b}"),
        full_width.replace(' ', "\u{3000}"),
        prefixed("+"),
        prefixed("＋"),
        prefixed("00"),
        crlf.clone(),
    ];
    texts.map(String::into_bytes).into()
}
