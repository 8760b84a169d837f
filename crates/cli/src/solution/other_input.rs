//! Finds a file that a solution reads in place of its input, by giving it the input under that name.

use super::{Files, Outcome, RunSettings, Solution, Source};
use crate::suite::Case;
use anyhow::Result;
use std::path::{Component, Path};

const MOST_NAMES: usize = 6;

/// Says which file it reads, if a trial shows that to be why it failed.
pub fn find(solution: &Solution<'_>, case: &Case, failure: &Outcome) -> Result<Option<String>> {
    let has_written = |run: &Outcome| matches!(run.traces.output, Some(Ok(_)));
    // Where no read leaves a trace, one that writes NAME.out is taken to read NAME.in.
    let has_read = failure.traces.has_read.unwrap_or(has_written(failure));
    let Some(source) = solution.source().filter(|_| !has_read) else { return Ok(None) };
    let (judged, empty) = (solution.settings(case), case.without_input());

    for file in names_to_try(source, failure, judged.files) {
        let stem = file.strip_suffix(".in").filter(|stem| !stem.contains(['/', '\\', ':']));
        let input_alone = Files { input: Some(file.clone()), output: judged.files.output.clone() };
        let files = &stem.map_or(input_alone, Files::named);
        let run = |case| solution.run(case, RunSettings { files, ..judged });
        let trial = run(case)?;
        let repeats = |case| run(case).map(|other| other.result() == trial.result());
        let is_the_cause = match trial.traces.has_read {
            // A crash that the file does not change has a cause of its own.
            _ if trial.result() == failure.result() && !failure.execution.succeeded() => false,
            Some(has_read) => has_read,
            // The result has to change with what the file holds, and not by chance.
            None => !repeats(&empty)? && repeats(case)? && repeats(case)?,
        };
        if is_the_cause {
            let given = judged.files.input.as_deref().unwrap_or("standard input");
            let advice = stem.filter(|_| has_written(&trial)).map(|stem| {
                format!("It uses files: `--file-io {stem}` gives it {file}, and reads {stem}.out.")
            });
            return Ok(advice.or(Some(format!("It reads {file} instead of {given}."))));
        }
    }
    Ok(None)
}

/// What the source quotes, and NAME.in for each NAME.out that it made. The likeliest come first.
fn names_to_try(source: &Source, failure: &Outcome, judged: &Files) -> Vec<String> {
    let text = String::from_utf8_lossy(&source.text);
    let quoted = text.split(['"', '\'']).map(|it| it.trim_start_matches("./").replace(r"\\", r"\"));
    let made = failure.traces.other_files.iter().filter_map(|file| file.strip_suffix(".out"));
    let mut names = Vec::from_iter(quoted.chain(made.map(|stem| format!("{stem}.in"))));
    let is_new = |file: &String| judged.input.iter().chain(&judged.output).all(|it| it != file);
    names.retain(|file| may_be_a_file(file) && is_new(file));
    names.sort_by_cached_key(|file| (!file.contains('.'), !file.contains("in"), file.clone()));
    names.dedup();
    names.truncate(MOST_NAMES);
    names
}

/// Whether it could name an input, and stays in the scratch folder, which is one above the run's.
fn may_be_a_file(text: &str) -> bool {
    let mut steps = Path::new(text).components().peekable();
    steps.next_if_eq(&Component::ParentDir);
    steps.all(|step| matches!(step, Component::Normal(_)))
        && text.len() < 200
        && text.chars().all(|c| c.is_alphanumeric() || r"._- ()/\:".contains(c))
        && text.ends_with(char::is_alphanumeric)
        && (text.contains('.') || text.contains("in"))
}
