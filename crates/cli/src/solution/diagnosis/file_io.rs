//! Tells whether a solution failed because it works on files.

use crate::solution::source::Source;
use crate::solution::{Outcome, RunSettings, Solution};
use crate::suite::Case;
use anyhow::Result;
use regex_lite::Regex;
use std::fs;

pub struct Advice {
    pub text: String,
    /// Whether the solution passed once it was followed, so that there is nothing else to find.
    pub is_enough: bool,
}

/// Tries the name that the source seems to use.
pub fn advice(
    solution: &Solution<'_>,
    source: &Source,
    case: &Case,
    failure: &Outcome,
) -> Result<Option<Advice>> {
    let (given, text) = (solution.options.file_io.as_deref(), text_of(source.text.to_vec()));
    let written = stray_file(failure);

    // A name in the text may be in a comment, so only a run with that name can tell.
    let quoted = Regex::new(r#"["']([^"'/\\:\s]+)\.in["']"#)?;
    let quoted = quoted.captures_iter(&text).map(|found| found.extract().1).map(|[name]| name);
    let mut names = quoted.chain(written.and_then(|file| file.strip_suffix(".out")));
    if let Some(name) = names.find(|&name| Some(name) != given) {
        let trial =
            solution.run(case, RunSettings { file_io: Some(name), ..solution.settings(case) })?;
        if let Some(Ok(_)) = trial.written.output {
            // Some solutions use the files only if they exist, and then fail in the same way.
            let helps = written.is_some() || trial.verdict != failure.verdict;
            let text = flag_for(name);
            return Ok(helps.then_some(Advice { text, is_enough: trial.passed() }));
        }
    }

    Ok(suspicion(solution, source, failure)?.map(|text| Advice { text, is_enough: false }))
}

/// Judges by the files that it left and by its text alone.
pub fn suspicion(
    solution: &Solution<'_>,
    source: &Source,
    failure: &Outcome,
) -> Result<Option<String>> {
    let written = stray_file(failure);
    if let Some(name) = written.and_then(|file| file.strip_suffix(".out")) {
        return Ok(Some(flag_for(name)));
    }
    // The compiled program has lost whatever `ONLINE_JUDGE` or a comment turned off.
    let program = || text_of(fs::read(&solution.call[0]).unwrap_or_default());
    // Behind `if (fopen(…))`, a `freopen` is for files that exist, and here none does.
    let code = text_of(source.text.to_vec());
    let reopens = code.contains("freopen") && !code.contains("fopen");
    let uses_files = written.is_some() || (reopens && program().contains("freopen"));
    let text = "It may use files. Take them out, or call them NAME.in and NAME.out and pass `--file-io NAME`.";
    Ok((uses_files && solution.options.file_io.is_none()).then(|| text.to_string()))
}

/// A file that it wrote in place of any output.
fn stray_file(failure: &Outcome) -> Option<&str> {
    failure.written.stray.as_deref().filter(|_| failure.run.stdout.is_empty())
}

fn flag_for(name: &str) -> String {
    format!("It uses files: `--file-io {name}` gives it {name}.in, and reads {name}.out.")
}

fn text_of(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}
