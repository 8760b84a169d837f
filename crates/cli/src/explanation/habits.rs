//! What a solution did on every case alike. Even a case whose own files are at fault shows that.

use super::evidence::Answer;
use super::sizes::runs;
use crate::solution::{Outcome, Reading, Trials};

#[derive(Default)]
pub struct Habits {
    pub runs: usize,
    /// The most that any run may have done with its input.
    reading: Reading,
    has_printed: bool,
    /// A file that it made of its own accord.
    file: Option<String>,
}

impl Habits {
    pub fn add(&mut self, outcome: &Outcome) {
        let Outcome { execution, traces, .. } = outcome;
        self.runs += 1;
        self.reading = self.reading.max(traces.reading);
        self.has_printed |= !outcome.output().is_empty() || !execution.stdout.is_empty();
        self.file = self.file.take().or(traces.other_files.keys().next().cloned());
    }

    /// Whether no run took a byte of its input, however it ended.
    pub fn never_read(&self, trials: &Trials) -> bool {
        self.reading <= Reading::Unlikely && trials.is_unread
    }

    /// What they show about a run that gave this answer. Empty, if nothing.
    pub fn explain(&self, answer: &Answer, trials: &Trials) -> String {
        let (all, has_ended) = (runs(self.runs, self.runs), matches!(answer, Answer::Wrong(_)));
        let (mut text, never_read) = (String::new(), self.never_read(trials));
        if never_read {
            text += &format!("It never read its input: {all} left it untouched.\n");
        }
        if trials.lacks_input && trials.other_input.is_some() {
            return text;
        }
        if never_read {
            let first = match has_ended {
                true => "numbers typed into the source",
                false => "a fault before it reads",
            };
            text += &format!(
                "Look for {first}, or for a file that it opens instead, perhaps by a full path.\n"
            );
        }
        if has_ended && !self.has_printed {
            let lead = match &self.file {
                Some(file) => format!(" It made the file {file}."),
                None if never_read => String::new(),
                None => " Look for a missing flush, or output sent elsewhere.".into(),
            };
            text += &format!("It printed nothing on any case, in {all}.{lead}\n");
        }
        if *answer == Answer::StillPrinting {
            text += "It prints without end, or far too much.\n";
        }
        text
    }
}
