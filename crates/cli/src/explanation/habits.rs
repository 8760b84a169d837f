//! What a solution did on every case alike. Even a case whose own files are at fault shows that.

use super::evidence::Answer;
use super::sizes::runs;
use crate::solution::Outcome;
use crate::suite::Case;
use std::collections::HashSet;
use std::hash::BuildHasher;

#[derive(Default)]
pub struct Habits {
    pub runs: usize,
    /// Whether any run read some of its input, or may have.
    has_read: bool,
    has_printed: bool,
    /// A file that it made of its own accord.
    file: Option<String>,
    /// Hashes of how the runs ended and what they printed.
    results: HashSet<u64>,
    right_answers: HashSet<String>,
}

impl Habits {
    pub fn add(&mut self, case: &Case, outcome: &Outcome) {
        let Outcome { execution, traces, .. } = outcome;
        self.runs += 1;
        self.has_read |= traces.has_read != Some(false);
        self.has_printed |= !outcome.output().is_empty() || !execution.stdout.is_empty();
        self.file = self.file.take().or(traces.other_files.first().cloned());
        self.results.insert(self.results.hasher().hash_one(outcome.result()));
        self.right_answers.insert(case.answer.clone());
    }

    /// A program can read without being seen to, so its result must not have changed either.
    pub fn may_ignore_input(&self) -> bool {
        !self.has_read && self.results.len() == 1
    }

    /// The same, where the right answer did change.
    pub fn ignores_input(&self) -> bool {
        self.may_ignore_input() && self.right_answers.len() > 1
    }

    /// What they show about a run that gave this answer. Empty, if nothing.
    pub fn explain(&self, answer: &Answer) -> String {
        let (all, has_ended) = (runs(self.runs, self.runs), matches!(answer, Answer::Wrong(_)));
        let mut text = String::new();
        if self.ignores_input() && has_ended {
            text += &format!("It never read its input, and ended the same way in {all}.\n");
            text +=
                "Look for a file that it opens instead, or for an input typed into the source.\n";
        } else if self.ignores_input() {
            text += &format!("It failed before it read any input, the same way in {all}.\n");
        }
        if has_ended && !self.has_printed {
            let lead = match &self.file {
                Some(file) => format!(" It made the file {file}."),
                None if self.has_read => {
                    " Look for a missing flush, or output sent elsewhere.".into()
                }
                None => String::new(),
            };
            text += &format!("It printed nothing on any case, in {all}.{lead}\n");
        }
        if *answer == Answer::StillPrinting {
            text += "It prints without end, or far too much.\n";
        }
        text
    }
}
