//! After a failure: runs that one case again as it was built, to see where it reads and whether it
//! answers alike.

use super::diagnosis::best_effort;
use super::{Outcome, Reading, Solution, Verdict, other_input};
use crate::suite::Case;
use anyhow::Result;

#[derive(Default)]
pub struct Trials {
    /// Whether the run that failed is known not to have read its input.
    pub is_unread: bool,
    /// Whether it is known to read elsewhere instead, or nowhere. Its answers are no lead then.
    pub lacks_input: bool,
    /// What it reads that a judge does not give it, in words.
    pub other_input: Option<String>,
    /// What it printed on a second run, if that differs from a wrong answer.
    pub other_answer: Option<Vec<u8>>,
}

impl Trials {
    pub fn of(solution: &Solution<'_>, case: &Case, failure: &Outcome) -> Result<Self> {
        best_effort(Trials::run(solution, case, failure))
    }

    fn run(solution: &Solution<'_>, case: &Case, failure: &Outcome) -> Result<Self> {
        let empty = &case.without_input();
        let rerun = |is_empty| solution.judge(if is_empty { empty } else { case });
        let has_read = other_input::was_read(failure.traces.reading, failure, rerun)?;
        let other_input = other_input::find(solution, case, failure, has_read)?;
        let is_unread = !has_read && failure.traces.reading != Reading::Unknown;
        let lacks_input = is_unread || !has_read && other_input.is_some();

        // Without its input, a right solution prints what was never set too.
        let is_wrong = failure.verdict == Verdict::WrongAnswer;
        let second = (is_wrong && !lacks_input).then(|| rerun(false));
        // A run that a limit stopped has printed less for that reason alone.
        let second = second.transpose()?.filter(|run| run.execution.breach.is_none());
        let other_answer = second.map(|run| run.output().to_vec());
        let other_answer = other_answer.filter(|answer| answer != failure.output());
        Ok(Trials { is_unread, lacks_input, other_input, other_answer })
    }
}
