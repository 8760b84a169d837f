//! The one table of the problems.

use crate::{Case, root};
use std::fs;

/// What the tests and the bundler know of a problem.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    /// The name of its bin, its modules and its folder of testdata.
    pub name: &'static str,
    /// Its name in the contest.
    pub chinese: &'static str,
    /// The case that holds the statement's sample.
    sample: &'static str,
    /// Whether the input of these numbers is within its short program's range.
    is_short: fn(&[u32]) -> bool,
}

/// Every problem.
pub const PROBLEMS: &[Problem] = &[
    Problem {
        name: "mines",
        chinese: "扫雷",
        sample: "sample",
        is_short: |input| matches!(input, [..=10_000, clues @ ..] if clues.iter().all(|&c| c <= 9)),
    },
    Problem {
        name: "tower",
        chinese: "机器人塔",
        sample: "sample-1",
        is_short: |input| matches!(input, [a @ ..=231, b @ ..=231, ..] if a + b <= 231),
    },
    Problem {
        name: "dice",
        chinese: "垒骰子",
        sample: "sample",
        is_short: |input| matches!(input, [..=1_000_000_000, ..=36, ..]),
    },
];

impl Problem {
    /// The statement's sample.
    pub fn sample(self) -> Case {
        Case::named(self.name, self.sample)
    }

    /// The source of its program of one screen.
    pub fn short_program(self) -> String {
        let path = root().join(format!("bins/{0}/examples/short_{0}.rs", self.name));
        fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
    }

    /// The quick cases that are within its short program's range, and in plain ASCII.
    pub fn short_cases(self) -> Vec<Case> {
        let is_short = |case: &Case| {
            let numbers = case.input.split_ascii_whitespace().map(str::parse);
            numbers.collect::<Result<Vec<_>, _>>().is_ok_and(|numbers| (self.is_short)(&numbers))
        };
        Case::quick(self.name).into_iter().filter(is_short).collect()
    }
}
