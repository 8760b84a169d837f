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
    /// Whether an input that starts with these numbers is within its short program's range.
    is_short: fn(u64, u64) -> bool,
}

/// Every problem.
pub const PROBLEMS: &[Problem] = &[
    Problem {
        name: "mines",
        chinese: "扫雷",
        sample: "sample",
        is_short: |rows, _| rows <= 10_000,
    },
    Problem {
        name: "tower",
        chinese: "机器人塔",
        sample: "sample-1",
        is_short: |a, b| a + b <= 231,
    },
    Problem {
        name: "dice",
        chinese: "垒骰子",
        sample: "sample",
        is_short: |dice, pairs| dice <= 1_000_000_000 && pairs <= 36,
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

    /// The quick cases that are within its short program's range.
    pub fn short_cases(self) -> Vec<Case> {
        let is_short = |case: &Case| {
            let mut numbers = case.input.split_whitespace().flat_map(str::parse);
            numbers.next().zip(numbers.next()).is_some_and(|(x, y)| (self.is_short)(x, y))
        };
        Case::quick(self.name).into_iter().filter(is_short).collect()
    }
}
