//! Finds where else a solution reads, by a trial that offers it the input in every likely place.

use super::files::Place;
use super::{Files, Outcome, Reading, RunSettings, Solution, Source};
use crate::suite::Case;
use crate::terminal::quoting;
use anyhow::Result;
use std::path::{Component, Path};

const MOST_NAMES: usize = 6;

/// How often an input is emptied and put back. A result that is left to chance follows that at
/// most once in 64 times.
const ROUNDS: usize = 3;

/// Says what it reads that a judge does not give it, if a trial shows that to be why it failed.
pub fn find(
    solution: &Solution<'_>,
    case: &Case,
    failure: &Outcome,
    has_read: bool,
) -> Result<Option<String>> {
    let judged = solution.settings(case);
    let names = solution.source().map(|source| names_to_try(source, failure, judged.files));
    let mut places = Vec::from_iter(names.into_iter().flatten().map(Some));
    if judged.files.input.is_some() && !has_read {
        places.push(None);
    }
    // A limit is slow to reach again, and seldom the fault of a file if the input was read.
    if places.is_empty() || has_read && failure.execution.breach.is_some() {
        return Ok(None);
    }

    let empty = &case.without_input();
    let run = |emptied: Option<&Place>| {
        let held_by = |place: &Place| if emptied == Some(place) { empty } else { case };
        let spares = &Vec::from_iter(places.iter().map(|place| (place, held_by(place))));
        solution.run(held_by(&judged.files.input), RunSettings { spares, ..judged })
    };
    let trial = run(None)?;
    let reads =
        |place, reading| was_read(reading, &trial, |is_empty| run(is_empty.then_some(place)));
    let mut others = Vec::new();
    for (place, reading) in &trial.traces.spares {
        if reads(place, *reading)? {
            others.push(place);
        }
    }
    if others.is_empty() {
        return Ok(None);
    }
    let reads_its_input = reads(&judged.files.input, trial.traces.reading)?;

    let is_to_blame = match (has_read, reads_its_input) {
        // It takes the file in place of its input only if it is there.
        (true, false) => false,
        (true, true) if failure.execution.succeeded() => trial.output() != failure.output(),
        (false, true) => true,
        // A crash that the file does not change has a cause of its own.
        _ => failure.execution.succeeded() || !trial.went_like(failure),
    };
    if !is_to_blame {
        return Ok(None);
    }
    let mut sentences = describe(&others, reads_its_input, &trial, &judged.files.input);
    // Unless the verdict has said so.
    if let (Some(file), None) = (trial.file_replaced_by_stdout(), failure.file_replaced_by_stdout())
    {
        sentences.push(format!("It prints on standard output instead of writing {file}."));
    }
    Ok(Some(sentences.join(" ")).filter(|text| !text.is_empty()))
}

/// Whether the run that gave `outcome` read an input. Where no trace tells, the result has to change
/// with what the input holds, and not by chance. `rerun(true)` runs it with that input emptied.
pub fn was_read(
    reading: Reading,
    outcome: &Outcome,
    rerun: impl Fn(bool) -> Result<Outcome>,
) -> Result<bool> {
    if matches!(reading, Reading::Yes | Reading::No) {
        return Ok(reading == Reading::Yes);
    }
    for is_empty in [true, false].repeat(ROUNDS) {
        if rerun(is_empty)?.went_like(outcome) == is_empty {
            return Ok(false);
        }
    }
    Ok(true)
}

/// What to say of a trial that read in these `places`, when a judge gives its input in `given`.
fn describe(
    places: &[&Place],
    reads_its_input: bool,
    trial: &Outcome,
    given: &Place,
) -> Vec<String> {
    let files = Vec::from_iter(places.iter().filter_map(|place| place.as_deref()));
    let (names, given) = (files.join(" and "), given.as_deref().unwrap_or("standard input"));
    let mut sentences = Vec::new();
    if !reads_its_input {
        if places.contains(&&None) {
            sentences.push(format!("It reads standard input instead of {given}."));
        } else if let Some(advice) = files.iter().find_map(|file| file_io_advice(file, trial)) {
            return vec![advice];
        } else if trial.execution.succeeded() {
            // One that crashed, as on a table of the wrong contents, might have read on.
            return vec![format!("It reads {names} instead of {given}.")];
        }
    }
    if !files.is_empty() {
        sentences.push(format!("It reads {names}, which a judge does not have."));
    }
    sentences
}

/// For a trial that read NAME.in and wrote NAME.out, if `--file-io` takes that name.
fn file_io_advice(input: &str, trial: &Outcome) -> Option<String> {
    let stem = input.strip_suffix(".in")?;
    let output = Files::named(stem).ok()?.output?;
    // A word that starts with a dash would be taken for a flag.
    let gap = if stem.starts_with('-') { '=' } else { ' ' };
    let flag = format!("--file-io{gap}{}", quoting::word(stem.as_ref()));
    let advice = format!("It uses files: `{flag}` gives it {input}, and reads {output}.");
    trial.traces.other_files.contains_key(&output).then_some(advice)
}

/// What the source quotes, and NAME.in for each NAME.out that it made. The likeliest come first.
fn names_to_try(source: &Source, failure: &Outcome, judged: &Files) -> Vec<String> {
    let text = String::from_utf8_lossy(&source.text);
    let quoted = text.split(['"', '\'']).map(|it| it.trim_start_matches("./").replace(r"\\", r"\"));
    let made = failure.traces.other_files.keys().filter_map(|file| file.strip_suffix(".out"));
    let mut names = Vec::from_iter(quoted.chain(made.map(|stem| format!("{stem}.in"))));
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
