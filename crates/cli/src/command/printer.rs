//! Prints the results that `judge` and `stress` share. Nothing here builds or runs anything.

use crate::explanation::Explanation;
use crate::solution::{Diagnosis, Finding, Reading, Trials, Verdict};
use crate::suite::Case;
use crate::terminal::excerpt;
use anyhow::Result;
use std::io::{self, Write};

pub fn oversize(out: &mut impl Write, reason: &str) -> io::Result<()> {
    writeln!(out, "{} without a run: {reason}", Verdict::MemoryLimit)
}

/// The input, the answer, and what the solution printed.
pub fn comparison(out: &mut impl Write, case: &Case, actual: &[u8], stderr: &[u8]) -> Result<()> {
    excerpt::write(out, "Input", case.input()?)?;
    excerpt::write(out, "Expected", case.answer.as_bytes())?;
    excerpt::write(out, "Actual", actual)?;
    if !stderr.is_empty() {
        excerpt::write_end(out, "Standard error", stderr)?;
    }
    Ok(())
}

pub fn explanation(out: &mut impl Write, text: &Explanation) -> io::Result<()> {
    if !text.gist.is_empty() {
        writeln!(out, "What the answers show:")?;
    }
    text.lines().try_for_each(|line| writeln!(out, "    {line}"))
}

pub fn diagnosis(
    out: &mut impl Write,
    verdict: Verdict,
    trials: &Trials,
    diagnosis: &Diagnosis,
) -> io::Result<()> {
    trials.other_input.besides.iter().try_for_each(|fact| writeln!(out, "{fact}"))?;
    if let Some(cause) = &trials.other_input.instead {
        writeln!(out, "Likely cause:\n    {cause}")?;
    } else if trials.reading != Reading::No {
        findings(out, "Likely cause", &diagnosis.faults)?;
    } else if verdict == Verdict::RuntimeError || !diagnosis.faults.is_empty() {
        findings(out, "Where it went wrong", &diagnosis.faults)?;
        writeln!(
            out,
            "A line after the one that should read the input may be right, and fail only for lack of it."
        )?;
    }
    findings(out, "The compiler warns, perhaps of something else", &diagnosis.warnings)
}

/// For each a heading, and under it the line of code, any warning on that line, and the sentence.
pub fn findings(out: &mut impl Write, heading: &str, findings: &[Finding]) -> io::Result<()> {
    for (rank, finding) in findings.iter().enumerate() {
        writeln!(out, "{}:", if rank == 0 { heading } else { "Also" })?;
        if let Some(code) = finding.quote() {
            writeln!(out, "    {code}")?;
        }
        if let Some(warning) = &finding.warning {
            writeln!(out, "    The compiler warns: {}", excerpt::short_line(warning.as_bytes()))?;
        }
        writeln!(out, "    {}", excerpt::short_line(finding.sentence.as_bytes()))?;
    }
    Ok(())
}
