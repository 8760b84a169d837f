//! After a failure: runs that one case again, unchanged or with more inputs on offer.

use super::diagnosis::best_effort;
use super::other_input::OtherInput;
use super::{Outcome, Reading, Solution, Verdict};
use crate::suite::Case;
use anyhow::Result;

#[derive(Default)]
pub struct Trials {
    /// Whether any run read the input that a judge gives.
    pub reading: Reading,
    /// What it printed after a wrong answer, when nothing was changed.
    pub second_output: Vec<u8>,
    pub other_input: OtherInput,
}

impl Trials {
    /// `reading` is that of all the runs so far.
    pub fn of(
        solution: &Solution<'_>,
        case: &Case,
        failure: &Outcome,
        reading: Reading,
    ) -> Result<Self> {
        let mut trials = Trials { reading, ..Trials::default() };
        best_effort(trials.run(solution, case, failure))?;
        Ok(trials)
    }

    fn run(&mut self, solution: &Solution<'_>, case: &Case, failure: &Outcome) -> Result<()> {
        if failure.verdict == Verdict::WrongAnswer {
            let control = solution.judge(case)?;
            self.reading = self.reading.max(control.traces.reading);
            if control.execution.succeeded() {
                self.second_output = control.output().to_vec();
            }
        }
        if self.reading != Reading::Yes {
            self.other_input = OtherInput::find(solution, case, failure, self.reading)?;
        }
        Ok(())
    }
}
