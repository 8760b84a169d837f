//! Finds a file that a solution reads in place of its input, by giving it the input under that name.

use super::{Outcome, RunSettings, Solution};
use crate::suite::Case;
use anyhow::Result;

const MOST_NAMES: usize = 6;

/// Says which file it reads, if a trial shows one. Its text and its files only suggest the names.
pub fn find(solution: &Solution<'_>, case: &Case, failure: &Outcome) -> Result<Option<String>> {
    let has_written = |run: &Outcome| matches!(run.traces.output, Some(Ok(_)));
    // Where no read leaves a trace, one that writes NAME.out is taken to read NAME.in.
    let has_read = failure.traces.has_read.unwrap_or(has_written(failure));
    let Some(source) = solution.source().filter(|_| !has_read) else { return Ok(None) };
    let (judged, text) = (solution.settings(case), String::from_utf8_lossy(&source.text));
    let made = failure.traces.other_files.iter().filter_map(|file| file.strip_suffix(".out"));
    let quoted = text.split(['"', '\'']).map(|file| file.trim_start_matches("./").to_string());
    let mut names = Vec::from_iter(made.map(|stem| format!("{stem}.in")).chain(quoted));
    names.retain(|file| may_be_a_file(file) && Some(file.as_str()) != judged.input_file);
    // Such as `in.txt`, `input.txt` and `1.in` come first.
    names.sort_by_cached_key(|file| (!file.contains("in"), !file.contains('.'), file.clone()));
    names.dedup();

    let empty = case.without_input();
    for file in names.iter().take(MOST_NAMES) {
        let run = |case| solution.run(case, RunSettings { input_file: Some(file), ..judged });
        let trial = run(case)?;
        let repeats = |case| run(case).map(|other| other.result() == trial.result());
        let is_read = match trial.traces.has_read {
            Some(is_read) => is_read,
            // The result has to change with what the file holds, and not by chance.
            None => !repeats(&empty)? && repeats(case)? && repeats(case)?,
        };
        if is_read {
            let takes_the_flag = has_written(&trial) && !file.contains('/');
            let given = judged.input_file.unwrap_or("standard input");
            return Ok(Some(match file.strip_suffix(".in").filter(|_| takes_the_flag) {
                Some(stem) => {
                    format!(
                        "It uses files: `--file-io {stem}` gives it {file}, and reads {stem}.out."
                    )
                }
                None => format!("It reads {file} instead of {given}."),
            }));
        }
    }
    Ok(None)
}

/// Whether it could name an input, and stays in the scratch folder, which is one above the run's.
fn may_be_a_file(text: &str) -> bool {
    let is_plain = |step: &str| {
        step.starts_with(char::is_alphanumeric)
            && step.chars().all(|c| c.is_alphanumeric() || "._- ".contains(c))
    };
    let path = text.strip_prefix("../").unwrap_or(text);
    path.len() < 100 && path.split('/').all(is_plain) && (path.contains("in") || path.contains('.'))
}
