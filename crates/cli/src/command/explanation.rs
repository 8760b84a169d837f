//! Keeps what a solution made of each case, so that the problem can explain a failure.

use crate::limiter::Breach;
use crate::problem::{Evidence, Problem, Reply, Trial};
use crate::solution::{Outcome, Solution, Verdict};
use crate::suite::Case;
use anyhow::Result;
use std::io::{self, Read, Write};
use std::time::Duration;

/// Any legal input is shorter, and no longer output is a count with some words around it.
const LONGEST_TEXT: usize = 64 << 10;

/// Of a long search, the passes beyond this many tell nothing new.
const MOST_PASSES: usize = 2000;

/// Enough for any legal dice input. Of a board that passed, only the length matters.
const NUMBERS_OF_A_PASS: usize = 100;

/// Under a limit this low, starting up may be all that a program did.
const START_UP: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Trials(Vec<Trial>);

impl Trials {
    /// Runs a case, and remembers how that went.
    pub fn attempt(&mut self, solution: &Solution<'_>, case: &Case) -> Result<Outcome> {
        Ok(self.record(case, solution.judge(case)?))
    }

    pub fn record(&mut self, case: &Case, outcome: Outcome) -> Outcome {
        if self.0.len() < MOST_PASSES || !outcome.passed() {
            self.0.extend(trial(case, &outcome));
        }
        outcome
    }

    pub fn explain<P: Problem>(&self, case: &Case, failure: &Outcome) -> Option<String> {
        P::explain(&Evidence { failure: &trial(case, failure)?, trials: &self.0 })
    }
}

pub fn write(explanation: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "What the answers show:")?;
    explanation.lines().try_for_each(|line| writeln!(out, "    {line}"))
}

/// `None` for a case that is no evidence, since its own files may be at fault.
fn trial(case: &Case, outcome: &Outcome) -> Option<Trial> {
    let mut start = Vec::new();
    case.input().ok()?.take(LONGEST_TEXT as u64).read_to_end(&mut start).ok()?;
    let start = String::from_utf8_lossy(&start);
    let numbers = start.split_whitespace().map_while(|word| word.parse().ok());
    let input: Vec<u64> =
        numbers.take(if outcome.passed() { NUMBERS_OF_A_PASS } else { usize::MAX }).collect();
    let right = str::from_utf8(&case.answer).ok()?.trim().parse().ok()?;
    let reply = match (outcome.verdict, outcome.run.breach) {
        (Verdict::Accepted, _) => Reply::Right,
        (Verdict::WrongAnswer, _) if outcome.output().len() <= LONGEST_TEXT => {
            Reply::Wrong(String::from_utf8_lossy(outcome.output()).trim_end().to_string())
        }
        (Verdict::TimeLimit, _) if outcome.run.status.success() => {
            if case.accepts(outcome.output()) { Reply::Late } else { Reply::Other }
        }
        (Verdict::TimeLimit, Some(Breach::Time)) if outcome.run.usage.cpu > START_UP => {
            Reply::StillWorking
        }
        (Verdict::TimeLimit, Some(Breach::WallTime)) => Reply::StillWaiting,
        _ => Reply::Other,
    };
    (case.is_sound && input.len() >= 2).then_some(Trial { input, right, reply })
}
