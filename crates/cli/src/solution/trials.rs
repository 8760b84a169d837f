//! After a failure: runs that one case again: unchanged, tidied, or with more inputs on offer.

use super::diagnosis::best_effort;
use super::other_input::OtherInput;
use super::{FailedRun, Outcome, Reading, Verdict};
use crate::suite::Tidied;
use anyhow::Result;

#[derive(Default)]
pub struct Trials {
    /// Whether any run read the input that a judge gives.
    pub reading: Reading,
    /// What it printed after a wrong answer, when nothing was changed.
    pub second_output: Vec<u8>,
    /// How the input's lines differ from the statement's, if it passed on those.
    pub untidy_line: Option<String>,
    pub other_input: OtherInput,
}

impl Trials {
    /// `reading` is that of all the runs so far. `tidied` is the case on the statement's lines.
    pub fn of(
        failure: FailedRun<'_>,
        mut tidied: Option<Tidied>,
        mut reading: Reading,
    ) -> Result<Self> {
        let FailedRun { solution, case, outcome } = failure;
        let mut second_output = Vec::new();
        if outcome.verdict == Verdict::WrongAnswer
            && let Some(again) = best_effort(solution.judge(case).map(Some))?
        {
            reading = reading.max(again.traces.reading);
            if again.execution.succeeded() {
                second_output = again.output().to_vec();
            }
            // An answer that changes by itself may be right by luck on the tidied case.
            tidied = tidied.filter(|_| again.output() == outcome.output());
        }
        let run = best_effort(tidied.as_ref().map(|it| solution.judge(&it.case)).transpose())?;
        let untidy_line = run.filter(Outcome::passed).and(tidied).map(|it| it.difference);
        // One that read its input may open a file only where there is one, so it gets no trial.
        let found = (reading != Reading::Yes).then(|| OtherInput::find(failure, reading));
        let other_input = best_effort(found.transpose())?.unwrap_or_default();
        Ok(Trials { reading, second_output, untidy_line, other_input })
    }
}
