//! Cases to judge a solution on: the built-in suite, or a folder's.

pub mod folder;
mod tidy;

use crate::limiter::Stored;
use crate::problem::{FULL_SCORE, Problem, Rng};
use crate::terminal::{Name, name};
use anyhow::{Result, ensure};
use rand::SeedableRng;
use std::collections::HashSet;
use std::io::Read;
use std::time::Duration;
pub use tidy::Tidied;

/// The seed of the suite that `judge` runs.
pub const FIXED_SEED: u64 = 2015;

/// What each case of `--full` is allowed. A folder of cases cannot record it.
pub const FULL_TIME_LIMIT: Duration = Duration::from_secs(60);

pub struct Case {
    pub name: Name,
    pub answer: String,
    pub time_limit: Duration,
    /// The least score that needs this case to pass.
    pub tier: u32,
    input: InputText,
}

enum InputText {
    InMemory(String),
    Stored(Stored),
}

/// A case, and what the problem's reader made of its input.
pub struct ParsedCase<P: Problem> {
    pub case: Case,
    /// `None` if the input is not the problem's or is too long to keep, or the answer is wrong.
    pub parsed: Option<P::Parsed>,
    /// A limit of the statement's that the input is past, in words.
    pub past_limit: Option<&'static str>,
}

impl<P: Problem> ParsedCase<P> {
    pub fn new(title: &str, text: String, parsed: P::Parsed, answer: u64) -> Self {
        let (answer, input) = (format!("{answer}\n"), InputText::InMemory(text));
        let (time_limit, tier) = (P::TIME_LIMIT, P::tier(&parsed));
        let case = Case { name: name(title), answer, time_limit, tier, input };
        ParsedCase { case, parsed: Some(parsed), past_limit: None }
    }

    pub fn of(title: &str, input: &P) -> Self {
        let parsed = input.parsed();
        let answer = P::count(&parsed);
        ParsedCase::new(title, input.to_string(), parsed, answer)
    }
}

impl Case {
    /// The input as a stream, since a folder's may be of any size.
    pub fn input(&self) -> Result<Box<dyn Read + '_>> {
        Ok(match &self.input {
            InputText::InMemory(text) => Box::new(text.as_bytes()),
            InputText::Stored(bytes) => Box::new(bytes.open()?),
        })
    }

    /// Whether `output` is the answer.
    pub fn accepts(&self, output: &[u8]) -> bool {
        tally_cases::accepts(&self.answer, output)
    }
}

/// The built-in cases. `seed` picks the random ones, and `full` adds the widest towers.
pub fn built_in<P: Problem>(seed: u64, full: bool) -> Result<Vec<ParsedCase<P>>> {
    let (mut suite, mut seen) = (P::suite(&mut Rng::seed_from_u64(seed)), HashSet::new());
    suite.retain(|(_, input)| seen.insert(input.to_string()));
    let mut cases = Vec::from_iter(suite.iter().map(|(name, input)| ParsedCase::of(name, input)));
    if full {
        ensure!(
            !P::FULL.is_empty(),
            "--full is for tower; this suite already has the largest inputs"
        );
        for &(input, answer) in P::FULL {
            let parsed = P::read_exactly(input.as_bytes())?;
            let wide = ParsedCase::new("wide", format!("{input}\n"), parsed, answer);
            cases.push_mut(wide).case.time_limit = FULL_TIME_LIMIT;
        }
    }
    // Luogu allows a name one run of digits, so the rest of it has none.
    let digits = cases.len().to_string().len();
    for (ParsedCase { case, .. }, number) in cases.iter_mut().zip(1..) {
        case.name = name(format!("{number:0digits$}-{}", case.name));
    }
    Ok(cases)
}

/// The highest score that needs at least one case, and for which all that it needs passed. A score
/// needs the cases of its own tier and of the lower ones. `results` holds each case, and
/// whether it passed.
pub fn score<P: Problem>(results: &[(&Case, bool)]) -> u32 {
    let is_earned = |&score: &u32| {
        let mut needed = results.iter().filter(|(case, _)| case.tier <= score).peekable();
        needed.peek().is_some() && needed.all(|&(_, passed)| passed)
    };
    let scores = P::PARTIAL_SCORES.iter().map(|&(score, _)| score).chain([FULL_SCORE]);
    scores.filter(is_earned).max().unwrap_or(0)
}
