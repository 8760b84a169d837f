//! Finds where a solution reads instead, by a trial that offers it the input in every likely place.
//!
//! Only the files that the trial reads and writes count. Its result may differ by chance.

use super::{FailedRun, Files, Outcome, Reading, RunSettings, Source};
use crate::terminal::quoting;
use anyhow::Result;
use std::path::{Component, Path};

const MOST_NAMES: usize = 6;

/// What a solution reads that a judge does not give it, in words.
#[derive(Default)]
pub struct OtherInput {
    /// In place of its input, which is why it failed.
    pub instead: Option<String>,
    /// Any other file, which may have nothing to do with the failure.
    pub besides: Option<String>,
}

impl OtherInput {
    /// For a solution that was not seen to read its input.
    pub fn find(failure: FailedRun<'_>, reading: Reading) -> Result<Self> {
        let FailedRun { solution, case, outcome } = failure;
        let judged = &solution.options.files;
        let names = solution.source().map(|source| names_to_try(source, outcome, judged));
        let stdin = (judged.input.is_some() && reading == Reading::No).then_some(None);
        let spares = &Vec::from_iter(names.into_iter().flatten().map(Some).chain(stdin));
        if spares.is_empty() {
            return Ok(OtherInput::default());
        }
        let trial = solution.run(case, RunSettings { spares, ..solution.settings(case) })?;
        Ok(match file_io_advice(&trial) {
            Some(advice) => OtherInput { instead: Some(advice), besides: None },
            None => Self::seen_in(&trial, judged.input.as_deref().unwrap_or("standard input")),
        })
    }

    /// `given` names the input that a judge gives.
    fn seen_in(trial: &Outcome, given: &str) -> Self {
        let read = trial.traces.spares.iter().filter(|(_, reading)| *reading == Reading::Yes);
        let names = Vec::from_iter(read.filter_map(|(place, _)| place.as_deref()));
        let mut files = (!names.is_empty()).then(|| names.join(" and "));
        let instead = match trial.traces.reading {
            Reading::No if trial.traces.spares.contains(&(None, Reading::Yes)) => {
                Some(format!("It reads standard input instead of {given}."))
            }
            // One that crashed, as on a table of the wrong contents, might have read on.
            Reading::No if trial.execution.succeeded() => {
                files.take().map(|files| format!("It reads {files} instead of {given}."))
            }
            _ => None,
        };
        let besides = files.map(|files| format!("It reads {files}, which a judge does not have."));
        OtherInput { instead, besides }
    }
}

/// For a trial that was given NAME.in and wrote NAME.out, and not the file that is judged.
fn file_io_advice(trial: &Outcome) -> Option<String> {
    if let Some((_, Some(_))) = trial.traces.output {
        return None;
    }
    trial.traces.spares.iter().filter(|(_, it)| *it != Reading::No).find_map(|(place, _)| {
        let stem = place.as_ref()?.strip_suffix(".in")?;
        let output = Files::named(stem).ok()?.output?;
        // A word that starts with a dash would be taken for a flag.
        let gap = if stem.starts_with('-') { '=' } else { ' ' };
        let flag = format!("--file-io{gap}{}", quoting::word(stem.as_ref()));
        let advice = format!("It uses files: `{flag}` gives it {stem}.in, and reads {output}.");
        trial.traces.other_files.contains(&output).then_some(advice)
    })
}

/// What the source quotes. The likeliest come first.
fn names_to_try(source: &Source, failure: &Outcome, judged: &Files) -> Vec<String> {
    let text = String::from_utf8_lossy(&source.text);
    let quoted = text.split(['"', '\'']).map(|it| it.trim_start_matches("./").replace(r"\\", r"\"));
    let made = failure.traces.other_files.iter().filter_map(|file| file.strip_suffix(".out"));
    // A name that is put together, as in `TASK ".in"`, shows in the NAME.out that it made.
    let has_a_pattern = ["\".in", "'.in", "%s.in", "}.in"].iter().any(|it| text.contains(it));
    let made = made.filter(|_| has_a_pattern).map(|stem| format!("{stem}.in"));
    let mut names = Vec::from_iter(quoted.chain(made));
    let is_new = |file: &String| judged.input.iter().chain(&judged.output).all(|it| it != file);
    names.retain(|file| may_be_a_file(file) && is_new(file));
    names.sort_by_cached_key(|file| (!file.contains('.'), !file.contains("in"), file.clone()));
    names.dedup();
    names.truncate(MOST_NAMES);
    names
}

/// Whether it could name an input, and stays in the scratch folder, which is above the working one.
fn may_be_a_file(text: &str) -> bool {
    let mut steps = Path::new(text).components().peekable();
    steps.next_if_eq(&Component::ParentDir);
    steps.all(|step| matches!(step, Component::Normal(_)))
        && text.len() < 200
        && text.chars().all(|c| c.is_alphanumeric() || r"._- ()/\:".contains(c))
        && text.ends_with(char::is_alphanumeric)
        && (text.contains('.') || text.contains("in"))
}
