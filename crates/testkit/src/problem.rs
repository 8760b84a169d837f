//! The one table of the problems.

use crate::Case;

/// What the tests and the bundler know of a problem.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    /// The name of its bin, its modules and its folder of testdata.
    pub name: &'static str,
    /// Its name in the contest.
    pub chinese: &'static str,
    /// The case that holds the statement's sample.
    sample: &'static str,
    /// The largest that its submission may be.
    pub most_bytes: usize,
}

/// Every problem.
pub const PROBLEMS: &[Problem] = &[
    Problem { name: "mines", chinese: "扫雷", sample: "sample", most_bytes: 8_000 },
    Problem { name: "tower", chinese: "机器人塔", sample: "sample-1", most_bytes: 34_000 },
    Problem { name: "dice", chinese: "垒骰子", sample: "sample", most_bytes: 10_000 },
];

impl Problem {
    /// The statement's sample.
    pub fn sample(self) -> Case {
        Case::named(self.name, self.sample)
    }
}
