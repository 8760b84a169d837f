//! The samples in `testdata`: all of them as tests, and the project's own for other tests to use.

use crate::{executable, harness};
use libtest_mimic::Trial;
use std::process::{Command, ExitCode};
use tally_cases::testdata::{Sample, Samples};

/// The project's own samples, with the statement's first. More is asked of them than of a user's,
/// such as to earn no warning, so `tower/guard-no-triangle` is not among them.
const OWN: [(&str, &str); 3] = [
    (
        "mines",
        "sample one-row-empty one-row-mine one-row-two one-row-three two-in-a-cell last-clue-fails
        max-empty max-full max-planted max-two-layouts
        guard-cell-minus-one-below guard-cell-minus-one-inside guard-cell-minus-one-last
        guard-cell-minus-two guard-cell-two-below guard-cell-three guard-clues-past-a-byte
        guard-pasted guard-untidy",
    ),
    (
        "tower",
        "sample-1 sample-2 width-01-b-0 width-04-b-5 width-05-b-8 width-07-b-14 width-08-b-18
        width-11-b-33 width-12-b-39 width-15-b-60 width-16-b-68 width-19-b-95 width-20-b-105
        width-21-b-115 width-24-b-150 width-27-b-189 width-28-b-203 width-30-b-232 width-30-b-233
        width-31-b-31 width-31-b-248 width-32-b-264 width-32-b-512 width-35-b-315 width-36-b-333
        width-38-b-170 width-44-b-44 slow-width-40-b-410 slow-width-44-b-495 slow-width-44-b-556
        guard-pasted guard-untidy guard-width-01-b-1 guard-width-06-b-14 guard-width-07-b-15
        guard-width-07-b-19 guard-width-07-b-20 guard-width-10-b-37 guard-width-11-b-23
        guard-width-17-b-102 guard-width-19-b-48 guard-width-20-b-50 guard-width-20-b-55
        guard-width-20-b-56 guard-width-21-b-154 guard-width-21-b-42 guard-width-21-b-43
        guard-width-21-b-52 guard-width-21-b-53 guard-width-24-b-62 guard-width-24-b-67
        guard-width-27-b-72 guard-width-33-b-332 guard-width-35-b-264 guard-width-36-b-197
        guard-width-36-b-260 guard-width-37-b-196 guard-width-37-b-198 guard-width-41-b-132
        guard-width-41-b-133 guard-width-44-b-0 guard-width-44-b-209 guard-width-44-b-86",
    ),
    (
        "dice",
        "sample one-die same-face opposite-faces past-32-bits past-the-modulus max-no-pairs
        max-some-pairs max-all-pairs max-64-bit max-64-bit-some-pairs
        guard-face-that-touches-none guard-pasted guard-untidy",
    ),
];

/// The project's own samples of a problem. The first is the statement's.
pub fn own_samples(problem: &str) -> Vec<Sample> {
    let (_, names) = OWN.iter().find(|(name, _)| *name == problem).expect("it is a problem");
    let all = Samples::of(problem).unwrap().all;
    let find = |name| all.iter().find(|it| it.name.as_str() == format!("{problem}/{name}"));
    let get = |name| find(name).unwrap_or_else(|| panic!("testdata/{problem} has no case {name}"));
    names.split_whitespace().map(get).cloned().collect()
}

/// One of the project's own samples.
pub fn own_sample(problem: &str, name: &str) -> Sample {
    let is_it = |sample: &Sample| sample.name.as_str() == format!("{problem}/{name}");
    own_samples(problem).into_iter().find(is_it).expect("it is one of the project's own")
}

/// The sample in a problem's statement.
pub fn statement_sample(problem: &str) -> Sample {
    own_samples(problem).swap_remove(0)
}

/// The `main` of a test target, in which each of a problem's samples is a test of its bin.
pub fn test_each_sample(problem: &str) -> ExitCode {
    let program = executable(problem);
    let failing = |name, why: String| Trial::test(format!("testdata/{name}"), || Err(why.into()));
    let mut tests = Vec::new();
    match Samples::of(problem) {
        Ok(Samples { all, errors, warnings }) => {
            warnings.lines().for_each(|warning| eprintln!("warning: {warning}"));
            tests.extend(errors.into_iter().map(|(name, why)| failing(name.to_string(), why)));
            for sample in all {
                let (name, is_slow) = (format!("testdata/{}", sample.name), sample.is_slow());
                let test = move || Ok(sample.check(Command::new(program))?);
                tests.push(Trial::test(name, test).with_ignored_flag(is_slow));
            }
        }
        Err(cause) => tests.push(failing(problem.to_string(), format!("{cause:#}"))),
    }
    harness::run(tests)
}
