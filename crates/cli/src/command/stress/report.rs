//! The lines that only `stress` prints.

use super::inputs::Inputs;
use super::search::Shrunk;
use super::shrink::{Ending, Failure};
use crate::problem::Problem;
use crate::terminal::{name, quoting};
use anyhow::Result;
use std::env;
use std::io::Write;
use std::path::Path;

pub fn write_no_failure<P: Problem>(
    inputs: &Inputs<P>,
    runs: usize,
    seed: u64,
    out: &mut impl Write,
) -> Result<()> {
    let why = match runs {
        _ if Some(runs) == P::LEGAL_INPUTS => ", which met every legal input",
        _ if runs < inputs.runs() => ", when --max-time ran out",
        _ => "",
    };
    writeln!(out, "No failure in {runs} runs with seed {seed}{why}.")?;
    if runs <= inputs.climb() {
        writeln!(out, "The largest inputs were not reached: raise --max-time.")?;
    }
    Ok(())
}

pub fn write_headline<P>(shrunk: &Shrunk<P>, out: &mut impl Write) -> Result<()> {
    let Shrunk { failure: Failure { outcome, .. }, run, ending } = shrunk;
    let how = match ending {
        Ok(Ending::Smallest) => "shrunk to a smallest input",
        Ok(Ending::SmallestFirm) => {
            "shrunk to this input; smaller ones fail too, but only just or not always"
        }
        Ok(Ending::Marginal) => "shrunk to this input, which is only just over the limit",
        Ok(Ending::OutOfTime) => "shrunk to this input when --max-time ran out",
        Ok(Ending::DoesNotRepeat) => {
            "but the failure does not repeat: this input passed when it was run again"
        }
        Err(_) => "shrunk to this input when it was interrupted",
    };
    Ok(writeln!(out, "{} ({}) on run {run}, {how}.", outcome.verdict, outcome.reason())?)
}

/// Where the input was saved, and this very call: with `--seed` added if it had none, and without
/// `--save`, which would now be refused or replace what may have been edited.
pub fn write_footer(
    saved: Option<&Path>,
    new_seed: Option<u64>,
    out: &mut impl Write,
) -> Result<()> {
    if let Some(path) = saved {
        writeln!(out, "Saved the input to {}", name(path))?;
    }
    let (mut words, mut call) = (env::args_os().peekable(), Vec::new());
    while let Some(word) = words.next_if(|word| word != "--") {
        if word == "--save" {
            words.next();
        } else if word != "--force" && !word.as_encoded_bytes().starts_with(b"--save=") {
            call.push(word);
        }
    }
    call.extend(new_seed.into_iter().flat_map(|seed| ["--seed".into(), seed.to_string().into()]));
    call.extend(words);
    Ok(writeln!(out, "Repeat with:\n    {}", quoting::command_line(&call))?)
}
