//! What a solution did on every case alike. Even a case whose own files are at fault shows that.

use super::Explanation;
use super::sizes::runs;
use crate::limiter::Breach;
use crate::solution::{Outcome, Reading, Trials, Verdict};

#[derive(Default)]
pub struct Habits {
    pub runs: usize,
    /// Whether any run read its input.
    pub reading: Reading,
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
        self.file = self.file.take().or(traces.other_files.first().cloned());
    }

    /// What they show about one that failed.
    pub fn explain(&self, failure: &Outcome, trials: &Trials) -> Option<Explanation> {
        let (all, mut text) = (runs(self.runs, self.runs), Explanation::default());
        if trials.reading == Reading::No {
            text.add(format!("It never read its input: {all} left it untouched."));
            if trials.other_input.instead.is_some() {
                return Some(text);
            }
            let file = "or for a file that it opens instead, perhaps by a full path";
            let table = "may have gone on work before the read, such as building a table";
            text.gist.extend(match failure.verdict {
                Verdict::WrongAnswer => {
                    Some(format!("Look for numbers typed into the source, {file}."))
                }
                Verdict::RuntimeError => Some(format!("Look for a fault before it reads, {file}.")),
                Verdict::TimeLimit => Some(format!("The time {table}.")),
                Verdict::MemoryLimit => Some(format!("The memory {table}.")),
                _ => None,
            });
        }
        if failure.verdict == Verdict::WrongAnswer && !self.has_printed {
            let lead = match &self.file {
                Some(file) => format!(" It made the file {file}."),
                None if trials.reading != Reading::Yes => String::new(),
                None => " Look for a missing flush, a caught exception, or output sent elsewhere."
                    .into(),
            };
            text.add(format!("It printed nothing on any case, in {all}.{lead}"));
        }
        if failure.execution.breach == Some(Breach::Output) {
            text.gist.push("It prints without end, or far too much.".into());
        }
        text.unless_empty()
    }
}
